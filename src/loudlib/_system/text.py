"""Players' text, made harmless to a terminal, a file or a voice."""

import unicodedata


def printable(text: str) -> str:
    """Control codes and halves of surrogate pairs become spaces. Line breaks stay."""
    text = unicodedata.normalize("NFC", text)  # keyboards differ in how they write "ë"
    return "".join(c if c.isprintable() or c == "\n" else " " for c in text)


def one_line(text: str) -> str:
    """Printable, with a single space between words and none around them."""
    return " ".join(printable(text).split())
