"""The pencil game. No pygame, file or clock."""
