"""What a person reads in Slack has one style of date, and sends nobody to a terminal."""

import datetime as dt
import re

import pytest

from bot.cli.app import build_app
from bot.locales import day, describe, wording
from bot.locales.changes import change_lines
from bot.slack.wiring import SlackServices
from memory.errors import AnotadoError
from memory.findings import Finding
from memory.kinds import Kind
from memory.models import Entry
from memory.settings import Settings
from memory.wording import file_wording
from tests.notes import ago
from tests.support import RISKS, visible

LANGUAGES = ["pt", "en", "fr"]
ISO = r"\d{4}-\d\d-\d\d"
SLASHED = r"\d\d/\d\d/\d{4}"


def slack_words(site, slack, language):
    site.configure(language=language)
    return SlackServices(site.workspace, slack.environment()).render.words


@pytest.mark.parametrize(
    ("language", "in_the_file", "wanted", "unwanted"),
    [("pt", "%Y-%m-%d", SLASHED, ISO), ("fr", "%Y-%m-%d", SLASHED, ISO), ("en", "%d/%m/%Y", ISO, SLASHED)],
)
def test_dates_come_in_the_languages_style_whatever_the_files(site, stopped, language, in_the_file, wanted, unwanted):
    site.configure(language=language)
    due = ago(site, 13).strftime(in_the_file)
    site.write(RISKS, f"| ID | Risco | Prazo | Status |\n|---|---|---|---|\n| R-001 | Greve | {due} | aberto |\n")
    site.workspace.hook_marks.note_failure("codex", AnotadoError("hook_input"))
    bot = stopped.start()
    for command in ("list", "health", "report weekly-brief", "report governance-audit"):
        bot.command("/memory", command)
    bot.tell("risco: o guindaste pode falhar. Prazo: 25/01/2031")
    bot.tell("muda o prazo do R-001 para 26/01/2031")
    bot.press("approve")
    bot.command("/memory", "why R-001")
    for message in bot.slack.said():
        # A card also quotes, in a code block, the very line that it would write.
        assert re.findall(unwanted, re.sub("(?s)```.*?```", "", visible(message))) == [], visible(message)
    assert re.search(rf"codex.* {wanted} \d\d:\d\d", bot.everything())
    assert len(re.findall(wanted, bot.everything())) >= 10
    assert dt.date(2031, 1, 26).strftime(in_the_file) in site.read(RISKS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_report_and_a_message_spell_a_date_alike(language):
    date = dt.date(2031, 1, 26)
    assert day(wording(language), date) == date.strftime(file_wording(language)("report.date_format"))


@pytest.mark.parametrize(
    ("before", "read_as", "after", "line"),
    [
        ("12/20/2030", dt.date(2030, 12, 20), "01/25/2031", "Due: 2030-12-20 → 2031-01-25"),
        ("03/04/2030", dt.date(2030, 3, 4), "5 May 2030", "Due: 2030-03-04 → 2030-05-05"),
        ("12/20/2030", dt.date(2030, 12, 20), "01/05/2031", "Due: 12/20/2030 → 01/05/2031"),
        ("after the audit", None, "notes/20-12-2030.md", "Due: after the audit → notes/20-12-2030.md"),
    ],
)
def test_a_date_is_respelled_only_when_it_is_sure_which_day_it_is(before, read_as, after, line):
    old, new = (Entry("k", Kind.RISK, "Strike", details=(("Due", due),), due=read_as) for due in (before, after))
    assert change_lines(wording("en"), old, new) == [line]


def test_an_unknown_id_is_answered_with_what_to_do_in_slack(bot, site):
    bot.command("/memory", "undo L-abcdef12")
    assert "`/memory list`" in visible(bot.heard("Nenhuma entrada"))
    assert "`anotado list`" in site.cli("undo", "L-abcdef12", status=1).stderr


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_problem_names_a_terminal_command_without_saying_whom_to_ask(site, slack, language):
    words = slack_words(site, slack, language)
    ours = {command.name or command.callback.__name__ for command in build_app().registered_commands}
    command = re.compile(rf"`(?:{'|'.join(ours - set(Settings.model_fields))})[` ]|`(?:anotado|git|chmod) | --[a-z]")
    texts = {
        key: words(key, **dict.fromkeys(re.findall(r"{(\w+)}", template), "X"))
        for key, template in words.templates.items()
        if key.startswith(("error.", "health.", "in_slack."))
    }
    naming = {key: text for key, text in texts.items() if command.search(text)}
    assert "error.git_failed" in naming
    assert [key for key, text in naming.items() if not text.endswith(words("in_slack.operator"))] == []


def test_a_finding_says_once_whom_to_ask(site, slack):
    words = slack_words(site, slack, "en")
    finding = Finding("warn", "sync_delayed", cause=AnotadoError("git_no_remote", path="vault"))
    assert describe(words, finding, "in_slack").count("Tell whoever runs Anotado") == 1
