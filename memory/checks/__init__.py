"""Read checks from a rule's words, and hold an agent's reply or tool call against them."""
