"""Levels from elsewhere: packs, loose maps, endless caves and the cave of the day."""
