"""Split a shell script into its simple commands, in the order in which they run. Nothing is run."""

import codecs
import os
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import islice, product
from typing import NamedTuple

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from memory.actions.command import UNKNOWN, Command, printed_by
from memory.checks.paths import without_braces
from memory.storage.git.worktrees import top_of

_MOST_VALUES = 50
_LONGEST_VALUE = 4096
"""These two bound a variable, since a short script can double one many times."""
_IN_A_SUBSHELL = ("subshell", "command_substitution", "process_substitution")
_CHAINS = ("list", "pipeline")


class _Redirects(NamedTuple):
    outputs: tuple[str, ...] = ()
    given: str = ""
    inputs: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    """Arguments that were written after a redirection."""


_NONE = _Redirects()


def commands_in(script: str, folder: str, project: str) -> list[Command]:
    """Return the commands of a script that starts in `folder`, with `cd` and its own variables followed."""
    if "<<" in script:
        # In a here-document, the parser goes back to the start of the line for each "$", which is slow on a long one.
        lines = script.split("\n")
        script = "\n".join(line[:_LONGEST_VALUE] + line[_LONGEST_VALUE:].replace("$", "_") for line in lines)
    return _Walk(folder, project).through(_parser().parse(script.encode(errors="replace")).root_node)


@cache
def _parser() -> Parser:
    return Parser(Language(tree_sitter_bash.language()))


