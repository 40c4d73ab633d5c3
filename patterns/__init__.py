"""The catalogue. It is a package so that it is installed, as `life_patterns`."""
