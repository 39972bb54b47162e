"""How a rule gets a check on actions in Slack, and how an owner answers for a call that waits."""

import asyncio
import subprocess

import pytest

from bot.mcp.caller import Caller
from bot.mcp.server import build_server
from bot.sandbox.cast import BOT, MEMBER, OWNER, dm
from tests.history.histories import thread
from tests.support import shown, until

LIMIT = "me pergunta antes de dar push"
NO_MAIN = {"type": "never_run", "values": ["git push main"]}


@pytest.fixture
def limit(enforce):
    return enforce(LIMIT, "--ask-before 'git push' --ask-before mcp__crm__send", "escalation")


def checks(site):
    return [(check["type"], check["values"]) for entry in site.json("list") for check in entry["checks"]]


def test_approve_lets_exactly_that_call_through_once_and_its_words_are_erased(site, bot, machine, limit, codex):
    command = "git push https://bia:s3nh4-Secreta9@example.com/jabuticaba"
    assert [codex.tries(command) for _ in range(2)] == ["deny", "deny"]
    assert (LIMIT in codex.told, "cartão no Slack" in codex.told) == (True, True)
    card = shown(bot.heard("atlas quer fazer isto", dm(OWNER)))
    assert ["jabuticaba" in card, LIMIT in card, "Secreta9" in card, site.files_with("Secreta9")] == [
        True,
        True,
        False,
        [],
    ]
    assert len(bot.slack.buttons("approve")) == 1
    bot.press("approve_call", MEMBER)
    assert codex.tries(command) == "deny"
    button = bot.press("approve_call")
    assert "jabuticaba" in shown(bot.heard("Aprovado", dm(OWNER)))
    until(lambda: site.files_with("jabuticaba") == [])
    assert codex.tries(command.replace("Secreta9", "Secreta8")) == "deny"
    assert codex.tries(command, cwd=str(machine.home)) == "deny"
    assert codex.tries(command, session_id="a later one") == ""
    bot.press(button)
    assert codex.tries(command) == "deny"


def test_an_approved_push_is_for_the_branch_that_it_was_asked_on(bot, machine, limit, codex):
    subprocess.run(["git", "init", "--quiet", "--initial-branch=rascunho", machine.project], check=True)
    codex.tries("git push")
    bot.press("approve_call")
    subprocess.run(["git", "-C", machine.project, "switch", "--quiet", "-c", "outra"], check=True)
    assert codex.tries("git push") == "deny"


def test_an_approval_lapses_after_an_hour_and_a_card_after_a_day(site, bot, limit, codex):
    def age(hours):
        site.workspace.vault.held_calls._database.run("UPDATE held_calls SET at = at - ?", hours * 3600 + 1)

    codex.tries("git push")
    bot.press("approve_call")
    age(1)
    assert codex.tries("git push") == "deny"
    late = bot.button("approve_call")
    age(24)
    bot.heard("Ninguém respondeu")
    bot.press(late)
    assert codex.tries("git push") == "deny"


def test_a_rejection_reaches_the_model_and_closes_every_owners_card(site, stopped, limit, codex):
    site.configure(owners=[OWNER, MEMBER])
    bot = stopped.start()
    assert codex.call("mcp__crm__send", {"to": "<!channel>"}) == "deny"
    until(lambda: len(bot.slack.buttons("reject_call")) == 2)
    bot.press(bot.slack.buttons("reject_call")[0])
    until(lambda: not bot.slack.buttons("reject_call"))
    assert codex.call("mcp__crm__send", {"to": "<!channel>"}) == "deny"
    assert "rejeitou" in codex.told
    assert (site.workspace.call_approvals.on_cards(), "!channel" in str(bot.slack.notified())) == ([], False)


def test_an_edit_of_a_register_is_shown_as_its_change(site, bot, codex):
    patch = f"*** Begin Patch\n*** Update File: {site.root}/00-projeto/riscos.md\n-velho\n+novo\n*** End Patch"
    assert codex.call("apply_patch", {"command": patch}) == "deny"
    assert "-velho\n+novo" in "".join(b["text"]["text"] for b in bot.heard("quer fazer")["blocks"] if "text" in b)
    bot.press("approve_call")
    assert codex.call("apply_patch", {"command": patch}) == ""


def test_a_call_too_long_to_show_or_one_too_many_gets_no_card(site, limit, codex):
    assert codex.tries("git push; echo " + "a" * 8000) == "deny"
    assert "longa demais" in codex.told
    assert {codex.tries(f"git push a {number}") for number in range(11)} == {"deny"}
    assert (len(site.workspace.call_approvals.on_cards()), "dez das suas" in codex.told) == (10, True)


def test_home_and_the_digest_count_a_stopped_action_until_it_is_called_no_slip(site, bot, enforce, codex):
    enforce("nunca npm", "--never-run npm")
    codex.tries("npm i")
    bot.slack.open_home()
    until(lambda: "Ações barradas nesta semana: 1" in shown(bot.slack.home() or {}))
    site.cli("digest", "--post", **bot.slack.environment())
    digest = bot.heard("Ações barradas: *1*")
    assert ["nunca npm" in shown(digest), "nesta semana: 1" in shown(digest), "not_a_slip" in str(digest)] == [True] * 3
    bot.press("not_a_slip")
    assert site.workspace.progress.weeks() == []


