"""Variation by position: the same place always looks the same, and no pattern repeats."""


def chance(x: int, y: int, salt: int = 0) -> float:
    """A well-mixed number in [0, 1)."""
    n = (x * 374761393 + y * 668265263 + salt * 2246822519) & 0xFFFFFFFF
    n = ((n ^ n >> 13) * 1274126177) & 0xFFFFFFFF
    n = ((n ^ n >> 15) * 2654435761) & 0xFFFFFFFF
    return (n ^ n >> 16) / 2**32


def pick(count: int, x: int, y: int, salt: int = 0) -> int:
    return int(chance(x, y, salt) * count)
