"""Choose the model that reads a new vault's messages, from `init`'s flags or by asking."""

import typer

from bot.cli.terminal import Terminal
from memory.errors import SettingsError
from memory.settings import parse_settings

_OPENAI = "https://api.openai.com/v1"
_OLLAMA = "http://localhost:11434/v1"
_EXAMPLES = {
    "anthropic": ("claude-haiku-5-5", ""),
    "openai": ("gpt-6-luna", _OPENAI),
    "other": ("qwen3:4b-instruct", _OLLAMA),
}
"""Gives the model's name and the address that are offered for each kind of server."""
_SLOW_SERVERS_SECONDS = "60"


def reader_settings(model: str, url: str) -> dict[str, str]:
    """Return what goes under `reader`. A server other than Anthropic's or OpenAI's is given longer to answer."""
    reader = {"model": "" if model.strip().lower() == "none" else model.strip(), "url": url.strip()}
    is_slow = reader["url"].rstrip("/") not in ("", _OPENAI)
    return reader | {"seconds": _SLOW_SERVERS_SECONDS} if is_slow else reader


def ask_for_a_model(terminal: Terminal) -> dict[str, str]:
    """Ask for a model until the answers are valid, and return what goes under `reader`."""
    terminal.say("init.model.why")
    terminal.say("init.model.sent")
    while (server := _ask_which_server(terminal)) in _EXAMPLES:
        model, url = _EXAMPLES[server]
        if server == "other":
            url = typer.prompt(terminal.words("init.model.url"), default=url)
        reader = reader_settings(typer.prompt(terminal.words("init.model.name"), default=model), url)
        try:
            parse_settings({"reader": reader})
        except SettingsError as error:
            terminal.complain(error)
        else:
            return reader
    return {}


def _ask_which_server(terminal: Terminal) -> str:
    servers = {str(number): server for number, server in enumerate((*_EXAMPLES, "none"), 1)}
    for number, server in servers.items():
        terminal.print(f"  {number}. {terminal.words(f'init.model.{server}')}")
    answer = ""
    while answer not in servers:
        answer = str(typer.prompt(terminal.words("init.model.which"), default=str(len(servers)))).strip()
    return servers[answer]
