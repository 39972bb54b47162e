"""Pure functions from results to Slack messages and views."""
