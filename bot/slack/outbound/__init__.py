"""What the bot posts and keeps up to date."""
