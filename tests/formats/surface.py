"""The public names of `bot` and `memory`, each with its arguments.

At a release, run `python -m tests.formats.surface > tests/formats/names/VERSION.txt`.
"""

import importlib
import inspect
import pkgutil
import sys


def arguments(thing):
    """As ["vault", "limit=", "*", "dry="]: an optional one ends in "=", and those after "*" go by name only."""
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return []
    positional, named = [], []
    for each in parameters:
        is_required = each.default is each.empty and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
        (named if each.kind is each.KEYWORD_ONLY else positional).append(each.name + ("" if is_required else "="))
    return [*positional, "*", *named] if named else positional


def public_names():
    for package in ("bot", "memory"):
        for module in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
            for name, thing in vars(importlib.import_module(module.name)).items():
                is_code = inspect.isclass(thing) or inspect.isfunction(thing)
                if is_code and not name.startswith("_") and thing.__module__ == module.name:
                    yield f"{module.name}:{name}", thing
                    for member, value in vars(thing).items():
                        if not member.startswith("_") and inspect.isfunction(value):
                            yield f"{module.name}:{name}.{member}", value


if __name__ == "__main__":
    sys.stdout.writelines(" ".join([name, *arguments(thing)]) + "\n" for name, thing in public_names())
