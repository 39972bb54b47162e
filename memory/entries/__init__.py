"""Answer questions about the entries as they stand. Nothing here writes."""
