"""The map of the chapters, and their arrivals and endings."""
