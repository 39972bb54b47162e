"""Patterns of .gitignore's kind."""

import re


def literal_pattern(path: str) -> str:
    """Make a pattern that matches only `path`."""
    return re.sub(r"([*?\[\]\\])", r"\\\1", path)
