"""Building and checking releases. See docs/building.md."""
