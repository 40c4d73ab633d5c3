"""Plain values that the engines, the formats and the viewers share."""
