"""The sources that `learn` reads: clients' transcripts, a Slack export, and Slack itself."""
