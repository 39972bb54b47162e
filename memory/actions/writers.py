"""Tell which files a common program writes, from its arguments."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from memory.actions.command import Command, added_by_sed
from memory.actions.edits import Edit, edits_in_a_patch, present_text
from memory.actions.inline_python import edits_in_python
from memory.actions.sieve import words_in
from memory.checks.commands import program_of, unversioned

Arguments = Sequence[str]
_IN_PLACE = ("--write", "--fix", "--in-place", "--inplace")
"""With one of these, a formatter or a linter rewrites the files that it is given."""
_OUTPUT = "-o|-out|--output|--outdir"
_WRITING_A_FILE = r"""(?:(?:write|append)File(?:Sync)?|File\.write|file_put_contents)\(\s*(['"])(.+?)\1\s*,([^\n]*)"""
"""In JavaScript, Ruby or PHP, with a name that is spelled out."""


def edits_by(command: Command) -> Iterator[Edit]:
    """Yield what a program writes by itself, with paths as the command spells them."""
    program, arguments = unversioned(program_of(command.words[0])), command.words[1:]
    if program in _WRITERS:
        yield from _WRITERS[program](arguments, command)
    elif any(word in _IN_PLACE for word in arguments):
        yield from map(Edit, _operands(arguments))


def _operands(arguments: Arguments, valued: str = "") -> list[str]:
    """Return the words that are neither options nor the values of those in `valued`."""
    takes_one = valued.split()
    return [word for before, word in pairwise(["", *arguments]) if word[:1] != "-" and before not in takes_one]


def _values(arguments: Arguments, options: str) -> list[str]:
    """Return the values that are given to the options that match the pattern `options`."""
    apart = [word for before, word in pairwise(arguments) if re.fullmatch(options, before)]
    return apart + [found[1] for word in arguments if (found := re.fullmatch(f"(?:{options})=(.+)", word))]


def _each_operand(valued: str, arguments: Arguments, command: Command) -> Iterator[Edit]:
    return (Edit(path, command.given) for path in _operands(arguments, valued))


def _named_by(options: str, arguments: Arguments, _: Command) -> Iterator[Edit]:
    return map(Edit, _values(arguments, options))


def _rewriting_with(option: str, arguments: Arguments, _: Command) -> Iterator[Edit]:
    return map(Edit, _operands(arguments) if option in arguments else ())


def _format(arguments: Arguments, _: Command) -> Iterator[Edit]:
    return map(Edit, () if {"--check", "--diff", "--check-only"} & set(arguments) else _operands(arguments))


def _ruff(arguments: Arguments, command: Command) -> Iterator[Edit]:
    return _format(arguments[1:] if "format" in arguments[:1] or "--fix" in arguments else (), command)


def _compress(arguments: Arguments, command: Command) -> Iterator[Edit]:
    only_prints = any(re.fullmatch(r"-\w*[clt]\w*|--stdout", word) for word in arguments)
    return _each_operand("", () if only_prints else arguments, command)


def _untar(arguments: Arguments, command: Command) -> Iterator[Edit]:
    extracts = any(re.fullmatch(r"-?[a-z]*x[a-z]*|--extract", word) for word in arguments[:1])
    return _named_by("-C|--directory", arguments if extracts else (), command)


def _other_code(arguments: Arguments, command: Command) -> Iterator[Edit]:
    code = "".join(_values(arguments, "-[er]|--eval")) or command.given
    yield from (Edit(path, text) for _, path, text in re.findall(_WRITING_A_FILE, code))
    yield from _sed(arguments, command)


def _last_operand(arguments: Arguments, _: Command) -> Iterator[Edit]:
    return map(Edit, _operands(arguments, "-i")[-1:] if arguments[1:] and "identify" not in arguments else ())


def _python(arguments: Arguments, command: Command) -> Iterator[Edit]:
    return edits_in_python("".join(_values(arguments, "-c")) or (command.given if arguments[:1] in ([], ["-"]) else ""))


def _remove(arguments: Arguments, _: Command) -> Iterator[Edit]:
    return (Edit(path, is_removed=True) for path in _operands(arguments))


def _copy(arguments: Arguments, command: Command) -> Iterator[Edit]:
    folders = _values(arguments, "-t|--target-directory")
    *sources, target = _operands(arguments, "-t --target-directory -m -o -g -e --exclude") + folders or [""]
    is_a_folder = folders or sources[1:] or target.endswith("/") or os.path.isdir(os.path.join(command.folder, target))
    is_recursive = any(re.fullmatch("-[a-zA-Z]*[arR][a-zA-Z]*", word) for word in arguments)
    for source in () if re.match(r"[\w@.-]{2,}:", target) else sources:  # on another machine
        name = os.path.basename(source).strip(".") and os.path.basename(source)
        overwrites_all = is_recursive and (bool(name) or "--delete" in arguments)
        yield Edit(os.path.join(target, name) if is_a_folder else target, is_removed=overwrites_all)


def _move(arguments: Arguments, command: Command) -> Iterator[Edit]:
    sources = _operands(arguments, "-t --target-directory")
    yield from _remove(sources if _values(arguments, "-t|--target-directory") else sources[:-1], command)
    yield from _copy(arguments, command)


def _sed(arguments: Arguments, _: Command) -> Iterator[Edit]:
    """Yield the files that `sed`, `perl` or `ruby` edits in place, each with what the script puts in."""
    if not any(re.match(r"-[0-9Enprsuzlw]*i|--in-place", word) for word in arguments):
        return
    scripts = _values(arguments, r"-[0-9Einprlw]*e|--expression")
    operands = [word for word in _operands(arguments, "-f") if word and word not in scripts]
    scripts = scripts or (operands[:1] if "-f" not in arguments else [])
    text = added_by_sed(scripts)
    yield from (Edit(path, text) for path in operands if path not in scripts)


def _patch(arguments: Arguments, command: Command) -> Iterator[Edit]:
    if {"--check", "--dry-run", "--stat"} & set(arguments):
        return
    in_files = (present_text(os.path.join(command.folder, name)) for name in (*_operands(arguments), *command.inputs))
    patches = [command.given, *arguments, *in_files]
    yield from (edit for patch in patches for edit in edits_in_a_patch(patch))


def _patch_a_file(arguments: Arguments, command: Command) -> Iterator[Edit]:
    named = [] if "--dry-run" in arguments else _operands(arguments, "-i -p -d -r")[:1]
    edits = list(_patch(arguments, command))
    return iter([Edit(path, "\n".join(edit.added for edit in edits)) for path in named] or edits)


def _git(arguments: Arguments, command: Command) -> Iterator[Edit]:
    """Yield what git removes, moves or patches. Putting a file back as it was committed is no edit."""
    subcommand, *rest = _operands(arguments, "-C -c") or [""]
    folder, flags = "".join(_values(arguments, "-C")[:1]), [word for word in arguments if word.startswith("--")]
    if subcommand in ("rm", "mv", "apply") and not {"--cached", "--dry-run"} & set(flags):
        edits = {"rm": _remove, "mv": _move, "apply": _patch}[subcommand]([*flags, *rest], command)
    elif subcommand == "checkout" and rest[:1] != ["HEAD"] and not {"-b", "-B"} & set(arguments):
        names_a_commit = rest and rest[0] not in arguments[(*arguments, "--").index("--") :]
        edits = map(
            Edit, rest[1:] if names_a_commit and not os.path.exists(os.path.join(command.folder, rest[0])) else ()
        )
    elif subcommand == "restore" and (source := _values(arguments, "-s|--source")) not in ([], ["HEAD"]):
        edits = (Edit(path) for path in rest if path not in source)
    else:
        return
    yield from (edit._replace(path=os.path.join(folder, edit.path)) for edit in edits)


_WRITERS: dict[str, Callable[[Arguments, Command], Iterator[Edit]]] = {
    **dict.fromkeys(("tee", "sponge"), partial(_each_operand, "")),
    **dict.fromkeys(("touch", "truncate"), partial(_each_operand, "-d -r -s -t")),
    **dict.fromkeys(("rm", "rmdir", "unlink", "shred", "rimraf"), _remove),
    **dict.fromkeys(("cp", "install", "ln", "rsync", "scp"), _copy),
    **dict.fromkeys(("sed", "gsed", "perl"), _sed),
    **dict.fromkeys(("node", "ruby", "php"), _other_code),
    **dict.fromkeys(("ffmpeg", "magick", "convert"), _last_operand),
    # Not any program's output: a generator that writes a protected folder is the right way to change it.
    **dict.fromkeys(("sort", "pandoc", "openssl", "soffice", "libreoffice"), partial(_named_by, _OUTPUT)),
    **dict.fromkeys(("yq", "clang-format", "awk", "gawk"), partial(_rewriting_with, "-i")),
    **dict.fromkeys(("gofmt", "goimports", "shfmt"), partial(_rewriting_with, "-w")),
    **dict.fromkeys(("gzip", "gunzip", "bzip", "xz"), _compress),
    **dict.fromkeys(("black", "isort", "rustfmt"), _format),
    "ruff": _ruff,
    "tar": _untar,
    "unzip": partial(_named_by, "-d"),
    "python": _python,
    "apply_patch": _patch,
    "patch": _patch_a_file,
    "mv": _move,
    "git": _git,
    "dd": partial(_named_by, "of"),
    "curl": partial(_named_by, "-[A-Za-z]*o|--output"),
    "wget": partial(_named_by, "-[a-z]*O|--output-document"),
}
SIGNS_OF_WRITING = sorted(
    {*(words_in(each)[-1] for each in (*_WRITERS, *_IN_PLACE)), "apply", "checkout", "restore", "delete"} - {"git"}
)
"""A command with none of these words, and no redirection, writes nothing that we would see."""
