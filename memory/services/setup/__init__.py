"""Making a folder a vault."""

from memory.old_names import forwarding

__getattr__ = forwarding(__name__)
