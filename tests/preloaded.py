"""Importing this loads nearly all that a command could, so that a process forked afterwards starts at once."""

import contextlib
import gc
import importlib
import pkgutil

from bot.locales import wording
from bot.slack.api.gateway import Gateway
from memory.rules.classifier import Classifier

for package in ("memory", "bot.cli", "bot.slack"):
    for module in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
        importlib.import_module(module.name)
for library in ("dotenv", "filelock", "typer.rich_utils", "tzlocal"):
    with contextlib.suppress(ImportError):
        importlib.import_module(library)
Classifier().read("")
Gateway({"SLACK_BOT_TOKEN": "xoxb-", "SLACK_API_URL": "http://127.0.0.1:9/"})  # loads the certificates
assert wording("pt").templates
gc.freeze()
