"""Find the files that a Python script on a command line writes, where it spells their names out."""

import ast
import warnings
from collections.abc import Iterator

from memory.actions.edits import Edit, change

_WRITING = ("write", "writelines", "write_text", "write_bytes")
_LONGEST = 100_000


def edits_in_python(code: str) -> Iterator[Edit]:
    """Yield each file that is opened for writing. All of them are taken to get all the text that the script adds."""
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = list(ast.walk(ast.parse(code if len(code) <= _LONGEST else "")))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return
    script, paths, old, new = _Script(nodes), list[str](), list[str](), list[str]()
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        is_a_method = isinstance(call.func, ast.Attribute)
        name = getattr(call.func, "attr" if is_a_method else "id", "")
        given = [call.func.value] if isinstance(call.func, ast.Attribute) else []
        first, second, *_ = [*map(script.text, [*given, *call.args, *(each.value for each in call.keywords)]), "", ""]
        if name in ("write_text", "write_bytes") or (
            name == "open" and second[:1] in ("w", "a", "x") and len(second) < 4
        ):
            paths.append(first)
        if is_a_method and name.startswith(("save", "to_")):  # as with a workbook or a table
            paths.append(second)
        if name in _WRITING:
            new.append(second)
        elif name in ("replace", "sub") and is_a_method and len(call.args) > 1:
            old.append(script.text(call.args[0]))
            new.append(script.text(call.args[1]))
    yield from (change(path, "\n".join(old), "\n".join(new)) for path in dict.fromkeys(paths) if path)


class _Script:
    def __init__(self, nodes: list[ast.AST]) -> None:
        self._texts: dict[str, str] = {}
        for node in nodes:
            if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                self._texts[node.targets[0].id] = self.text(node.value)[:_LONGEST]

    def text(self, node: ast.AST) -> str:
        """Return the text or the path that an expression spells, without the parts that only running it would tell."""
        match node:
            case ast.Constant(value=str(text)):
                return text
            case ast.Name(id=name):
                return self._texts.get(name, "")
            case ast.Call(func=ast.Name(id="Path") | ast.Attribute(attr="Path"), args=parts):
                return "/".join(map(self.text, parts))
            case ast.BinOp(left=left, op=ast.Add() | ast.Div() as sign, right=right):
                return self.text(left) + ("/" if isinstance(sign, ast.Div) else "") + self.text(right)
            case ast.JoinedStr(values=parts):
                return "".join(map(self.text, parts))
        return ""
