"""Bytes of unknown encoding, as text. XML is not read here: its parser takes bytes."""

from collections.abc import Sequence

_CJK = ("cp932", "gb18030", "cp949", "big5")
# What editors and spreadsheets save. A short text is guessed better among fewer encodings.
FILES = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be", *(f"cp{page}" for page in range(1250, 1257)), *_CJK),
    *("shift_jis_2004", "euc_jis_2004", "euc_kr"),  # as an XML header names them
)
# Windows names the files in a zip in the code pages of DOS.
ZIP_NAMES = ("utf-8", "cp850", "cp852", "cp866", "cp737", "cp857", "cp862", *_CJK)


def encoding_of(data: bytes, among: Sequence[str] = FILES) -> str:
    import chardet  # Slow to import, and the first frame does without it.

    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=among,
        compat_names=False,
        no_match_encoding=None,
    )
    return found["encoding"] or "utf-8"


def text_of(data: bytes) -> str:
    """
    >>> text_of('author = "Zoë"'.encode("cp1252"))
    'author = "Zoë"'
    """
    return data.decode(encoding_of(data), "replace")
