"""Draws a puzzle, and the signs and notes that explain it."""
