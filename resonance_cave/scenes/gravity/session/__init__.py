"""The attempt, its hints and its saving, and the caves made ahead."""
