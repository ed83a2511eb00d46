"""The puzzle in hand, its history and its hints, and the puzzles made ahead."""
