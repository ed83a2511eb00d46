"""Cave Puzzle's screens."""
