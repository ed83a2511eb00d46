"""The screens of both games."""
