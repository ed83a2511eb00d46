"""The cave and everything in it, drawn by code at the real cell size."""
