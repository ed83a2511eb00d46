"""Typing a puzzle in, and stepping through its solution."""
