"""Which of the story's steps and of the suggestions a person has tried. It is kept here, so it outlasts a reload."""

from itertools import pairwise

from bot.sandbox.page.script import PageAction, Suggestion


class DemoProgress:
    def __init__(self, story: list[Suggestion], suggestions: list[Suggestion]) -> None:
        self.story = story
        self.suggestions = suggestions
        self._tried: set[str] = set()

    def tried(self) -> list[str]:
        """List the keys of all that has been tried."""
        return [each.key for each in (*self.story, *self.suggestions) if each.key in self._tried]

    def note(self, action: PageAction, latest_answer: str) -> None:
        """Count an action that went through, whether it was chosen from the lists or done by hand in the chat.

        `latest_answer` is the `ts` of the agent's latest answer.
        """
        if action.suggestion:
            self._tried.add(action.suggestion)
            return
        for each in (*self._steps_within_reach(), *self.suggestions):
            if each.key not in self._tried and _is_done_by_hand(each.action, action, latest_answer):
                self._tried.add(each.key)
                return

    def _steps_within_reach(self) -> list[Suggestion]:
        """List the steps that can be done by hand now: the first, and any that follows a step which was tried.

        A button that the story presses only once counts at any time. Approve comes twice, and is on other cards too.
        """
        pressed = [step.action.name for step in self.story if step.action.do == "press"]
        later = pairwise(self.story)
        return self.story[:1] + [
            step for before, step in later if before.key in self._tried or pressed.count(step.action.name) == 1
        ]


def _is_done_by_hand(suggested: PageAction, done: PageAction, latest_answer: str) -> bool:
    """Return whether `done` amounts to `suggested`. A reply to the agent may be in the person's own words."""
    if done.user != suggested.user:
        return False
    if suggested.do == "press":
        return (done.do, done.name) == ("use", suggested.name)
    if suggested.on_answer:
        return (done.do, done.name, done.ts) == (suggested.do, suggested.name, latest_answer)
    return (done.do, done.text.strip()) == (suggested.do, suggested.text)
