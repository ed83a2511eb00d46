"""The stone and the crystal, which both games draw."""
