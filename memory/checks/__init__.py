"""Rules that a program can verify: reading a check from a rule, and holding a reply against it."""
