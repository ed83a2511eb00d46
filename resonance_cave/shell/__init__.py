"""Window, loop, input, widgets, theme and audio. Knows neither game."""
