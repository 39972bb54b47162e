"""The whole demo as a person meets it: the command, the real bot, and the page in a real browser."""

import datetime as dt
import os
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.fake_model import FakeModel, lasting

MARKUP = "Never trust <img src=x onerror=alert(1)> & friends"


@pytest.fixture
def model(monkeypatch):
    """A model that the environment sets. A test must ask for it before `demo`."""
    fake = FakeModel()
    monkeypatch.setenv("ANOTADO_READER__MODEL", "tiny")
    monkeypatch.setenv("ANOTADO_READER__URL", f"{fake.url}/v1")
    monkeypatch.setenv("ANOTADO_READER_KEY", "a-key")
    yield fake
    fake.close()


@pytest.fixture
def demo(tmp_path):
    command = [sys.executable, "-m", "bot", "demo", "--no-open", "--port", "0", "--language", "en"]
    environment = os.environ | {"TMPDIR": str(tmp_path), "PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        yield process
        process.terminate()


def address_of(demo):
    for line in demo.stdout:
        if found := re.search(r"http://127\.0\.0\.1:\d+/", line):
            return found[0]
    pytest.fail("The demo ended without giving its address.")


def write(page, text):
    page.locator("#draft").fill(text)
    page.keyboard.press("Enter")


def become(page, name):
    page.locator("#people").get_by_role("button", name=name).click()


def test_a_visit_from_the_wrong_answer_to_the_digest(page, demo, tmp_path):
    complaints = []
    page.on("pageerror", lambda error: complaints.append(str(error)))
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    chat, file, form = page.get_by_role("log"), page.locator("#file"), page.get_by_role("dialog")
    new_lines, home = file.locator(".fresh"), page.locator("#home")
    answer = chat.locator("article").nth(1)

    def press(name, within=page):
        within.get_by_role("button", name=name).last.click()

    def send(text):
        write(page, text)

    page.goto(address_of(demo))
    expect(page.get_by_text("This is not Slack.")).to_be_visible()
    expect(answer).to_contain_text("30 days")

    # A reply in the agent's thread is a correction.
    press("Reply in thread", answer)
    send('That is wrong, never say "guaranteed".')
    expect(new_lines.filter(has_text="never say")).to_be_visible()
    expect(chat.locator("article.reply").last).to_contain_text("corrections.json")
    page.keyboard.press("Escape")

    # The agent loads it and errs again; other words are shown beside the rule, and count as a relapse.
    press("Atlas loads the memory")
    expect(form).to_contain_text("$ anotado context --agent Atlas")
    expect(form).to_contain_text("never say")
    press("Close", form)
    press("Atlas gets it wrong again")
    expect(chat).to_contain_text("20 days ago")
    press("Repeat the correction")
    expect(chat.locator("article.reply").last).to_contain_text("Is this about a rule")
    press("Say that it is the same")
    expect(chat.locator("article.reply").last).to_contain_text("A relapse: an agent loaded this rule once")
    press("Promote", chat)
    expect(page.locator("#file-name")).to_have_text("memory/context/project-context.md")
    expect(new_lines.filter(has_text="never say")).to_be_visible()

    # A command with no text opens a form. Markup stays text, and Undo takes the lesson out again.
    send("/lesson")
    form.get_by_role("textbox").fill(MARKUP)
    press("Save", form)
    expect(file).to_contain_text("Never trust")
    receipt = chat.locator("article.ephemeral", has_text=MARKUP)
    expect(receipt).to_be_visible()
    expect(page.locator("img[src=x]")).to_have_count(0)
    press("Undo", receipt)
    expect(file).not_to_contain_text("Never trust")

    # A reaction and the shortcut both reach a message.
    press("Add a reaction", answer)
    press("lesson", form)
    expect(new_lines.filter(has_text="The policy gives her")).to_be_visible()
    press("Save to memory", answer)
    form.get_by_role("combobox").select_option("preference")
    form.get_by_role("textbox").fill("Name the policy that you quote")
    press("Save", form)
    expect(new_lines.filter(has_text="Name the policy")).to_be_visible()

    # A member sees the card but not the owner's private receipts, and cannot approve.
    press("Propose a decision")
    expect(chat.get_by_role("button", name="Approve")).to_be_visible()
    press("Mateus")
    expect(chat.locator("article.ephemeral")).to_have_count(0)
    press("Approve", chat)
    expect(chat.locator("article.ephemeral")).to_contain_text("owner")
    press("Olívia")
    press("Approve", chat)
    expect(page.locator("#file-name")).to_have_text("00-projeto/decisoes.md")
    expect(new_lines.filter(has_text="store credit")).to_be_visible()

    # A change of mind is shown beside what it contradicts.
    press("State a preference in a DM")
    expect(chat).to_contain_text("preferences.json")
    press("Change your mind")
    press("Replace the earlier one", chat)
    expect(file).not_to_contain_text("with attachments")

    # Minutes become a card each, and a risk is then asked about and closed.
    press("Paste some minutes")
    press(
        "Approve", chat.locator("article", has=page.get_by_role("button", name="Approve"), has_text="may strike").last
    )
    expect(new_lines.filter(has_text="| The carrier may strike | Bia | high |")).to_be_visible()
    press("Ask how the risks stand")
    expect(chat).to_contain_text("Open risks: 1")
    chat.get_by_title("Close…").select_option(index=1)
    expect(chat).to_contain_text("Status: open → closed")
    press("Approve", chat)
    expect(file).to_contain_text("| closed |")

    # The Home tab pages, searches, edits and undoes.
    press("Atlas files 12 lessons")
    expect(home).to_contain_text("Entries that agents wrote or inferred: 12")
    expect(home).to_contain_text("Relapses · 0")
    press("Recent", home)
    press("Next", home)
    expect(home).to_contain_text("Page 2 of 2")
    home.get_by_role("textbox").fill("coupon")
    page.keyboard.press("Enter")
    expect(home).to_contain_text("Results")
    press("Edit", home)
    form.get_by_role("textbox").first.fill("One coupon to an order")
    press("Save", form)
    expect(home).to_contain_text("One coupon to an order")
    press("Undo", home)
    press("Remove the entry", form)
    expect(home).to_contain_text("Undone by")
    press("Mateus")
    expect(home).to_contain_text("How to use Anotado")
    press("Olívia")

    press("Post the digest")
    expect(page.locator("#place-name")).to_have_text("#memory")
    expect(chat).to_contain_text("never say")
    assert complaints == []

    demo.terminate()
    assert demo.wait() == 0
    assert list(tmp_path.iterdir()) == []
    expect(page.get_by_role("status")).to_have_text("The demo has stopped")


def test_a_quick_second_message_does_not_overtake_a_slow_first_one(page, demo):
    page.goto(address_of(demo))
    chat = page.get_by_role("log")
    expect(chat).to_contain_text("30 days")
    page.evaluate("""() => {
        const send = window.fetch;
        window.fetch = async (url, options) => {
            if (options?.body?.includes("sent first")) await new Promise((go) => setTimeout(go, 1000));
            return send(url, options);
        };
    }""")

    for text in ("sent first", "sent second"):
        page.locator("#draft").fill(text)
        page.keyboard.press("Enter")

    sent = chat.locator("article", has_text=re.compile("sent (first|second)"))
    expect(sent).to_have_count(2)
    assert "sent first" in sent.first.inner_text()


def test_the_steps_follow_what_is_done_in_the_chat_and_outlast_a_reload(page, demo):
    page.goto(address_of(demo))
    chat, story = page.get_by_role("log"), page.locator("#story")
    next_step, tried = story.locator("[aria-current]"), story.locator(".tried strong")

    chat.locator("article").nth(1).get_by_role("button", name="Reply in thread").click()
    page.locator("#draft").fill('Wrong, never say "guaranteed".')
    page.keyboard.press("Enter")
    expect(next_step).to_contain_text("Atlas loads the memory")

    story.get_by_role("button", name="Report a risk").click()
    expect(next_step).to_contain_text("Approve it")
    chat.get_by_role("button", name="Approve").click()
    expect(next_step).to_contain_text("Close the risk")
    page.get_by_role("button", name="Save a lesson").click()
    expect(page.locator("#suggestions .tried")).to_have_count(1)

    page.reload()
    expect(tried).to_have_text(["Correct the agent", "Report a risk", "Approve it"])
    expect(next_step).to_contain_text("Close the risk")
    expect(page.locator("#suggestions .tried")).to_contain_text("Save a lesson")


def test_words_put_in_the_agents_mouth_can_be_corrected(page, demo):
    page.goto(address_of(demo))
    chat, file = page.get_by_role("log"), page.locator("#file")
    assert "No model is reading" in demo.stdout.readline()
    expect(page.locator("#model")).to_contain_text("No model is reading")

    become(page, "Atlas")
    expect(page.locator("#places button")).to_have_text(["general", "leads", "random"])
    write(page, "We ship to the Moon.")
    chat.locator("article", has_text="the Moon").get_by_role("button", name="Reply in thread").click()
    write(page, "And to Mars, for free.")
    expect(chat.locator("article.reply", has_text="Mars").locator("header")).to_contain_text("Atlas")

    become(page, "Olívia")
    write(page, "That is wrong, we only ship within Brazil.")
    expect(file).to_contain_text("only ship within Brazil")
    expect(file).to_contain_text("And to Mars")


def test_the_bot_runs_on_the_date_that_the_page_shows(page, demo, tmp_path):
    page.goto(address_of(demo))
    chat, date, today = page.get_by_role("log"), page.locator("#date"), dt.datetime.now().astimezone().date()

    def after(days):
        return today + dt.timedelta(days)

    def move(button, days):
        date.click()
        page.get_by_label("Date", exact=True).fill(str(after(days)))
        page.get_by_role("button", name=button).click()
        expect(date).to_have_text(f"{after(days):%b} {after(days).day}, {after(days).year}")

    def loaded():
        page.get_by_role("button", name="Atlas loads the memory").click()
        printed = page.locator("pre.terminal").inner_text()
        page.get_by_role("dialog").get_by_role("button", name="Close").click()
        return printed

    write(page, f"@anotado risk: The carrier may strike. Due: {after(3)}")
    chat.get_by_role("button", name="Approve").click()
    expect(page.locator("#file")).to_contain_text("R-001")
    write(page, f"@anotado save as a preference: offer free shipping until {after(5)}")
    expect(page.locator("#file")).to_contain_text(f'"until": "{after(5)}"')

    move("+1 day", 1)
    assert "free shipping" in loaded()
    move("+1 week", 8)
    assert "free shipping" not in loaded()
    page.get_by_role("button", name="Post the digest").click()
    expect(chat).to_contain_text(re.compile("overdue.*The carrier may strike", re.IGNORECASE | re.DOTALL))

    move("Go to this date", 400)
    page.locator("#places").get_by_role("button", name="general").click()
    write(page, "@anotado save as a lesson: Count the boxes twice")
    expect(page.locator("#file .fresh", has_text="Count the boxes")).to_contain_text(str(after(400)))

    demo.terminate()
    assert demo.wait() == 0
    assert list(tmp_path.iterdir()) == []


def test_a_model_in_the_environment_reads_and_the_visitor_is_told(page, model, demo):
    model.answer = lasting(rule="The fiscal year starts in July")
    page.goto(address_of(demo))
    assert "The model tiny is reading" in demo.stdout.readline()
    expect(page.locator("#model")).to_have_text("The model tiny is reading: messages are sent to it.")

    page.get_by_role("log").locator("article").nth(1).get_by_role("button", name="Reply in thread").click()
    write(page, "Our fiscal year starts in July")
    expect(page.locator("#file")).to_contain_text("fiscal year starts in July")
    _, headers, request = model.requests[0]
    assert (headers["authorization"], request["model"]) == ("Bearer a-key", "tiny")
