"""The settings in `anotado.yml`, with the environment over them."""

from memory.settings.loading import FILE_NAME, find_vault, load_settings, parse_settings, read_environment
from memory.settings.schema import Agent, MemorySource, Paths, Settings

__all__ = [
    "FILE_NAME",
    "Agent",
    "MemorySource",
    "Paths",
    "Settings",
    "find_vault",
    "load_settings",
    "parse_settings",
    "read_environment",
]
