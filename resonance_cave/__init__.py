"""Two cave puzzle games in which every level is proved by a solver."""

import os

__version__ = "1.2.0"

# pygame prints a banner on import, which would spoil --json output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
