"""The state: what Anotado keeps for itself, beside the vault's files and out of git."""
