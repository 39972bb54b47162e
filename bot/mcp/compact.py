"""Keep the list of tools short, since a client puts all of it before its model in every session."""

from typing import Any

from mcp.types import Tool

Schema = dict[str, Any]
_OF_AN_OUTCOME = ("id", "outcome", "text")


def compact(tool: Tool) -> Tool:
    """Drop what Pydantic adds and no model needs, and describe an answer by its main keys alone."""
    properties = {name: _plain(each) for name, each in tool.input_schema["properties"].items()}
    taken = {"type": "object", "properties": properties, "required": tool.input_schema.get("required")}
    described = {
        "description": " ".join((tool.description or "").split()),
        "input_schema": {name: value for name, value in taken.items() if value is not None},
        "output_schema": tool.output_schema and _outline(tool.output_schema),
    }
    return tool.model_copy(update=described)


def _plain(schema: Schema) -> Schema:
    kept = {name: value for name, value in schema.items() if name != "title"}
    return kept if kept.get("default") else {name: value for name, value in kept.items() if name != "default"}


def _outline(schema: Schema) -> Schema:
    """Keep the keys of an answer and their types. An entry has some thirty, which the answer itself shows."""
    properties = schema["properties"]
    names = [name for name in _OF_AN_OUTCOME if name in properties] if "id" in properties else properties
    return {"type": "object", "properties": {name: {"type": properties[name]["type"]} for name in names}}
