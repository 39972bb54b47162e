"""The core: a memory kept in plain files. It knows nothing of Slack, terminals or MCP."""
