"""Start a hook. Most tool calls concern no check, and end here before anything else is imported."""

import gc

gc.disable()  # before the imports, which make most of the objects

import os
import sys


def main() -> None:
    options, payload = _options(sys.argv[1:]), None
    if options.get("event") in ("tool", "ran") and options.get("vault"):
        from memory.actions.sieve import lets_through

        payload = sys.stdin.buffer.read()
        state = os.path.join(options["vault"], options.get("state", ".anotado"))
        if lets_through(state, payload, has_run=options["event"] == "ran"):
            os._exit(0)
    from bot.hooks.running import run

    run(options, payload)


def _options(arguments: list[str]) -> dict[str, str]:
    """Read the command line. Importing argparse would take a tenth of a hook's time."""
    words, given = iter(arguments), {}
    for word in words:
        name, equals, value = word.removeprefix("--").partition("=") if word.startswith("--") else ("event", "=", word)
        given[name] = value if equals else "yes" if name == "detach" else next(words, "")
    return given


if __name__ == "__main__":
    main()
