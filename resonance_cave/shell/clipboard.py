"""Text to and from the system's clipboard."""

import pygame


def copy(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def paste() -> str:
    """Empty when the clipboard holds no text."""
    try:
        return pygame.scrap.get_text().replace("\r\n", "\n")
    except (pygame.error, UnicodeError):
        return ""
