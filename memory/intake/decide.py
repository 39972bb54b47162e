"""Decide what comes of an ask. Code parses, a model interprets, and a person decides whatever is left in doubt."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from memory.asks import Ask, ToAnswer, ToChange, ToList, ToRefile, ToSave, ToUndo
from memory.kinds import Kind, Verdict

HowMany = Literal["none", "one", "several"]


class Decision(Enum):
    DO = auto()
    """Make the change, within the asker's rights. A register's entry still waits for an owner."""
    CARD = auto()
    """Show the change, and make it only at a tap, whatever the asker's rights."""
    ANSWER = auto()
    FORM = auto()
    """Write nothing, and offer a form that is filled with what was understood."""
    WHICH_KIND = auto()
    WHICH_ENTRY = auto()
    WHICH_MESSAGE = auto()
    SHOW_THE_RULE = auto()
    """Show the words beside the rule that they may repeat, replace or withdraw."""
    SHOW_THE_LAST = auto()
    """Show the entry that they saved last, with the buttons that mend it."""
    NOTHING = auto()


@dataclass(frozen=True)
class Situation:
    """What a front end has found out about an ask. The defaults are those of a button, a form or a command."""

    overheard: bool = False
    """The words were said to an agent, and need not be for Anotado."""
    entries: HowMany = "one"
    """How many entries it may be about."""
    messages: HowMany = "none"
    """How many earlier messages "this" may mean."""
    in_a_thread: bool = False
    follows_a_save: bool = False
    """They saved something here a moment ago, and have been shown no other message since."""


def decide(ask: Ask, situation: Situation) -> Decision:
    match ask:
        case ToList() | ToAnswer():
            return Decision.NOTHING if situation.overheard else Decision.ANSWER
        case ToSave():
            return _on_pointing(ask, situation) or _on_saving(ask)
        case ToChange() if situation.entries != "one":
            return Decision.NOTHING if situation.overheard and situation.entries == "none" else Decision.WHICH_ENTRY
        case ToChange() if ask.unread:
            return Decision.FORM
        case ToUndo() if situation.entries != "one":
            return Decision.CARD
        case ToChange() | ToRefile() | ToUndo():
            return Decision.CARD if ask.by == "model" else Decision.DO


def _on_pointing(ask: ToSave, situation: Situation) -> Decision | None:
    """Decide on words that stand for others. Return None if they are themselves what is to be saved."""
    # With no agent's answer to correct, "corrige: é 200" corrects what was just saved.
    corrects = ask.kind is Kind.CORRECTION and ask.by == "grammar" and not (ask.explicit or situation.overheard)
    if situation.follows_a_save and (corrects or ask.points == "at_something"):
        return Decision.SHOW_THE_LAST
    if ask.points and (ask.points != "perhaps" or situation.in_a_thread):
        return Decision.WHICH_MESSAGE if ask.explicit and situation.messages != "none" else Decision.FORM
    if not (ask.words or ask.about.text):
        return Decision.FORM if situation.messages == "none" else Decision.WHICH_MESSAGE
    return None


def _on_saving(ask: ToSave) -> Decision:
    if ask.unread:
        return Decision.FORM
    is_a_models = ask.by == "model"
    if is_a_models and ask.relation != "new":
        return Decision.SHOW_THE_RULE
    if not (ask.sure and ask.kind) or (is_a_models and ask.verdict is Verdict.AUTHORIZE):
        return Decision.WHICH_KIND
    # A model may save a rule only in the words that the person typed now, and with all of their meaning.
    return Decision.CARD if is_a_models and (ask.message is not None or ask.may_be_half) else Decision.DO
