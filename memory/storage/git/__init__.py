"""Git, through its own command."""
