"""The memory as tools for an agent, over MCP."""
