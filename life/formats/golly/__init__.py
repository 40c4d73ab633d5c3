"""The formats of Golly and LifeWiki, and their ways of writing a rule."""
