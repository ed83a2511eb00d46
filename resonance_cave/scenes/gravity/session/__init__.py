"""The attempt, its hints and its saving, and the caves made ahead."""

# The kept text that names the level last opened.
LAST_LEVEL = "last-level"
