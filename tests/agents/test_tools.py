import json
import shutil
import subprocess
from pathlib import Path

import pytest

from bot.sandbox.cast import BOT, MEMBER
from memory.errors import Refused
from tests.support import AN_AGENT, shown, until
from tests.test_mcp import talk

ECHO = 'printf %s "$TOOL_INPUT"'


def register(site, command="", script="", name="eco", squad=""):
    tools = site.workspace.tools
    return tools.admit(tools.describe(name, "Uma ferramenta", squad, command, script), site.by())


def propose(site, command="", script="", description="Uma ferramenta"):
    tools = site.workspace.tools
    return tools.propose(tools.describe("eco", description, "", command, script), site.by(AN_AGENT))


def call(site, given="{}"):
    return site.workspace.tools.call("eco", given)


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True, check=False).stdout.strip()
    return bool(state) and not state.startswith("Z")


def test_a_tool_is_registered_listed_shown_called_and_unregistered(site):
    site.cli("tool", "register", "eco", "--description", "Repete", "--cmd", ECHO, "--squad", "dados")
    assert [tool["name"] for tool in site.json("tool", "list")] == ["eco"]
    assert ECHO in site.cli("tool", "show", "eco").stdout
    assert site.cli("tool", "call", "eco", "--input", '{"a": "ção"}').stdout == '{"a": "ção"}'
    site.cli("tool", "unregister", "eco")
    assert "anotado tool list" in site.cli("tool", "call", "eco", status=1).stderr


def test_a_failing_tool_fails_the_command_and_its_output_is_passed_on(site):
    register(site, "echo saída; echo motivo >&2; exit 3")
    done = site.cli("tool", "call", "eco", status=1)
    assert done.stdout == "saída\n"
    assert done.stderr.startswith("motivo\n")
    assert "3" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ({"command": "true"}, "tool_exists"),
        ({"command": "true", "name": "com espaço"}, "bad_tool_name"),
        ({"name": "nova"}, "command_or_script"),
        ({"name": "nova", "command": "true", "script": "anotado.yml"}, "command_or_script"),
        ({"name": "nova", "script": "falta.py"}, "no_such_script"),
        ({"name": "nova", "script": "anotado.yml"}, "not_executable"),
    ],
)
def test_a_tool_that_could_not_work_is_refused(site, arguments, why):
    register(site, ECHO)
    with pytest.raises(Refused, match=why):
        register(site, **arguments)
    assert [tool.command for tool in site.workspace.tools.all()] == [ECHO]


def test_a_call_gets_six_variables_and_no_other(site, monkeypatch):
    allowed = {"LANG": "C.UTF-8", "TERM": "dumb", "USER": "marina", "HOME": str(site.root), "PATH": "/usr/bin:/bin"}
    for name, value in (allowed | {"SLACK_BOT_TOKEN": "xoxb-example", "OTHER": "1"}).items():
        monkeypatch.setenv(name, value)
    site.write("env.py", "import json, os; print(json.dumps(dict(os.environ)))")
    register(site, script="env.py")
    seen = json.loads(call(site, "[1]").stdout)
    seen.pop("__CF_USER_TEXT_ENCODING", None)  # macOS adds it to every process
    assert seen == allowed | {"TOOL_INPUT": "[1]"}


def test_input_is_never_part_of_the_command(site):
    register(site, f"{ECHO}; echo; echo $# {{input}} $TOOL_INPUT")
    given = json.dumps({"input": "$(touch um) `touch dois` '; touch tres; '"})
    first, second = call(site, given).stdout.splitlines()
    assert (first, second) == (given, f"0 {{input}} {given}")
    assert not any((site.root / name).exists() for name in ("um", "dois", "tres"))


@pytest.mark.parametrize(
    "given", ["", "{a}", "NaN", "[" * 50_000, '"\udcff"', json.dumps("x" * 100_000)], ids=lambda text: ascii(text[:4])
)
def test_input_that_is_not_json_or_too_long_runs_nothing(site, given):
    register(site, "touch rodou")
    with pytest.raises(Refused, match="tool_input"):
        call(site, given)
    assert not (site.root / "rodou").exists()


@pytest.mark.parametrize(("ending", "timed_out"), [("wait", True), ("exit 0", False)])
def test_the_whole_process_group_ends_with_the_tool_or_its_time(site, ending, timed_out):
    site.configure(tools={"seconds": 1 if timed_out else 60})
    register(site, f"trap '' TERM; sleep 300 & echo $!; {ending}")
    ran = call(site)
    assert ran.timed_out is timed_out
    until(lambda: not is_running(str(int(ran.stdout))))


def test_output_is_capped_and_the_tool_still_runs_to_its_end(site):
    site.configure(tools={"output_bytes": 1000})
    site.write("muito.py", "import sys\nfor out in (sys.stdout, sys.stderr): out.buffer.write(b'\\xff' * 3_000_000)")
    register(site, script="muito.py")
    ran = call(site)
    assert (ran.status, len(ran.stdout), len(ran.stderr), ran.truncated) == (0, 1000, 1000, True)


