"""What agents load, write and call."""
