"""Keeping the vault in order: follow-up, maintenance, git, health and reports."""
