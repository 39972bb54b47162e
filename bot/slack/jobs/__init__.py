"""The threads that do the work: from a queue, or by the clock."""
