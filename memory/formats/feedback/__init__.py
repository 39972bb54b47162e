"""Feedback files: JSON, edited in place rather than dumped again."""
