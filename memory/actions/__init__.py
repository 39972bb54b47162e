"""Work out what an agent's tool call would do: which programs it runs, and which files it writes."""
