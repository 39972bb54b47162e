"""Find the command that another program is told to run, as with `sudo`, `xargs` or `bash -c`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from memory.checks.commands import program_of, unversioned


class Wrapper(NamedTuple):
    valued: str = ""
    """Its options that take the next word as their value."""
    operands: int = 0
    """How many words come before the command, such as a host or a time limit."""
    takes_a_script: bool = False
    is_elsewhere: bool = False
    """Whether the command's files are those of another machine or a container."""


class Inner(NamedTuple):
    words: Sequence[str] = ()
    script: str = ""
    is_elsewhere: bool = False


_CONTAINER = Wrapper(
    "-e -f -p -u -v -w -H --context --entrypoint --env --env-file --file --mount --name --network --platform --profile "
    "--project-name --publish --user --volume --workdir",
    1,
    is_elsewhere=True,
)
_NODE = Wrapper("-C -F -p --cwd --dir --filter --package --prefix --workspace")
_UV = Wrapper("-p --directory --env-file --extra --from --group --package --project --python --with")
_WRAPPERS = {
    "sudo": Wrapper("-C -D -g -h -p -u --group --user"),
    "env": Wrapper("-C -u --chdir --unset"),
    "xargs": Wrapper("-a -d -E -I -L -n -P -s"),
    "timeout": Wrapper("-k -s --kill-after --signal", 1),
    "flock": Wrapper("-w", 1),
    "nice": Wrapper("-n"),
    "ionice": Wrapper("-c -n"),
    "time": Wrapper("-f -o"),
    "watch": Wrapper("-n --interval", takes_a_script=True),
    **dict.fromkeys(("eval", "trap", "git submodule foreach"), Wrapper(takes_a_script=True)),
    "ssh": Wrapper("-F -i -J -l -L -o -p -R", 1, takes_a_script=True, is_elsewhere=True),
    "kubectl exec": Wrapper("-c -n --container --context --namespace", 1, is_elsewhere=True),
    "conda run": Wrapper("-n -p --name"),
    **dict.fromkeys(("direnv exec", "aws-vault exec"), Wrapper(operands=1)),
    **dict.fromkeys(("mise exec", "op run", "doppler run"), Wrapper()),
    "dotenv": Wrapper("-e -f"),
    **dict.fromkeys(("builtin", "command", "corepack", "cross-env", "doas", "exec", "nohup", "setsid"), Wrapper()),
    **dict.fromkeys(("stdbuf", "source", ".", "bundle exec", "node", "php", "ruby"), Wrapper()),
    **dict.fromkeys(("poetry run", "pipenv run", "pdm run", "hatch run", "pipx run", "coverage run"), Wrapper()),
    **dict.fromkeys(("uv run", "uv tool run", "uvx"), _UV),
    **dict.fromkeys(("npx", "bunx", "npm exec", "pnpm exec", "pnpm dlx", "yarn dlx", "yarn exec"), _NODE),
    **dict.fromkeys(("docker exec", "docker run", "docker compose exec", "docker compose run"), _CONTAINER),
    **dict.fromkeys(("docker-compose exec", "docker-compose run", "podman exec", "podman run"), _CONTAINER),
    "pnpm": _NODE,  # these two run a package's program by its name alone, so they come after their own subcommands
    "yarn": _NODE,
    "python": Wrapper("-W -X"),
}
_BY_PROGRAM: dict[str, list[tuple[list[str], Wrapper]]] = {}
for _name, _wrapper in _WRAPPERS.items():
    _BY_PROGRAM.setdefault(_name.split()[0], []).append((_name.split()[1:], _wrapper))
_SHELLS = ("bash", "sh", "zsh", "dash", "ksh", "su")
_RUNNING_NOTHING = {"command": "-v -V", "python": "-c", "node": "-e -p --eval", "php": "-r", "ruby": "-e"}
"""The options after which the rest is a name to look up, or code in another language."""


def inner_command(words: Sequence[str], given: str) -> Inner | None:
    """Return what `words` has run for it, if anything. `given` is its standard input."""
    program, rest = unversioned(program_of(words[0])), words[1:]
    if program in _SHELLS:
        return _in_a_shell(rest, given)
    for subcommands, wrapper in _BY_PROGRAM.get(program, ()):
        if (at := _start_of_the_command(rest, subcommands, wrapper)) is None:
            continue
        if set(rest[:at]) & set(_RUNNING_NOTHING.get(program, "").split()):
            return None
        if wrapper.takes_a_script:
            return Inner(script=" ".join(rest[at:]) or given, is_elsewhere=wrapper.is_elsewhere)
        return Inner(rest[at:], is_elsewhere=wrapper.is_elsewhere)
    return None


def _in_a_shell(arguments: Sequence[str], given: str) -> Inner:
    script = next((at for at, word in enumerate(arguments) if re.fullmatch("-[a-z]*c[a-z]*", word)), None)
    at = _after_options(arguments, script or 0, ["-o", "-euo", "-eo"])
    if script is not None:
        return Inner(script="".join(arguments[at : at + 1]))
    if "-n" in arguments[:at]:  # it only checks the syntax
        return Inner()
    return Inner(script=given) if at == len(arguments) or "-s" in arguments[:at] else Inner(arguments[at:])


def _start_of_the_command(arguments: Sequence[str], subcommands: list[str], wrapper: Wrapper) -> int | None:
    """Return where the inner command starts among a wrapper's arguments, or None if `subcommands` do not lead them."""
    at, valued = 0, wrapper.valued.split()
    for wanted in (*subcommands, *[""] * wrapper.operands):
        at = _after_options(arguments, at, valued)
        if at == len(arguments) or wanted not in ("", arguments[at]):
            return None
        at += 1
    return _after_options(arguments, at, valued)


def _after_options(arguments: Sequence[str], at: int, valued: Sequence[str]) -> int:
    while at < len(arguments) and re.match(r"-|\w+=", arguments[at]):
        at += 2 if arguments[at] in valued else 1
    return min(at, len(arguments))
