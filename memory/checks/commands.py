"""Match a program and its arguments against a check's command, which names a program and some of its words."""

import posixpath
import re
import shlex
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

_PACKAGES = {"i": "install", "-g": "--global", "run": "", "run-script": "", "t": "test"}
_SAME = {
    "git": {"-f": "--force", "-A": "--all"},
    "git commit": {"-n": "--no-verify", "-a": "--all"},
    "git push": {"-d": "--delete"},
    "rm": {"-R": "-r", "--recursive": "-r", "--force": "-f"},
    "npm": _PACKAGES | {"add": "install"},
    **dict.fromkeys(("pnpm", "yarn", "bun"), _PACKAGES),
    "docker": {"--volumes": "-v", "--all": "-a", "--force": "-f"},
    "kubectl": {"-n": "--namespace", "ns": "namespace", "namespaces": "namespace"},
    "curl": {"-k": "--insecure", "-X": "--request"},
    "chmod": {"--recursive": "-R"},
}
"""For a program, or a program and its subcommand, the words that mean the same as another."""
_WITHOUT_SUBCOMMANDS = ("rm", "cp", "mv", "cat", "chmod", "chown", "kill", "pkill", "make", "gradlew", "mvn", "rake")
_SUBCOMMAND = r"[a-z][a-z\d:-]*"
_MOST_IN_A_CLUSTER = 3
"""In a check, more letters than this after one dash are an option's name, as in `find -delete`."""


class _Words(NamedTuple):
    program: str
    flags: frozenset[str]
    operands: tuple[str, ...]
    leading: tuple[str, ...]
    """The operands that may be the subcommand. A word after an option may be either that or the option's value."""


def program_of(word: str) -> str:
    """Return a program's name, without its folder, its `.exe` or the `@version` that `npx` takes."""
    return re.sub(r"\.(?:exe|cmd)\Z|(?<=.)@.*", "", re.split(r"[/\\]", word[-300:].lower())[-1])


def unversioned(program: str) -> str:
    return program.rstrip("0123456789.") or program


@cache
def words_of(command: str) -> tuple[str, ...]:
    """Split a check's command into its program and its words. Return none if it is more than one plain command."""
    try:
        first, *rest = shlex.split(command)
    except ValueError:
        return ()
    unquoted = re.sub(r"'[^']*'|\"[^\"]*\"", "", command)
    is_plain = re.fullmatch(r"\w[\w.+:-]*", program_of(first)) and not re.search(r"[|&;<>`$()*]|, |\A\w+=", unquoted)
    return (program_of(first), *rest) if is_plain else ()


def is_run(command: str, words: Sequence[str]) -> bool:
    """Tell whether a program with its arguments is the `command` of a check."""
    wanted, given = _read(words_of(command), is_a_check=True), _read(tuple(words), is_a_check=False)
    # A rule against bare `python` is most often one for `python3`.
    if wanted.program not in (given.program, "" if command == "python" else unversioned(given.program)):
        return False
    if "--help" in given.flags - wanted.flags and (wanted.flags or wanted.operands):
        return False
    subcommand = _subcommand(words_of(command), wanted)
    if subcommand and subcommand not in given.leading:
        return False
    return wanted.flags <= given.flags and all(_is_among(each, given) for each in wanted.operands)


def is_tool(name: str, tool: str) -> bool:
    """Tell whether a check's `name` is that of `tool`, or `mcp__SERVER` for all of a server's tools."""
    wanted, given = (re.split("__|:", re.sub(r"\Amcp(?:__|:)", "", each.lower())) for each in (name, tool))
    if name.lower().startswith("mcp__") and len(wanted) == 1:
        return given[:-1] == wanted
    # Cursor names no server.
    return bool(tool) and wanted[-len(given) :] == given[-len(wanted) :]


def keys_of(words: Sequence[str]) -> set[tuple[str, str]]:
    """Return each program and subcommand that these words may be, so that a check need look only at its own."""
    given = _read(tuple(words), is_a_check=False)
    return {(name, each) for name in (given.program, unversioned(given.program)) for each in ("", *given.leading)}


def key_of(command: str) -> tuple[str, str]:
    wanted = _read(words_of(command), is_a_check=True)
    return wanted.program, _subcommand(words_of(command), wanted)


def signs_of(command: str) -> list[str]:
    """Return words of which a script must have all, to run `command`: its program, and a subcommand with one name."""
    program, subcommand = key_of(command)
    return [program, *([subcommand] if subcommand not in _SAME.get(program, {}).values() else [])]


def _subcommand(words: Sequence[str], wanted: _Words) -> str:
    """Return a check's subcommand, which must come first: `git push` is not `git stash push`."""
    first = next(iter(wanted.operands), "")
    has_one = wanted.program not in _WITHOUT_SUBCOMMANDS and words[1:] and not words[1].startswith("-")
    return first if has_one and re.fullmatch(_SUBCOMMAND, first) and words[1].islower() else ""


def _is_among(wanted: str, given: _Words) -> bool:
    if " " in wanted:  # a phrase in quotes, such as psql "drop table"
        return any(wanted in " ".join(each.split()) for each in given.operands)
    is_a_path = given.program in _WITHOUT_SUBCOMMANDS or "." in wanted.strip(".") or wanted.startswith(".")
    return wanted in given.operands or (is_a_path and any(each.endswith(f"/{wanted}") for each in given.operands))


@lru_cache(maxsize=1024)
def _read(words: tuple[str, ...], *, is_a_check: bool) -> _Words:
    program, *arguments = ("docker", "compose", *words[1:]) if words[0] == "docker-compose" else words
    same, leading, may_be_a_value = _SAME.get(program, {}), [], False
    for word in filter(None, (same.get(word, word) for word in arguments)):
        if not word.startswith(("-", "+")):
            leading.append(word.lower())
            if not may_be_a_value:
                break
        leading += word.lower().split("=")[1:2]
        may_be_a_value = word.startswith("-") and "=" not in word and word != "--no-pager"
    same = same | next((_SAME[name] for each in leading if (name := f"{program} {each}") in _SAME), {})
    flags, operands = set[str](), list[str]()
    for word in arguments:
        name, _, value = word.partition("=") if word.startswith("-") else ("", "", word)
        cluster = re.sub("(?<=m).*", "", name, flags=re.DOTALL) if program == "git" else name  # as in -am"Message"
        letters = set(cluster[1:]) if re.fullmatch("-[A-Za-z]+", cluster) else set()
        if is_a_check and len(letters) > _MOST_IN_A_CLUSTER:
            letters = set()
        flags |= {f"-{letter}" for letter in letters} | (set() if letters and is_a_check else {name})
        if program == "git" and "push" in leading and value:  # as in +HEAD:refs/heads/main
            flags |= {"--force"} if value.startswith("+") else {"--delete"} if value.startswith(":") else set()
            value = value.lstrip("+").rpartition(":")[2].removeprefix("refs/heads/")
        operands += filter(None, [value and same.get(value, posixpath.normpath(value).lower())])
    return _Words(program, frozenset(same.get(each, each) for each in flags - {""}), tuple(operands), tuple(leading))
