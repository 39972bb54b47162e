"""The people, bots and conversations that every sandbox starts with."""

from dataclasses import dataclass

TEAM = "T0SANDBOX1"
OTHER_TEAM = "T0PARTNER1"
APP = "A0ANOTADO1"

OWNER = "U0OWNER001"
MEMBER = "U0MEMBER01"
GUEST = "U0GUEST001"
OUTSIDER = "U0OUTSIDE1"
AGENT = "U0AGENT001"
BOT = "U0ANOTADO1"
AGENT_NAME = "Atlas"

GENERAL = "C0GENERAL1"
DIGEST = "C0DIGEST01"
PRIVATE = "C0PRIVATE1"
SHARED = "C0SHARED01"
UNJOINED = "C0UNJOINED"
ELSEWHERE = "D0ELSEWHER"  # a DM between two people: commands work there, and the bot cannot even see it
GROUP_DM = "C0GROUPDM1"  # its id looks like a channel's, and reading it takes the `mpim` scopes


@dataclass(frozen=True)
class User:
    id: str
    name: str
    real_name: str
    team: str = TEAM
    is_guest: bool = False
    bot_id: str | None = None
    app_id: str | None = None


@dataclass(frozen=True)
class Channel:
    id: str
    name: str
    members: frozenset[str]
    type: str = "channel"  # as in an event's `channel_type`: channel, group, im or mpim
    is_shared: bool = False
    is_archived: bool = False

    @property
    def has_bot(self) -> bool:
        return BOT in self.members


USERS = (
    User(OWNER, "olivia", "Olívia Prado"),
    User(MEMBER, "mateus", "Mateus Reis"),
    User(GUEST, "gabi", "Gabi Lopes", is_guest=True),
    User(OUTSIDER, "xavier", "Xavier Morel", team=OTHER_TEAM),
    User(AGENT, "atlas", AGENT_NAME, bot_id="B0AGENT001", app_id="A0AGENT001"),
    User(BOT, "anotado", "Anotado", bot_id="B0ANOTADO1", app_id=APP),
)


def dm(user: str) -> str:
    """Return the id of the conversation between a person and the bot."""
    return f"D{user[1:]}"


def channels() -> list[Channel]:
    everyone = frozenset(user.id for user in USERS)
    return [
        Channel(GENERAL, "general", everyone),
        Channel(DIGEST, "memory", everyone, "group"),
        Channel(PRIVATE, "leads", everyone, "group"),
        Channel(SHARED, "partners", everyone, is_shared=True),
        Channel(UNJOINED, "random", everyone - {BOT}),
        Channel(ELSEWHERE, "directmessage", frozenset({OWNER, MEMBER}), "im"),
        Channel(GROUP_DM, "mpdm-olivia--mateus--anotado-1", frozenset({OWNER, MEMBER, BOT}), "mpim"),
        *(Channel(dm(user.id), "directmessage", frozenset({user.id, BOT}), "im") for user in USERS if not user.bot_id),
    ]
