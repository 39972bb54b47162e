"""Talking to Slack: its Web API, its connections and its markup."""