class _Walk:
    """Keeps a stack of its own, since a long chain of commands makes a tree that is as deep as it is long."""

    def __init__(self, folder: str, project: str) -> None:
        self._folder = folder
        self._variables: dict[str, list[str]] = {"HOME": [os.path.expanduser("~")], "CLAUDE_PROJECT_DIR": [project]}
        self._commands: list[Command] = []
        self._piped = ""
        self._to_do: list[Callable[[], None]] = []

    def through(self, root: Node) -> list[Command]:
        self._visit(root)
        while self._to_do:
            self._to_do.pop()()
        return self._commands

    def _next(self, *work: Callable[[], None]) -> None:
        self._to_do += reversed(work)

    def _visit(self, node: Node, redirects: _Redirects = _NONE) -> None:
        kind, children = node.type, node.children
        if kind == "|" or kind == "|&":
            self._piped = printed_by(self._commands[-1]) if self._commands else ""
        elif kind == "command":
            self._next(*self._visits(children), partial(self._run, node, redirects))
        elif kind == "redirected_statement":
            own, body = self._redirects(node, redirects), node.child_by_field_name("body")
            first = partial(self._visit, body, own) if body else partial(self._add, [], own)
            self._next(first, *self._visits(node.children_by_field_name("redirect")))
        elif kind in _CHAINS:  # the parser hangs a redirection on the whole chain, and the shell on its last command
            self._next(*self._visits(children[:-1]), *self._visits(children[-1:], redirects))
        else:
            self._note_variable(node)
            back = [partial(setattr, self, "_folder", self._folder)] if kind in _IN_A_SUBSHELL else []
            self._next(*self._visits(children, redirects), *back)

    def _visits(self, nodes: Sequence[Node], redirects: _Redirects = _NONE) -> Iterator[Callable[[], None]]:
        return (partial(self._visit, node, redirects) for node in nodes if node.child_count or node.type[0] == "|")

    def _note_variable(self, node: Node) -> None:
        field = {"variable_assignment": "name", "for_statement": "variable"}.get(node.type)
        if field and (name := node.child_by_field_name(field)):
            values = self._words(node.children_by_field_name("value"))[:_MOST_VALUES]
            self._variables[_source(name)] = [value[:_LONGEST_VALUE] for value in values] or [""]

    def _run(self, node: Node, outer: _Redirects) -> None:
        name = self._words(node.children_by_field_name("name"))
        words = [*" ".join(name).split(), *self._words(node.children_by_field_name("argument"))]
        if len(name) == 1 and "/" in name[0]:  # a path may have a space in it
            words[: len(name[0].split())] = name
        redirects = self._redirects(node, outer)
        self._add([*words, *redirects.words], redirects)
        if words[:1] in (["cd"], ["pushd"]):
            places = [word for word in words[1:] if not word.startswith("-")] or ["~"]
            self._variables["OLDPWD"], before = [self._folder], self._variables.get("OLDPWD", [self._folder])[0]
            self._go_to(before if "-" in words else places[0])
        elif words[:1] == ["popd"]:
            self._go_to(self._variables.get("OLDPWD", ["."])[0])

    def _go_to(self, place: str) -> None:
        self._folder = os.path.normpath(os.path.join(self._folder, os.path.expanduser(place)))[:_LONGEST_VALUE]

    def _add(self, words: list[str], redirects: _Redirects) -> None:
        given = redirects.given or self._piped
        self._commands.append(Command(words, self._folder, redirects.outputs, given, redirects.inputs))
        self._piped = ""

    def _redirects(self, node: Node, outer: _Redirects) -> _Redirects:
        outputs, given, inputs, words = list[str](), outer.given, outer.inputs, list(outer.words)
        redirects = node.children_by_field_name("redirect")
        for each in redirects:
            if each.type == "file_redirect":
                target, *more = self._words(each.children_by_field_name("destination")) or [""]
                sign = next((child.type for child in each.children if not child.is_named), "")
                is_a_stream = target.startswith("/dev/") or (sign == ">&" and (target.isdigit() or target == "-"))
                outputs += [target] if ">" in sign and target and not is_a_stream else []
                inputs = (target,) if sign == "<" else inputs
                words += more
            elif each.type == "herestring_redirect":
                given = " ".join(self._words(each.named_children))
            elif each.type == "heredoc_redirect":
                given = "".join(self._body(child) for child in each.children if child.type == "heredoc_body")
                words += self._words(each.children_by_field_name("argument"))
                redirects += each.children_by_field_name("redirect")
        return _Redirects(tuple(outputs) or outer.outputs, given, inputs, tuple(words))

    def _body(self, node: Node) -> str:
        """Return a here-document's text, with the script's own variables filled in unless its delimiter is quoted."""
        known = self._variables if node.child_count else {}
        return re.sub(r"\$\{?(\w+)\}?", lambda used: known.get(used[1], [used[0]])[0], _source(node))

    def _words(self, nodes: Sequence[Node]) -> list[str]:
        return [word for node in nodes for word in self._values(node)]

    def _values(self, node: Node) -> list[str]:
        """Return what a word comes to. A loop's variable, or a list in braces, gives it several values."""
        match node.type:
            case "word":
                return [re.sub(r"\\(.)", r"\1", _source(node), flags=re.DOTALL)]
            case "raw_string":
                return [_source(node)[1:-1]]
            case "ansi_c_string":
                spelled = _source(node)[2:-1].encode("latin-1", "backslashreplace")
                return [codecs.decode(spelled, "unicode_escape", "replace")]
            case "simple_expansion" | "expansion" | "command_substitution" | "process_substitution":
                name = _source(node).strip("${}()`") if node.end_byte - node.start_byte < 100 else ""
                if name == "git rev-parse --show-toplevel":
                    return [top_of(self._folder) or self._folder]
                return [self._folder] if name in ("PWD", "pwd") else self._variables.get(name, [UNKNOWN])
            case "string":
                return _joined(self._quoted(node))
            case "concatenation" | "command_name":
                words = _joined(list(map(self._values, node.children)))
                has_braces = any(child.type == "word" and child.text == b"{" for child in node.children)
                return [each for word in words for each in without_braces(word)] if has_braces else words
            case "array":
                return self._words(node.named_children)
        return [_source(node)]

    def _quoted(self, node: Node) -> list[list[str]]:
        """Return the values of each part of a string in double quotes. The parser leaves its line breaks out."""
        source, parts, at = node.text or b"", [], 1
        for child in (each for each in node.named_children if each.type != "string_content"):
            start = child.start_byte - node.start_byte
            start += len(spaced := source[start : start + 100]) - len(spaced.lstrip())
            parts += [[_unescaped(source[at:start])], self._values(child)]
            at = child.end_byte - node.start_byte
        return [*parts, [_unescaped(source[at:-1])]]


def _joined(parts: list[list[str]]) -> list[str]:
    return ["".join(each) for each in islice(product(*parts), _MOST_VALUES)]


def _unescaped(quoted: bytes) -> str:
    return re.sub(r'\\\n|\\([$`"\\])', r"\1", quoted.decode(errors="replace"))


def _source(node: Node) -> str:
    return (node.text or b"").decode(errors="replace").strip()