def test_with_no_model_the_form_has_what_the_rule_quotes(site, bot, codex):
    bot.tell("salva como preferência: nunca rode `git push --force`")
    bot.press("enforce_quoted")
    form = shown(until(lambda: bot.slack.modals)[-1])
    assert ["É barrado: `cd app &amp;&amp; git push --force`" in form, "Passa: `git push`" in form] == [True, True]
    assert codex.tries("git push -f") == ""
    bot.fill()
    assert codex.tries("git push -f") == "deny"


def test_any_rules_receipt_opens_the_form(site, bot):
    bot.tell("salva como preferência: testa antes de commitar")
    bot.press("set_check")
    bot.fill(type_0="run_first", values_0="pytest\nruff check")
    assert checks(site) == []
    bot.fill(type_0="run_first", values_0="pytest\nruff check", applies_to_0="git commit")
    assert checks(site) == [("run_first", ["pytest", "ruff check"])]
    bot.heard("Passa: `pytest &amp;&amp; ruff check &amp;&amp; git commit`")


def test_a_correction_that_a_model_reads_is_one_tap_from_a_stopped_command(site, model, stopped, codex):
    said = "pô, de novo subindo direto na main, isso nunca"
    unusable = {"type": "never_run", "values": ["a | b"]}
    model.answer = {
        "items": [{"quote": said, "sure": True, "kind": "correction", "rule": "", "checks": [unusable, NO_MAIN]}]
    }
    bot = stopped.start()
    bot.tell(said)
    bot.heard("nunca roda “git push main”")
    assert codex.tries("git push origin main") == ""
    bot.press("enforce")
    assert (codex.tries("git push origin main"), said in codex.told) == ("deny", True)


@pytest.mark.parametrize("holds_for", ["actions", "some_replies"])
def test_the_model_can_be_asked_from_a_receipt_and_never_widens_a_part_to_every_reply(site, model, stopped, holds_for):
    model.answer = {"holds_for": holds_for, "checks": [NO_MAIN, {"type": "emoji"}]}
    bot = stopped.start()
    bot.tell("salva como preferência: nada de push na main, e título sem emoji")
    bot.press("read_for_a_check")
    if holds_for == "actions":
        bot.press("enforce")
    assert checks(site) == ([("never_run", ["git push main"])] if holds_for == "actions" else [])


def test_an_agents_check_is_offered_to_the_owners_once(site, bot):
    server = build_server(Caller(site.workspace, "atlas"))
    asyncio.run(server.call_tool("memory_record", {"kind": "lesson", "text": "Nada na main", "checks": [NO_MAIN]}))
    bot.heard("nunca roda “git push main”", dm(OWNER))
    site.record("lesson", "outra")
    bot.restart()
    assert (checks(site), len(bot.slack.buttons("enforce"))) == ([], 1)
    bot.press("enforce")
    assert checks(site) == [("never_run", ["git push main"])]


def test_a_kept_suggestions_check_is_offered_and_not_turned_on(site, model, stopped):
    def answer(prompt):
        quotes = [{"id": each["id"], "words": each["text"]} for each in prompt["messages"]]
        return {
            "rules": [{"quotes": quotes, "rule": "Nunca dê push na main", "kind": "preference", "checks": [NO_MAIN]}]
        }

    model.answer = answer
    for days in (6, 3):
        thread(stopped.slack, f"na main não, já falei {days} vezes", days)
    bot = stopped.start()
    bot.command("/memory", "aprender")
    bot.press("send_history")
    bot.press("accept")
    bot.heard("nunca roda “git push main”", dm(OWNER))
    assert checks(site) == []


def test_the_form_guesses_no_type_where_it_could_be_the_opposite_and_has_a_spare_check(site, bot):
    bot.tell("salva como preferência: sempre rode `pytest` antes de `git commit`")
    bot.press("enforce_quoted")
    menu, values, _ = [
        block["element"] for block in until(lambda: bot.slack.modals)[-1]["blocks"] if "element" in block
    ]
    assert ("initial_option" in menu, values["initial_value"]) == (False, "pytest\ngit commit")
    bot.fill(type_0="run_first", values_0="pytest", applies_to_0="terminar")
    bot.press("set_check")
    bot.fill(type_1="never_run", values_1="npm")
    assert checks(site) == [("run_first", ["pytest"]), ("never_run", ["npm"])]


def test_what_a_form_added_is_shown_to_its_owner_alone(bot):
    bot.slack.say(f"<@{BOT}> salva como preferência: não mexa nos arquivos sigilosos")
    bot.press("set_check")
    bot.fill(type_0="never_edit", values_0="rh/demissao/**")
    assert bot.heard("rh/demissao")["only_for"] == OWNER
    assert [each for each in bot.slack.said() if "demissao" in shown(each) and "only_for" not in each] == []


def test_an_old_offer_adds_its_check_and_a_card_warns_before_it_ends_one(site, bot):
    server = build_server(Caller(site.workspace, "atlas"))
    asyncio.run(server.call_tool("memory_record", {"kind": "lesson", "text": "Nada na main", "checks": [NO_MAIN]}))
    offer, key = bot.button("enforce"), site.entries()[0].key
    site.cli("enforce", key, "--never-edit", ".env")
    bot.press(offer)
    assert [name for name, _ in checks(site)] == ["never_edit", "never_run"]
    asyncio.run(server.call_tool("memory_update", {"id": key, "text": "Nada direto na main"}))
    bot.heard("Aprovar desliga a conferência")
