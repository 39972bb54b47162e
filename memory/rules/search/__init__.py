"""What makes a text match a query, whatever stores the texts."""
