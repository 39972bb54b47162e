"""The ways of answering a message, among which `handlers/messages.py` chooses."""
