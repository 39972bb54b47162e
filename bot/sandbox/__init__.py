"""A local stand-in for Slack: its Web API and Socket Mode, the people who use it, and a page to be one of them."""
