"""Level packs: a designer's folder as one zip, and as a folder of the player's own.

docs/designing.md describes them and their limits.
"""
