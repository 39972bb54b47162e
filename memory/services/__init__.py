"""What can be done with a vault, for every front end alike."""
