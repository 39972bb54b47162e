"""One simple command of a shell script."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

UNKNOWN = "$_"
"""Stands for a value that only running the script would tell."""
_SUBSTITUTION = r"(?:^|[;{\s\d/$])s([^\w\s\\])(?:\\.|(?!\1)[^\\\n]){0,500}\1((?:\\.|(?!\1)[^\\])*)\1"
_INSERTION = r"(?:^|[\d/$])\s?[aic](?:\\|\s)((?s:.*))"


class Command(NamedTuple):
    words: Sequence[str]
    folder: str
    outputs: Sequence[str] = ()
    """The files that its output is sent to."""
    given: str = ""
    """Its standard input, where the script spells that out."""
    inputs: Sequence[str] = ()
    """The files that its input comes from."""


def printed_by(command: Command) -> str:
    """Return what a command prints, as far as the script shows. Most programs are taken to pass their input on."""
    program, *arguments = command.words or [""]
    if program in ("echo", "printf"):
        return " ".join(arguments).replace("\\n", "\n").replace("\\t", "\t")
    operands = [word for word in arguments if not word.startswith("-")]
    if program in ("grep", "rg"):
        lists_files = any(re.fullmatch("-[a-zA-Z]*l[a-zA-Z]*", word) for word in arguments)
        return " ".join(f"{folder}/{UNKNOWN}" for folder in operands[1:] if lists_files)
    if program == "sed":
        return added_by_sed(operands[:1]) or ("" if re.search(r"/d\b", " ".join(operands)) else command.given)
    if program == "ls" or command.words[:2] == ["git", "ls-files"]:
        return " ".join(f"{path}/{UNKNOWN}" for path in operands[program == "git" :])
    return " ".join(found_by(arguments)) if program == "find" else command.given


def added_by_sed(scripts: Sequence[str]) -> str:
    """Return the text that sed's scripts put in, and not what they look for."""
    added: list[str] = []
    for script in scripts:
        added += [found[2] for found in re.finditer(_SUBSTITUTION, script)] or re.findall(_INSERTION, script)
    return re.sub(r"\\(.)", lambda escaped: "\n" if escaped[1] in "nt" else escaped[1], "\n".join(added))


def found_by(arguments: Sequence[str]) -> list[str]:
    """Return wildcards for the files that `find` selects with these arguments, going by its folders and its `-name`."""
    folders = list(takewhile(lambda word: word[:1] not in "-(!", arguments)) or ["."]
    name = next((word for before, word in pairwise(arguments) if before in ("-name", "-iname")), "*")
    tests = takewhile(lambda word: not word.startswith(("-exec", "-delete", "-print")), arguments)
    has_other_tests = any(word[:1] in "-!" and word not in ("-name", "-iname", "-maxdepth", "-type") for word in tests)
    if has_other_tests or "l" in arguments:
        is_wanted = (
            name != "*" and "-prune" not in arguments and not re.search(r"(?:-not|!) -i?name", " ".join(arguments))
        )
        return [f"{folder}/{UNKNOWN}" + (f"/{name}" if is_wanted else "") for folder in folders]
    return [
        f"{folder}/{name}" if name == "*" or "-maxdepth" in arguments else f"{folder}/**/{name}" for folder in folders
    ]
