"""Take in somebody's words, from any front end."""
