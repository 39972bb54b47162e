"""Every button and menu. Its value is the `action_id` in messages already posted, so it never changes."""

from enum import StrEnum
from typing import Literal, Self

Detail = Literal["kind", "saying", "older", "question"]


class Button(StrEnum):
    """A button or menu. Its label is the wording `button.<value>`, and `handlers/clicks.py` names its handler."""

    detail: Detail | None
    """The field of the button's `Target` that it fills, besides `key`."""

    def __new__(cls, action_id: str, detail: Detail | None = None) -> Self:
        button = str.__new__(cls, action_id)
        button._value_, button.detail = action_id, detail
        return button

    # On a proposal
    APPROVE = "approve"
    REJECT = "reject"
    SHOW_CARD = "show_card"
    # On a proposal or an entry. These two open a form.
    EDIT = "edit"
    REASON = "reason"
    # On an entry
    UNDO = "undo", "saying"
    ARCHIVE = "archive"
    KEEP = "keep"
    RENEW = "renew"
    MAKE_PERMANENT = "make_permanent"
    CHANGE_KIND = "change_kind", "kind"
    CHANGE_SCOPE = "change_scope"
    PROMOTE = "promote"
    PROPOSE_DECISION = "propose_decision"
    SHARE = "share"
    CLOSE = "close"
    REOPEN = "reopen"
    WITHDRAW = "withdraw"
    RESTORE = "restore"
    UNDO_CHANGE = "undo_change"
    USE_WORDING = "use_wording"
    # On a grant. The first is a date picker, which has no value, and so carries its target as its suffix.
    LAST_DAY = "last_day_"
    NO_END = "no_end"
    # On a rule's checks. The last three open a form.
    ENFORCE = "enforce"
    STOP_CHECKING = "stop_checking"
    READ_FOR_A_CHECK = "read_for_a_check"
    SET_CHECK = "set_check"
    ENFORCE_QUOTED = "enforce_quoted"
    NOT_A_SLIP = "not_a_slip"
    # On a tool call that waits
    APPROVE_CALL = "approve_call"
    REJECT_CALL = "reject_call"
    # On two entries that look alike, or on a rule beside words that were not saved
    SAME = "same", "older"
    REPLACE = "replace", "older"
    KEEP_BOTH = "keep_both", "older"
    # On the offer of one agent's rules to a new one
    WIDEN = "widen"
    LEAVE = "leave"
    # On suggestions from a history, and on the question whether to send one to a model
    ACCEPT = "accept"
    ACCEPT_INSTEAD = "accept_instead"
    EDIT_SUGGESTION = "edit_suggestion"
    DISMISS_SUGGESTION = "dismiss_suggestion"
    UNDO_SUGGESTION = "undo_suggestion"
    KEEP_ALL = "keep_all"
    MORE_SUGGESTIONS = "more_suggestions"
    SEND_HISTORY = "send_history"
    SEND_NOTHING = "send_nothing"
    # On a question
    AS_KIND = "as_"
    AS_OTHER = "as_other", "kind"
    PICK_MESSAGE = "pick_message"
    PICK_ENTRY = "pick_entry"
    EDIT_UPDATE = "edit_update", "question"
    UNDO_REMOVE = "undo_remove", "question"
    USE_REASON = "use_reason"
    DISMISS = "dismiss"
    # On a request that was not read whole. Each opens a form, and the second is also in the help.
    OPEN_FORM = "open_form"
    NEW_ENTRY = "new_entry"
    OPEN_MINUTES = "open_minutes"
    # Under an answer
    PREVIOUS = "previous"
    NEXT = "next"
    NARROW = "narrow_"
    REPORT = "report_"
    SEE_REST = "see_rest"
    # In the Home tab
    HOME_TAB = "home_tab_"
    HOME_ALL = "home_all_"
    HOME_PREVIOUS = "home_previous"
    HOME_NEXT = "home_next"
    HOME_SEARCH = "home_search"

    @property
    def is_a_family(self) -> bool:
        """Tell whether the button's id takes a suffix, as in `as_lesson` and `as_risk`.

        Slack requires each button in a row to have its own id.
        """
        return self.endswith("_")

    @classmethod
    def of(cls, action_id: str) -> "Button | None":
        exact = (button for button in cls if button == action_id)
        families = (button for button in cls if button.is_a_family and action_id.startswith(button))
        return next(exact, None) or next(families, None)


OPENING_A_FORM = (
    Button.EDIT,
    Button.REASON,
    Button.SET_CHECK,
    Button.ENFORCE_QUOTED,
    Button.OPEN_FORM,
    Button.NEW_ENTRY,
    Button.OPEN_MINUTES,
    Button.EDIT_SUGGESTION,
)
"""The buttons that do nothing until their form is submitted."""
OPENING_A_CHECK = (Button.SET_CHECK, Button.ENFORCE_QUOTED, Button.NOT_A_SLIP)
