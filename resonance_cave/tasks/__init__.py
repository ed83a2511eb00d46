"""Work that needs a clock or a file, for the worker and the commands alike.

Every task is a top-level function whose arguments and result pickle. It takes `pulse`, calls it
often with how far it is from 0 to 1, and lets whatever that raises pass. It raises TaskError for
work that cannot be done.
"""


def no_pulse(progress: float | None = None, /) -> None:
    """For a caller that neither shows progress nor cancels."""
