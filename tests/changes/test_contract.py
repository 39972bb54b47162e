"""Each change, made through each front end, has the same effect, and undoing it gives the files back as they were."""

import pytest

from bot.sandbox.cast import OWNER
from tests.changes.registers import with_registers
from tests.clients.machine import Machine
from tests.support import DECISIONS, LESSONS, PREFERENCES, RISKS, feedback, until
from tests.test_mcp import talk

RULE, OTHER, NEW = "valores em dólar", "ata em PDF", "valores em euro"
FILES = (LESSONS, PREFERENCES, RISKS, DECISIONS)
RISKS_OPEN, DECIDED = ["Chuva na montagem", "Alvará atrasado"], ["Uma fila só", "Entregas pela Veloz"]
# What is in force afterwards: lessons, preferences, risks and decisions.
EFFECTS = {
    "save": ([], [RULE, OTHER, NEW], RISKS_OPEN, DECIDED),
    "edit": ([], [NEW, OTHER], RISKS_OPEN, DECIDED),
    "change of kind": ([RULE], [OTHER], RISKS_OPEN, DECIDED),
    "replace a rule": ([], [OTHER, NEW], RISKS_OPEN, DECIDED),
    "withdraw": ([], [OTHER], RISKS_OPEN, DECIDED),
    "add a row": ([], [RULE, OTHER], [*RISKS_OPEN, "Falta de cimento"], DECIDED),
    "edit a row": ([], [RULE, OTHER], ["Granizo", RISKS_OPEN[1]], DECIDED),
    "close a row": ([], [RULE, OTHER], RISKS_OPEN[1:], DECIDED),
    "reopen a row": ([], [RULE, OTHER], [*RISKS_OPEN, "Greve de ônibus"], DECIDED),
    "replace a row": ([], [RULE, OTHER], RISKS_OPEN, [DECIDED[0], "Entregas pela Pontual"]),
}


def in_slack(bot, key):
    def edit(name, text):
        bot.tell(f"o que diz a {name}?")
        bot.press("edit")
        bot.fill(text=text)

    def refile():
        bot.tell(f"salva como preferência: {RULE}")
        bot.tell("não é preferência, é lição")

    return {
        "save": lambda: bot.tell(f"salva como preferência: {NEW}"),
        "edit": lambda: edit(key, NEW),
        "change of kind": refile,
        "replace a rule": lambda: bot.tell(f"substitui a {key} por: {NEW}"),
        "withdraw": lambda: bot.tell("esquece a regra do dólar"),
        "add a row": lambda: bot.tell("risco: Falta de cimento"),
        "edit a row": lambda: edit("R-001", "Granizo"),
        "close a row": lambda: bot.tell("fecha o R-001"),
        "reopen a row": lambda: bot.tell("reabre o R-003"),
        "replace a row": lambda: bot.command("/decision", "Entregas pela Pontual, substitui a D-002"),
    }


def at_the_terminal(bot, key):
    commands = {
        "save": ("add", "preference", NEW),
        "edit": ("update", key, "--text", NEW),
        "replace a rule": ("add", "preference", NEW, "--replaces", key),
        "withdraw": ("update", key, "--close"),
        "add a row": ("add", "risk", "Falta de cimento"),
        "edit a row": ("update", "R-001", "--text", "Granizo"),
        "close a row": ("update", "R-001", "--close"),
        "reopen a row": ("update", "R-003", "--reopen"),
        "replace a row": ("add", "decision", "Entregas pela Pontual", "--replaces", "D-002"),
    }
    return {name: lambda command=command: bot.site.cli(*command) for name, command in commands.items()}


def over_mcp(bot, key):
    calls = {
        "save": ("memory_record", {"kind": "preference", "text": NEW}),
        "edit": ("memory_update", {"id": key, "text": NEW}),
        "replace a rule": ("memory_record", {"kind": "preference", "text": NEW, "replaces": key}),
        "withdraw": ("memory_update", {"id": key, "close": True}),
        "add a row": ("memory_record", {"kind": "risk", "text": "Falta de cimento"}),
        "edit a row": ("memory_update", {"id": "R-001", "text": "Granizo"}),
        "close a row": ("memory_update", {"id": "R-001", "close": True}),
        "reopen a row": ("memory_update", {"id": "R-003", "reopen": True}),
        "replace a row": ("memory_record", {"kind": "decision", "text": "Entregas pela Pontual", "replaces": "D-002"}),
    }
    return {name: lambda call=call: talk(bot.site, call) for name, call in calls.items()}


def in_force(site):
    kinds = ("lesson", "preference", "risk", "decision")
    return tuple([entry.text for entry in site.entries(kind)] for kind in kinds)


def newest_undo(bot):
    return until(lambda: [each for each in bot.slack.buttons("undo") if each.element["action_id"] != "undo_remove"])[-1]


@pytest.mark.parametrize("front_end", [in_slack, at_the_terminal, over_mcp])
def test_each_change_has_its_effect_and_is_undone(bot, site, front_end):
    with_registers(site)
    site.write(PREFERENCES, feedback([RULE, OTHER]))
    key = site.entries("preference")[0].key
    for name, make in front_end(bot, key).items():
        before, files = in_force(site), [site.read(path) for path in FILES]
        make()
        if waits := bool(site.workspace.proposals.pending()):
            assert in_force(site) == before, name
            bot.press("approve")
        assert in_force(site) == EFFECTS[name], name
        if waits:
            bot.press(newest_undo(bot))
        elif front_end is in_slack:
            bot.tell("desfaz")
            if name == "change of kind":  # and the repeat that made it the last thing said
                bot.tell("desfaz")
        elif front_end is at_the_terminal:
            site.cli("undo")
        else:
            site.cli("undo", site.entries("preference")[-1].key, "--last")
        assert in_force(site) == before, name
        assert [site.read(path) for path in FILES] == files, name


def test_a_save_through_a_hook_is_undone(site, tmp_path):
    site.write(PREFERENCES, feedback([RULE, OTHER]))
    before = site.read(PREFERENCES)
    machine = Machine(site, tmp_path)
    machine.connect()
    site.workspace = site.open()
    machine.type(f"salva como preferência: {NEW}")
    assert [entry.text for entry in site.entries("preference")] == [RULE, OTHER, NEW]
    site.cli("undo", site.entries("preference")[-1].key, "--last")
    assert site.read(PREFERENCES) == before


def change_kind(bot, kind):
    menu = bot.slack.selects("change_kind")[-1]
    bot.slack.choose(
        menu, next(each["value"] for each in menu.element["options"] if f'"{kind}"' in each["value"]), OWNER
    )
    bot.settle()


@pytest.mark.parametrize("undo", ["in words", "by the button"])
def test_a_run_of_changes_is_undone_in_order(bot, site, undo):
    def now():
        return [(e.kind, e.text, e.strategic, bool(e.meta.enforced)) for e in site.entries()]

    states = [now()]
    for step in (
        lambda: bot.tell('salva como preferência: nunca diga "sinergia"'),
        lambda: (bot.press("edit"), bot.fill(text='nunca diga "alavancar"')),
        lambda: change_kind(bot, "lesson"),
        lambda: bot.press("make_permanent"),
        lambda: bot.press("enforce"),
    ):
        step()
        assert now() not in states
        states.append(now())
    for state in reversed(states[:-1]):
        bot.tell("desfaz") if undo == "in words" else bot.press(newest_undo(bot))
        assert now() == state
    bot.tell("desfaz")
    assert bot.heard("nenhuma mudança para desfazer")
