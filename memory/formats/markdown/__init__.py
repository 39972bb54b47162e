"""Markdown files: read in the shapes that people use, and added to in the same shape."""