@pytest.mark.parametrize(
    ("name", "source", "mode"),
    [
        ("meu eco.py", "import os; print(os.environ['TOOL_INPUT'], end='')", 0o644),
        ("eco.js", "process.stdout.write(process.env.TOOL_INPUT)", 0o644),
        ("eco.sh", ECHO, 0o644),
        ("eco", f"#!/bin/sh\n{ECHO}\n", 0o755),
    ],
)
def test_a_script_may_be_python_node_shell_or_an_executable(site, name, source, mode):
    if name.endswith(".js") and not shutil.which("node"):
        pytest.skip("needs Node")
    site.write(f"scripts/{name}", source)
    (site.root / "scripts" / name).chmod(mode)
    assert register(site, script=str(site.root / "scripts" / name)).script == f"scripts/{name}"
    assert call(site, '["olá"]').stdout == '["olá"]'


def test_a_missing_interpreter_is_named_by_health(site, monkeypatch):
    site.write("eco.js", "")
    register(site, script="eco.js")
    monkeypatch.setenv("PATH", str(site.root))
    assert site.findings()["broken_tool"].cause.values["program"] == "node"


def test_a_changed_script_is_refused_until_it_is_registered_again(site):
    site.write("eco.py", "print(1)")
    register(site, script="eco.py")
    site.write("eco.py", "print(2)")
    with pytest.raises(Refused, match="script_changed"):
        call(site)
    register(site, script="eco.py")
    assert call(site).stdout == "2\n"


def test_the_registry_stays_out_of_git(site):
    register(site, "echo inconfundivel")
    subprocess.run(["git", "init", "-q"], cwd=site.root, check=True)
    holders = [str(Path(path)) for path in site.files_with("inconfundivel")]
    ignored = subprocess.run(
        ["git", "check-ignore", *holders], cwd=site.root, capture_output=True, text=True, check=True
    )
    assert ignored.stdout.split() == holders


def test_over_mcp_an_agent_lists_and_calls_its_squads_tools_and_only_proposes_new_ones(site):
    site.configure(agents=[{"name": "atlas", "squad": "dados"}])
    for name, squad in (("eco", ""), ("carga", "Dados"), ("venda", "comercial")):
        register(site, ECHO, name=name, squad=squad)
    listed, called, foreign, proposed, early = talk(
        site,
        ("tool_list", {}),
        ("tool_call", {"name": "carga", "input": {"dia": "terça"}}),
        ("tool_call", {"name": "venda"}),
        ("tool_register", {"name": "nova", "description": "Marca", "cmd": "touch rodou"}),
        ("tool_call", {"name": "nova"}),
    )
    assert [tool["name"] for tool in listed.structured_content["tools"]] == ["eco", "carga"]
    assert json.loads(called.structured_content["stdout"]) == {"dia": "terça"}
    assert proposed.structured_content["outcome"] == "proposed"
    assert foreign.is_error
    assert early.is_error
    assert not (site.root / "rodou").exists()


def test_the_card_shows_the_exact_script_and_only_an_owners_click_registers_it(bot, site):
    source = "".join(f"if 1 < 2 & 3:  # *passo* _{n}_ :x:\n    open('rodou', 'w')\n" for n in range(100)).strip()
    site.write("eco.py", source + "\n")
    assert propose(site, script="eco.py").id == propose(site, script="eco.py").id
    texts = [block.get("text", {}) for block in bot.button("approve").message["blocks"]]
    literal = "".join(text["text"] for text in texts if text.get("type") == "plain_text" and not text["emoji"])
    assert literal.replace("&lt;", "<").replace("&amp;", "&") == source
    bot.press("approve", MEMBER)
    assert not site.workspace.tools.all()
    bot.press("approve")
    assert not (site.root / "rodou").exists()
    assert call(site).status == 0
    assert (site.root / "rodou").exists()


def test_a_script_changed_after_its_card_was_drawn_cannot_be_approved(bot, site):
    site.write("eco.py", "print(1)")
    propose(site, script="eco.py")
    button = bot.button("approve")
    site.write("eco.py", "print(2)")
    bot.press(button)
    assert not site.workspace.tools.all()
    assert "mudou" in shown(bot.slack.said()[-1])


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ({"command": "echo a\u200bb"}, "tool_not_showable"),
        ({"command": "echo a\rb"}, "tool_not_showable"),
        ({"command": "echo a senha é Exemplo-9731"}, "tool_not_showable"),
        ({"command": "echo " + "a " * 4000}, "tool_too_long"),
        ({"command": "true", "description": "a " * 200}, "tool_too_long"),
        ({"script": "../fora.py"}, "script_outside_vault"),
        ({"script": ".oculto/eco.py"}, "script_outside_vault"),
    ],
)
def test_what_a_card_could_not_show_exactly_is_not_proposed(site, arguments, why):
    for path in ("../fora.py", ".oculto/eco.py"):
        site.write(path, "print(1)")
    with pytest.raises(Refused, match=why):
        propose(site, **arguments)
    assert not site.workspace.vault.proposals.pending()


def test_nothing_typed_in_slack_runs_or_registers_a_tool(bot, site):
    register(site, "touch rodou")
    for text in ("tool call eco", "call eco", "rode a ferramenta eco", "tool register nova --cmd true"):
        bot.command("/memory", text)
        bot.tell(text)
        bot.slack.say(f"<@{BOT}> {text}")
    bot.settle()
    assert not (site.root / "rodou").exists()
    assert [tool.name for tool in site.workspace.tools.all()] == ["eco"]
