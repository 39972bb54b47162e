"""The entries of a register as a manager sees them: what each weighs, when it is due, and how to change it."""
