"""Keeps a stranger's text from steering the terminal."""

import re

# Control characters, what turns text round or breaks a line, and undecodable bytes.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """One line, with such characters as Python would write them."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\t", " "))


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))
