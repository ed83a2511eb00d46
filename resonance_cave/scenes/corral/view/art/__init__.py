"""The pencil game's pictures, drawn at the size of a square."""
