"""What the worker does with each type of request: parse, call a service, answer."""
