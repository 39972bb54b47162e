"""The files that a search covers, and the index of them, which can always be rebuilt."""
