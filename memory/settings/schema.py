"""Every setting, with its default."""

import datetime as dt
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)
from pydantic_core import PydanticCustomError

from memory.kinds import FileShape, Kind
from memory.settings.values import (
    CommandPrefix,
    LanguageName,
    ModelOrOff,
    OneOrMany,
    PathName,
    PathNames,
    SourceKind,
    TimeOfDay,
    UserIds,
    WebAddress,
    Weekday,
    ZoneName,
)

VERSION = 1
LONGEST_APP_NAME = 35


class SettingsGroup(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)


class Agent(SettingsGroup):
    name: str
    slack_id: str = ""
    squad: str = ""


class Paths(SettingsGroup):
    """From the vault's root. `{memory}` stands for the memory folder, and `{home}` for the folder that holds it."""

    memory: PathName = "memory"
    decisions: PathName = "00-projeto/decisoes.md"
    risks: PathName = "00-projeto/riscos.md"
    gaps: PathName = "00-projeto/gaps.md"
    dependencies: PathName = "00-projeto/dependencias.md"
    index: PathName = "{memory}/MEMORY.md"
    active_context: PathName = "{memory}/ACTIVE_CONTEXT.md"
    lessons: PathName = "{memory}/context/lessons.md"
    tone: PathName = "{memory}/context/tone-voice.md"
    calibration: PathName = "{memory}/context/people-calibration.md"
    project_map: PathName = "{memory}/context/project-map.md"
    project_context: PathName = "{memory}/context/project-context.md"
    agent_decisions: PathName = "{memory}/context/{agent}-decisions.md"
    rules_in_force: PathName = "{memory}/context/rules.md"
    rules: PathName = "{memory}/rules"
    corrections: PathName = "{memory}/feedback/corrections.json"
    preferences: PathName = "{memory}/feedback/preferences.json"
    escalations: PathName = "{memory}/feedback/escalations.json"
    sessions: PathName = "{memory}/sessions"
    integrations: PathName = "{memory}/integrations"
    logs: PathName = "{memory}/logs"
    archive: PathName = "{memory}/archive"
    outputs: PathName = "outputs"
    state: PathName = ".anotado"
    identity: PathNames = (
        "{home}/system-prompt.md",
        "{home}/operating-model.md",
        "{home}/security-guardrails.md",
        "{home}/MEMORY-CONTRACT.md",
    )
    people: PathNames = ("06-directory",)
    architecture: PathNames = ("03-arquitetura", "05-arquitetura-empresarial")
    work_streams: PathNames = ()
    meetings: PathNames = ("**/meetings", "**/reunioes", "**/reunions")
    always_loaded: PathNames = ("{memory}/context/project-map.md",)
    rule_blocks: PathNames = ()
    team: PathName | None = None


class MemorySource(SettingsGroup):
    """A file, a folder or a pattern that is read besides those of `paths`. Naming one of those gives it a shape."""

    path: PathName
    kind: SourceKind
    shape: FileShape = ""


class EvolveSettings(SettingsGroup):
    """When entries are promoted, and to which files. A file that is left out is the one that `paths` gives."""

    repeats: Annotated[int, Field(ge=2)] = 2
    most_lines: PositiveInt = 300
    preference: PathName | None = None
    person: PathName | None = None
    domain: PathName | None = None
    quality: PathName | None = None
    process: PathName | None = None


class Retention(SettingsGroup):
    session_days: NonNegativeInt = 90
    sessions_kept: NonNegativeInt = 20
    restored_days: PositiveInt = 30
    consolidate_at: PositiveInt = 5
    log_days: PositiveInt = 14
    lesson_days: PositiveInt = 90
    lesson_grace_days: PositiveInt = 14
    active_lines: PositiveInt = 150
    active_decision_days: PositiveInt = 30
    active_sessions: PositiveInt = 5


class Tools(SettingsGroup):
    seconds: PositiveFloat = 60
    output_bytes: PositiveInt = 64_000


class Git(SettingsGroup):
    commit: bool = True
    sync_minutes: NonNegativeFloat = 0
    enclosing: bool = False
    """Whether a repository that merely contains the vault counts. It may be a project's code, or a home folder."""
    people: bool = False
    """Whether notes on people are committed, and quoted in `rules.md`, as other entries are."""


class Reader(SettingsGroup):
    """A model that reads what the grammar is not sure of. With no `url` it is Anthropic's, and with no `model` off."""

    model: str = ""
    url: WebAddress = ""
    seconds: PositiveFloat = 15
    daily_cap: PositiveInt = 300
    rules: NonNegativeInt = 100

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        # Guessing would send somebody's key and words to the wrong company.
        if bool(self.url) != bool(self.model) and not self.model.startswith("claude"):
            raise PydanticCustomError("anotado_reader", "a model without its url, or a url without a model")
        return self


class Settings(SettingsGroup):
    version: int = VERSION
    owners: UserIds = ()
    channel: str = ""
    language: LanguageName = "pt"
    timezone: ZoneName = "UTC"
    digest_time: TimeOfDay = dt.time(9)
    app_name: Annotated[str, Field(min_length=1, max_length=LONGEST_APP_NAME)] = "Anotado"
    command_prefix: CommandPrefix = ""
    agents: Annotated[tuple[Agent, ...], OneOrMany] = ()
    reactions: dict[str, Kind] = {
        "pencil2": Kind.CORRECTION,
        "brain": Kind.LESSON,
        "bookmark": Kind.PREFERENCE,
        "raised_hand": Kind.ESCALATION,
        "scales": Kind.DECISION,
    }
    agent_reactions: dict[str, Kind] = {"x": Kind.CORRECTION, "-1": Kind.CORRECTION}
    phrases: dict[Kind | Literal["ignore"], Annotated[tuple[str, ...], OneOrMany]] = {}
    pending_per_member: PositiveInt = 20
    catch_up_days: PositiveInt = 7
    context_budget: Annotated[int, Field(ge=1000)] = 24_000
    marked_wrong_days: PositiveInt = 14
    semantic: bool = False
    semantic_model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    semantic_reranker: ModelOrOff = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
    semantic_cutoff: Annotated[float, Field(ge=0, le=1)] = 0.45
    unread_days: PositiveInt = 30
    due_soon_days: NonNegativeInt = 7
    weekly_reports: Weekday = None
    idle_days: PositiveInt = 14
    slow_approval_days: PositiveInt = 3
    missed_maintenance_days: PositiveInt = 2
    questions_per_day: NonNegativeInt = 8
    reader: Reader = Reader()
    git: Git = Git()
    tools: Tools = Tools()
    retention: Retention = Retention()
    evolve: EvolveSettings = EvolveSettings()
    paths: Paths = Paths()
    sources: Annotated[tuple[MemorySource, ...], OneOrMany] = ()

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    def agent(self, name_or_id: str) -> Agent | None:
        wanted = name_or_id.casefold()
        return next((a for a in self.agents if wanted and wanted in (a.name.casefold(), a.slack_id.casefold())), None)
