"""Users' text made safe to print: a report must not be able to steer a terminal."""


def printable(text: str) -> str:
    """The text at the same length, with spaces for line breaks and control characters."""
    return "".join(character if character.isprintable() else " " for character in text)


def one_line(text: str) -> str:
    """The printable text, with one space between its words."""
    return " ".join(printable(text).split())
