"""What comes of an ask, by who read it and what is left in doubt."""

import pytest

from memory.asks import EntryReference, ToChange, ToList, ToRefile, ToSave, ToUndo
from memory.intake.decide import Decision, Situation, decide
from memory.kinds import Kind

LESSON = {"kind": Kind.LESSON, "words": "citar a fonte"}
ROW = {"meant": EntryReference("R-001")}


@pytest.mark.parametrize(
    ("ask", "situation", "decision"),
    [
        (ToSave(**LESSON), {}, "DO"),
        (ToSave(**LESSON, by="model"), {}, "DO"),
        (ToSave(**LESSON, by="model", message=0), {}, "CARD"),
        (ToSave(**LESSON, by="model", relation="repeats", rule="L-1"), {}, "SHOW_THE_RULE"),
        (ToSave(**LESSON, by="grammar", sure=False), {}, "WHICH_KIND"),
        (ToSave(**LESSON, by="grammar", unread="e fecha"), {}, "FORM"),
        (ToSave(**LESSON, points="perhaps"), {"messages": "several"}, "DO"),
        (ToSave(**LESSON, points="perhaps"), {"messages": "several", "in_a_thread": True}, "WHICH_MESSAGE"),
        (ToSave(**LESSON, points="at_a_message"), {"follows_a_save": True}, "FORM"),
        (ToSave(**LESSON, points="at_something"), {"follows_a_save": True}, "SHOW_THE_LAST"),
        (ToSave(kind=Kind.LESSON, words=""), {}, "FORM"),
        (ToChange(**ROW, by="grammar"), {}, "DO"),
        (ToChange(**ROW, by="grammar", unread="e avisa"), {}, "FORM"),
        (ToChange(**ROW), {"entries": "none"}, "WHICH_ENTRY"),
        (ToChange(**ROW), {"entries": "none", "overheard": True}, "NOTHING"),
        (ToUndo(by="grammar"), {"entries": "several"}, "CARD"),
        (ToList(), {}, "ANSWER"),
        (ToList(), {"overheard": True}, "NOTHING"),
    ],
)
def test_the_decision(ask, situation, decision):
    assert decide(ask, Situation(**situation)) is Decision[decision]


@pytest.mark.parametrize("ask", [ToChange(**ROW), ToRefile(now=Kind.RISK), ToUndo()])
def test_a_model_changes_nothing_that_is_there(ask):
    assert decide(ask.model_copy(update={"by": "model"}), Situation()) is Decision.CARD
