"""The map of the chapters, and their endings."""
