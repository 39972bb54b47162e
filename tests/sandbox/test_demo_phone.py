"""The demo's page on a phone, with a long story, and before the bot has connected."""

import pytest
from playwright.sync_api import expect

from bot.locales import wording
from bot.manifest import build_manifest
from bot.sandbox.bot_process import BotProcess
from bot.sandbox.page.routes import DemoPage
from bot.sandbox.page.script import load_script
from bot.sandbox.sandbox import Sandbox

LARGE, SMALL = (
    {"viewport": {"width": width, "height": height}, "is_mobile": True, "has_touch": True}
    for width, height in ((390, 844), (360, 640))
)
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
WHOLE = 0.98  # of an element's area, since an edge may fall between two pixels


@pytest.fixture
def screen():
    return SMALL


@pytest.fixture
def language():
    return "en"


@pytest.fixture
def script(language, monkeypatch):
    script = load_script(language)
    monkeypatch.setattr("bot.sandbox.page.routes.load_script", lambda language: script)
    return script


@pytest.fixture
def long_story(script):
    script["story"] = [{"title": "Atlas gets it wrong again", "about": "Once more " * 6, "do": "err"}] * 11


@pytest.fixture
def slack():
    sandbox = Sandbox(build_manifest())
    yield sandbox
    sandbox.stop()


@pytest.fixture
def bot(slack, script, language, page, tmp_path):
    """The real bot, not yet started, with the page already open."""
    bot = BotProcess(tmp_path, slack.environment)
    slack.start(DemoPage(slack, bot, language).routes())
    page.goto(slack.url)
    expect(page.locator("article")).to_have_count(2)
    yield bot
    bot.stop()


def assert_fits(page):
    size = page.evaluate(
        "({width: document.documentElement.scrollWidth, height: document.documentElement.scrollHeight})"
    )
    assert size == page.viewport_size
    for pane in page.locator("#messages, #home, #files, #file, .side, dialog").all():
        assert pane.evaluate("pane => pane.scrollWidth <= pane.clientWidth")


def choose(page, name):
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("button", name=name, exact=True).tap()


@pytest.mark.parametrize("screen", [LARGE, SMALL], ids=["large", "small"])
@pytest.mark.parametrize("language", ["pt", "en", "fr"])
def test_the_chat_is_the_screen(page, bot, script):
    assert page.locator(".top").bounding_box()["height"] <= 56
    assert page.locator("#messages").bounding_box()["height"] >= 0.65 * page.viewport_size["height"]
    for selector in ("#composer", "#story [aria-current]", "#people", "#date", "#model", "#show-menu", "#show-vault"):
        expect(page.locator(selector)).to_be_in_viewport(ratio=WHOLE)
    expect(page.get_by_text(script["wording"]["not_slack"])).to_be_in_viewport(ratio=WHOLE)
    assert_fits(page)


@pytest.mark.parametrize("screen", [SMALL, DESKTOP], ids=["phone", "desktop"])
def test_the_next_step_of_a_long_story_comes_into_view(long_story, page, bot):
    bot.start("en")
    step = page.locator("#story [aria-current]")
    for number in range(1, 12):
        expect(step.locator(".step")).to_have_text(str(number))
        expect(step).to_be_in_viewport(ratio=WHOLE)
        step.click()
        expect(page.locator("article").nth(2 * number + 1)).to_be_in_viewport(ratio=WHOLE)
    expect(page.locator("#composer")).to_be_in_viewport(ratio=WHOLE)
    assert_fits(page)


