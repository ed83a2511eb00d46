"""The screens of the gravity game."""
