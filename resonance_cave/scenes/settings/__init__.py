"""Settings, and the pages that open from it."""
