"""Connecting an agent's client to a vault: what `connect` writes into the client's own settings, and takes back."""
