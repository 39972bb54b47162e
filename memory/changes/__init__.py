"""Saving, changing and listing entries."""
