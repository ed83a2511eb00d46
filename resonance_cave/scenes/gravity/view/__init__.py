"""Draws a cave, and animates what a move did to it."""
