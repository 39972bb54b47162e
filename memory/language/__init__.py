"""Read words and dates in Portuguese, English and French, and mask secrets."""
