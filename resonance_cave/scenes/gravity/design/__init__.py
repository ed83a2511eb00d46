"""The designer's side: the Tiled project and the playtest."""
