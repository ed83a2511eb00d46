"""The screen on which a level is played, and its parts."""
