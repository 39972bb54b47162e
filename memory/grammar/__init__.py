"""Read what a message asks of the memory, with no model and no effect."""
