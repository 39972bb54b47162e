"""The Slack front end. Every input takes one path: screen, record, acknowledge, work, reply."""
