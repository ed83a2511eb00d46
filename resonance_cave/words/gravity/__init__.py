"""Sentences of the gravity game."""
