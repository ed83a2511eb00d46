"""Playing a puzzle: the screen, its panel and its menu."""
