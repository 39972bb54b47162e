"""Records: Markdown files that are one entry each, such as an ADR or a memory with front matter."""
