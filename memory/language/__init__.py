"""Words and dates in Portuguese, English and French, and the masking of secrets."""
