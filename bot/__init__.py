"""The front ends: Slack, the command line, MCP and the sandbox."""
