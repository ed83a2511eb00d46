"""SDL 2 crashes as it meets a PulseAudio server that has no sink, so the game asks first."""

import ctypes
import sys

_PLAYBACK, _SIGNED_16_BITS, _NO_SUCH_ENTITY = 1, 3, 5
# The system's own must be used, and PyInstaller would bundle a name that stood in the call.
_LIBRARY = "libpulse-simple.so.0"


class _SampleSpec(ctypes.Structure):
    _fields_ = (("format", ctypes.c_int), ("rate", ctypes.c_uint32), ("channels", ctypes.c_uint8))


def has_no_sink() -> bool:
    """False too where there is no such server."""
    if sys.platform != "linux":
        return False
    try:
        library = ctypes.CDLL(_LIBRARY)
    except OSError:
        return False
    library.pa_simple_new.restype = ctypes.c_void_p
    name, error = b"Resonance Cave", ctypes.c_int()
    spec = ctypes.byref(_SampleSpec(_SIGNED_16_BITS, 44100, 2))
    stream = library.pa_simple_new(
        None, name, _PLAYBACK, None, name, spec, None, None, ctypes.byref(error)
    )
    if stream:
        library.pa_simple_free(ctypes.c_void_p(stream))
    return error.value == _NO_SUCH_ENTITY
