"""Searching the vault, by words and by meaning."""
