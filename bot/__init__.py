"""The front ends: Slack, the command line, MCP and the sandbox."""

import memory  # noqa: F401 (importing it makes the old names of both packages work)