@pytest.mark.parametrize("language", ["pt", "en", "fr"])
def test_the_whole_story_is_told_by_tapping_each_step(page, bot, script, language):
    say, chat, dialog = wording(language), page.get_by_role("log"), page.get_by_role("dialog")
    bot.start(language)

    def step(*shown, within=chat):
        page.locator("#story [aria-current]").tap()
        for text in shown:
            expect(within).to_contain_text(text)
        if within is dialog:
            dialog.get_by_role("button").tap()

    step("corrections.json")
    step("anotado context", within=dialog)
    step("20")
    step(say("button.same"))
    step(say("relapse.loaded", count=1))
    step(say("button.change_check"))
    step("anotado check", "“g", within=dialog)
    expect(chat).to_contain_text(script["slip"]["answer"])
    step(say("button.enforce_quoted"))
    page.locator("#story [aria-current]").tap()
    dialog.get_by_role("button", name=say("form.save")).tap()
    expect(chat).to_contain_text("cd app &&")
    step("4417", "Anotado", within=dialog)
    expect(chat).to_contain_text(say("call.once"))
    step()
    expect(chat).not_to_contain_text(say("call.once"))
    step(script["command"]["done"].partition("`")[0])
    step(say("button.approve"))
    step("R-001")
    step("→")
    step()
    expect(chat.get_by_role("button", name=say("button.approve"))).to_have_count(0)
    step(say("progress.week", checked=4, sent_back=1, got_through=0, said_again=1).replace("*", ""))
    step(*(say("suggestion.times", count=count) for count in (4, 3, 1)))
    step(say("suggestion.outcome.saved", id="").partition(",")[0])
    expect(page.locator("#story .tried")).to_have_count(len(script["story"]))
    assert_fits(page)


def test_a_step_taken_before_the_bot_connects_waits_for_it(page, bot):
    step = page.locator("#story button").first
    step.tap()
    expect(page.locator("#notice")).to_contain_text("Waiting for the bot")
    expect(step).not_to_have_class("tried")
    bot.start("en")
    expect(page.locator("article.reply").last).to_contain_text("corrections.json")
    expect(step).to_have_class("tried")
    expect(page.locator("#notice")).to_be_hidden()


def test_a_waiting_step_is_not_ticked_when_the_demo_stops(page, bot):
    step = page.locator("#story button").first
    step.tap()
    expect(page.locator("#notice")).to_contain_text("Waiting for the bot")
    page.context.set_offline(True)
    expect(page.locator("#notice")).to_contain_text("The demo has stopped")
    expect(step).not_to_have_attribute("aria-busy", "true")
    expect(step).not_to_have_class("tried")


def test_everything_is_within_reach_of_a_finger(page, bot):
    chat, form, home = page.get_by_role("log"), page.get_by_role("dialog"), page.locator("#home")
    bot.start("en")

    choose(page, "Propose a decision")
    approve = chat.get_by_role("button", name="Approve")
    expect(approve).to_be_in_viewport(ratio=WHOLE)
    assert approve.bounding_box()["height"] >= 40
    approve.tap()
    expect(approve).to_have_count(0)

    page.locator("#show-vault").tap()
    page.locator("#files").get_by_role("button", name="decisoes.md").tap()
    expect(page.locator("#file .fresh", has_text="store credit").first).to_be_in_viewport()
    assert_fits(page)
    page.locator("#show-vault").tap()

    chat.get_by_role("button", name="Save to memory").first.tap()
    save = form.get_by_role("button", name="Save")
    expect(save).to_be_in_viewport(ratio=WHOLE)
    assert_fits(page)
    save.tap()
    expect(form).to_be_hidden()

    choose(page, "Home")
    home.get_by_role("button", name="Recent").tap()
    expect(home).to_contain_text("store credit")
    assert_fits(page)

    choose(page, "Post the digest")
    expect(page.locator("#place-name")).to_have_text("#memory")
    expect(chat.locator("article")).to_be_in_viewport()
    expect(page.locator("#composer")).to_be_in_viewport(ratio=WHOLE)
    assert_fits(page)


def test_the_member_is_never_shown_the_digest_channel(page, bot):
    choose(page, "memory")
    page.get_by_role("button", name="Mateus").tap()
    expect(page.locator("#place-name")).to_have_text("#general")
    expect(page.locator("#places")).not_to_contain_text("memory")
    choose(page, "Post the digest")
    expect(page.locator("#people [aria-pressed=true]")).to_contain_text("Olívia")
