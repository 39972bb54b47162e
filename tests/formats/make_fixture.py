"""Writes the vault that stands for a release's stored formats: python -m tests.formats.make_fixture NAME

Run it for each release. The fixtures that exist are never written again, and the new one is added
to `RELEASES` in test_releases.py.
"""

import json
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

from bot.manifest import build_manifest
from bot.sandbox.cast import AGENT, MEMBER
from bot.sandbox.sandbox import Sandbox
from memory.kinds import NAMEABLE
from tests.formats.reading import FIXTURES, stored
from tests.support import AN_AGENT, ATLAS, ESCALATIONS, THE_TERMINAL, Running, Site, context_of, until


def live(site, bot):
    """Leaves something in every store, and work unfinished in both queues."""
    workspace, slack = site.workspace, bot.slack
    site.write("memory/sessions/2025-01-10.md", "## Decisões\n- usar uma fila só\n\n## Métricas\n- 12 chamadas\n")
    site.write("memory/context/tone-voice.md", site.read("memory/context/tone-voice.md") + "\n- escrito à mão\n")
    for kind in NAMEABLE:
        (site.approved if kind in ("decision", "risk", "gap", "dependency") else site.record)(kind, f"um {kind}")
    site.record("lesson", "inferida pelo agente", AN_AGENT)
    site.remove(site.record("lesson", "desfeita").entry.key)
    workspace.approvals.reject(site.record("decision", "rejeitada").id, 1, site.by())
    site.write("scripts/hello.py", "print('olá')\n")
    workspace.tools.admit(
        workspace.tools.describe("hello", "Cumprimenta", "", "", "scripts/hello.py"), site.by(THE_TERMINAL)
    )
    site.enforced('nunca diga "sinergia"')
    site.enforced("no máximo 3 linhas", "tone")
    asking = ("--ask-before", "git push", "--run-first", "pytest", "--before", "git commit")
    site.cli("enforce", site.record("escalation", "me pergunta antes de publicar").entry.key, *asking)
    workspace.checks.of_draft("muita sinergia", ATLAS, "draft")
    bot.start()
    slack.say("vejo sinergia", user=AGENT)
    until(lambda: workspace.progress.weeks()[-1].got_through)
    for _ in range(2):
        slack.say("não era isso, o prazo é sexta", thread=slack.say("o prazo é quinta", user=AGENT))
        bot.settle()
        context_of(workspace, "atlas")
    bot.press("promote")
    bot.command("/decision", "pendente com cartão", user=MEMBER)
    hook = [sys.executable, "-m", "bot.hooks", "tool", "--client", "codex", "--agent", "atlas", "--vault", site.root]
    call = {"tool_name": "Bash", "tool_input": {"command": "git push"}, "cwd": "/"}
    subprocess.run(hook, input=json.dumps(call).encode(), env=site.environment(), check=True)
    bot.button("approve_call")
    healthy = site.read(ESCALATIONS)
    site.write(ESCALATIONS, "{")
    bot.tell("salva como escalonamento: retida na caixa de entrada")
    slack.faults.always("chat.postMessage", 503)
    bot.tell("salva como lição: com recibo por entregar")
    bot.stop()
    site.write(ESCALATIONS, healthy)


def anonymous(member):
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    is_derived = any(name in member.name for name in ("search.db", "rules.db", "sieve.json"))
    return None if is_derived or member.name.endswith(".lock") else member


def main(name):
    for variable in [variable for variable in os.environ if variable.lower().endswith("_proxy")]:
        del os.environ[variable]
    with tempfile.TemporaryDirectory() as folder, Sandbox(build_manifest()) as slack:
        site = Site(Path(folder, "vault"))
        site.root.mkdir()
        site.init(timezone="America/Sao_Paulo").configure(retention={"sessions_kept": 0})
        live(site, Running(site, slack))
        expected = {"written_at": time.time(), "stored": stored(site.open())}
        site.close()
        with tarfile.open(FIXTURES / f"{name}.tar.xz", "x:xz") as archive:
            archive.add(site.root, ".", filter=anonymous)
    (FIXTURES / f"{name}.json").write_text(json.dumps(expected, ensure_ascii=False, indent=1) + "\n")


if __name__ == "__main__":
    main(sys.argv[1])
