"""Make an example of what a check on actions stops, and one of what it lets through."""

import re
import shlex
from collections.abc import Callable

from memory.check import DONE, Check
from memory.checks.commands import is_run, words_of
from memory.checks.paths import Files, spellings

_OTHER_FILES = ("notes.md", "docs/example.txt", "tmp/example.csv")


def examples(words: Callable[..., str], check: Check) -> tuple[str, str]:
    """Return a call that `check` stops and a like one that it does not. `words` is the core's catalogue."""
    value = check.values[0]
    if check.type == "never_edit":
        return f"echo x > {_a_file_in(value)}", f"cat {_a_file_in(value)}"
    if check.type == "never_write":
        file, write = _a_file_in((*check.applies_to, "notes.md")[0]), f"echo {shlex.quote(value)} >>"
        others = [each for each in _OTHER_FILES if check.applies_to and not Files([f"./{each}"]).meet(check.applies_to)]
        return f"{write} {file}", f"{write} {others[0]}" if others else f"grep {shlex.quote(value)} {file}"
    if check.type == "run_first":
        first, later = " && ".join(check.values), check.applies_to[0]
        if later == DONE or "__" in later:
            later = words("check.finish") if later == DONE else later
            return words("check.edit_then", then=later), words("check.edit_then", then=f"{first} → {later}")
        return later, f"{first} && {later}"
    if "__" in value:
        return value, words("check.other_tools")
    *fewer, last = words_of(value)
    with_another = [*fewer, *(["origin"] if fewer == ["git", "push"] else []), words("check.other")]
    near = [fewer] if last.startswith("-") else [with_another] if fewer[1:] else []
    passing = (*near, ["grep", value, "notes.md"], ["echo", value], ["true"])
    return f"cd app && {value}", shlex.join(
        next(one for one in passing if not any(is_run(v, one) for v in check.values))
    )


def _a_file_in(glob: str) -> str:
    path = spellings(glob)[-1].replace("/**/", "/").removeprefix("./")
    is_a_folder = glob.endswith(("/", "/**"))
    return shlex.quote(re.sub(r"\*+", "example", path).replace("?", "x") + ("/example" if is_a_folder else ""))
