"""What bounds the time and memory that one map can take. docs/level-format.md lists these."""

MEGABYTE = 1024 * 1024

# These three are shared by a map, its tilesets and its templates.
MAX_BYTES = 8 * MEGABYTE
MAX_PARTS = 300_000
MAX_FILES = 256

MAX_DEPTH = 100
MAX_FOLDER_DEPTH = 100
MAX_LAYERS = 1000
MAX_STORED_CELLS = 32 * 128 * 128
MAX_PAINTED_CELLS = 10 * 128 * 128
MAX_DIFFERENT_TILES = 20_000
MAX_OBJECTS = 20_000
MAX_TEXT = 20_000
MAX_PROBLEMS_OF_A_KIND = 100
