"""Importing this loads nearly all that a command could, so that a process forked afterwards starts at once."""

import contextlib
import gc
import importlib
import pkgutil
import tempfile
from pathlib import Path

from bot.locales import wording
from bot.slack.api.gateway import Gateway
from memory.models import Actor, Role
from memory.settings import load_settings
from memory.setup.vault_setup import set_up
from memory.workspace import Workspace

for package in ("memory", "bot.cli", "bot.slack"):
    for module in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
        importlib.import_module(module.name)
for library in ("dotenv", "filelock", "typer.rich_utils", "tzlocal"):
    with contextlib.suppress(ImportError):
        importlib.import_module(library)
Gateway({"SLACK_BOT_TOKEN": "xoxb-", "SLACK_API_URL": "http://127.0.0.1:9/"})  # loads the certificates
assert wording("pt").templates

# Patterns, vocabularies and validators are built at first use, so use them.
with tempfile.TemporaryDirectory() as folder:
    set_up(root := Path(folder), {"owners": "U0OWNER", "channel": "C0DIGEST"})
    workspace = Workspace(root, load_settings(root, {}))
    owner = Actor(role=Role.OWNER, id="U0OWNER")
    for text in ("salva como lição: citar a fonte", "prefiro a fonte citada", "proponha decisão: uma fila só"):
        workspace.intake.take(workspace.intake.asks_in(text)[0], workspace.request_by(owner))
    for proposal in workspace.proposals.pending():
        workspace.approvals.approve(proposal.id, 1, workspace.request_by(owner))
    workspace.maintenance.run()
    workspace.health.check()
    workspace.vault.close()
gc.freeze()
