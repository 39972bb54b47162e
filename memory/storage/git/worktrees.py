"""Tell which repository a folder belongs to. A hook waits for this, so it reads git's files and does not run git."""

import os
from contextlib import suppress
from os.path import basename, dirname, exists, join, realpath
from typing import NamedTuple


class Checkout(NamedTuple):
    """A repository on some machine, or a plain folder that an agent was connected in."""

    folder: str
    """The main checkout."""
    origin: str = ""
    """What it was cloned from: a folder, or a host and a path such as "example.com/acme/web"."""


def checkout_at(folder: str, connected: str = "") -> Checkout | None:
    """Find the repository that `folder` is in. Outside any, return the `connected` folder, if there is one."""
    top = top_of(realpath(folder))
    if top in ("", home := realpath(os.path.expanduser("~"))):  # a home folder is no project, even if kept in git
        return Checkout(realpath(connected)) if connected and realpath(connected) != home else None
    return Checkout(in_main_checkout(top), _origin(top))


def in_main_checkout(folder: str) -> str:
    """Return the folder that matches `folder` in the main checkout, or `folder` if it is not in a linked worktree."""
    top = top_of(folder)
    if not top or (common := _common_folder(top)) == _own_folder(top):
        return folder
    return (dirname(common) if basename(common) == ".git" else common) + folder.removeprefix(top)


def is_within(folder: str, project: str) -> bool:
    """Return whether `folder` is in `project`, or in the same place of one of its git worktrees."""
    folder = realpath(folder)
    pairs = (folder, project), (in_main_checkout(folder), in_main_checkout(project))
    return any(join(inner, "").startswith(join(outer, "")) for inner, outer in pairs)


def branch_at(folder: str) -> str:
    """Return the branch that is checked out in `folder`, or "" if there is none."""
    top = top_of(folder)
    return top and _read(join(_own_folder(top), "HEAD")).partition("refs/heads/")[2].strip()


def top_of(folder: str, mark: str = ".git") -> str:
    """Return the nearest folder at or above `folder` that holds `mark`, or "" if there is none."""
    while not exists(join(folder, mark)):
        if folder == (folder := dirname(folder)):
            return ""
    return folder


def _own_folder(top: str) -> str:
    """Return the folder with a checkout's own git files. In a worktree or a submodule, `.git` only points to it."""
    return realpath(join(top, _read(join(top, ".git")).removeprefix("gitdir:").strip() or ".git"))


def _common_folder(top: str) -> str:
    own = _own_folder(top)
    return realpath(join(own, _read(join(own, "commondir")).strip()))


def _origin(top: str) -> str:
    """Return the address of `origin`. Any other remote may be a template that several projects share."""
    section = ""
    for line in map(str.strip, _read(join(_common_folder(top), "config")).splitlines()):
        name, _, value = line.partition("=")
        section = line if line.startswith("[") else section
        if name.strip() == "url" and section == '[remote "origin"]':
            return _address(value.strip().strip('"'), top)
    return ""


def _address(url: str, top: str) -> str:
    """Spell a remote in the same way whichever protocol it uses, and without any password."""
    url = url.removeprefix("file://").rstrip("/")
    if ":" not in url[2:]:
        return realpath(join(top, url.removesuffix("/.git")))
    scheme, _, rest = url.rpartition("://")
    host, _, path = rest.rpartition("@")[2].partition("/" if scheme else ":")
    return f"{host.partition(':')[0]}/{path.strip('/').removesuffix('.git')}".lower()


def _read(path: str) -> str:
    with suppress(OSError), open(path, "rb") as file:
        return os.fsdecode(file.read())
    return ""
