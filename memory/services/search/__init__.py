"""Searching the vault, by words and by meaning."""

from memory.old_names import forwarding

__getattr__ = forwarding(__name__)
