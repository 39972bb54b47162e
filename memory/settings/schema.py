"""Declare every setting, with its default and its description.

The docstrings are also the manual's reference: run `make docs` after changing one.
"""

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
    Channels,
    CommandPrefix,
    Day,
    IdsOrMappings,
    LanguageName,
    ModelOrOff,
    Names,
    OneOrMany,
    PathName,
    PathNames,
    SourceKind,
    TimeOfDay,
    UserId,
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
    """A list of your agents. A correction of an agent's message is for that agent."""

    name: str
    """The name that the agent gives as `--agent`."""
    slack_id: str = ""
    """Its Slack member id. While no agent has one, every other bot counts as an agent."""
    squad: str = ""
    """The group of agents whose rules and tools it shares."""


class Approver(SettingsGroup):
    """A list of people who decide the registers' proposals, and have no other right of an owner's."""

    id: UserId
    """Their Slack member id. The id alone will do for the whole line."""
    until: Day = None
    """The last day on which they decide."""


class Project(SettingsGroup):
    """A list of your projects. A rule starts in the project where it was said. A connected repository needs no line."""

    name: Annotated[str, Field(min_length=1, max_length=60)]
    """The name that people and agents see."""
    channels: Channels = ()
    """Its Slack channels, each as an id or `'#name'`."""
    repositories: Names = ()
    """Its repositories, by the names that `connect` prints."""
    approvers: Annotated[tuple[Approver, ...], IdsOrMappings] = ()
    """Who decides its registers' proposals besides the owners, written as under `approvers`."""


class Paths(SettingsGroup):
    """Places, from the vault's root. `{memory}` stands for the memory folder, and `{home}` for its parent."""

    memory: PathName = "memory"
    """The private memory's folder."""
    decisions: PathName = "00-projeto/decisoes.md"
    """The register of decisions. Any register can also be a folder with a file for each entry."""
    risks: PathName = "00-projeto/riscos.md"
    """The register of risks."""
    gaps: PathName = "00-projeto/gaps.md"
    """The register of gaps."""
    dependencies: PathName = "00-projeto/dependencias.md"
    """The register of dependencies."""
    index: PathName = "{memory}/MEMORY.md"
    """The hand-written index, which also holds a copy of the active context."""
    active_context: PathName = "{memory}/ACTIVE_CONTEXT.md"
    """The summary of open tasks, blockers, conventions and recent sessions."""
    lessons: PathName = "{memory}/context/lessons.md"
    """The file of lessons."""
    tone: PathName = "{memory}/context/tone-voice.md"
    """The file of rules on tone."""
    calibration: PathName = "{memory}/context/people-calibration.md"
    """The file of notes on people."""
    project_map: PathName = "{memory}/context/project-map.md"
    """The hand-written map of the project."""
    project_context: PathName = "{memory}/context/project-context.md"
    """The file of facts about the project. Every paragraph in it is an entry."""
    agent_decisions: PathName = "{memory}/context/{agent}-decisions.md"
    """The file of each agent's decisions about its own work."""
    rules_in_force: PathName = "{memory}/context/rules.md"
    """The generated list of the rules in force."""
    rules: PathName = "{memory}/rules"
    """The folder of process rules. Every paragraph in it is an entry."""
    corrections: PathName = "{memory}/feedback/corrections.json"
    """The file of corrections."""
    preferences: PathName = "{memory}/feedback/preferences.json"
    """The file of preferences."""
    escalations: PathName = "{memory}/feedback/escalations.json"
    """The file of escalations."""
    sessions: PathName = "{memory}/sessions"
    """The folder of session notes."""
    integrations: PathName = "{memory}/integrations"
    """The folder of notes on Slack and Obsidian."""
    logs: PathName = "{memory}/logs"
    """The folder of raw logs."""
    archive: PathName = "{memory}/archive"
    """The folder of retired entries and old session notes."""
    outputs: PathName = "outputs"
    """The folder of reports, which is never searched."""
    state: PathName = ".anotado"
    """Anotado's own state, which git ignores."""
    identity: PathNames = (
        "{home}/system-prompt.md",
        "{home}/operating-model.md",
        "{home}/security-guardrails.md",
        "{home}/MEMORY-CONTRACT.md",
    )
    """The agents' identity files, which are loaded whole and never written."""
    people: PathNames = ("06-directory",)
    """The people directory, which is never written."""
    architecture: PathNames = ("03-arquitetura", "05-arquitetura-empresarial")
    """The folders that search ranks next after the registers. Patterns may have `*`, `?` and `**`."""
    work_streams: PathNames = ()
    """The folders that search ranks as work, as it does any folder that no setting names."""
    meetings: PathNames = ("**/meetings", "**/reunioes", "**/reunions")
    """The folders of meeting notes, which search ranks last."""
    always_loaded: PathNames = ("{memory}/context/project-map.md",)
    """Files that are added to every context."""
    rule_blocks: PathNames = ()
    """Further files, such as `CLAUDE.md`, that get a generated block of the rules in force."""
    team: PathName | None = None
    """A folder that several vaults share as their team memory."""


class MemorySource(SettingsGroup):
    """A list of further files to read. The first line that names a file decides how it is read."""

    path: PathName
    """A file, a folder without its subfolders, or a pattern with `*` and `**`."""
    kind: SourceKind
    """Any kind of entry but `handoff`, or `rule`, `identity`, `loaded`, `daily` or `ignore`."""
    shape: FileShape = ""
    """What counts as one entry in the file. Anotado guesses if this is left out."""


class EvolveSettings(SettingsGroup):
    """When rules are promoted, and to which files."""

    repeats: Annotated[int, Field(ge=2)] = 2
    """How many times a rule must have been said for `evolve` to promote it."""
    most_lines: PositiveInt = 300
    """The most lines that a promotion may leave in a file."""
    preference: PathName | None = None
    """The file for preferences, in place of `paths.tone`."""
    person: PathName | None = None
    """The file for preferences about a person, in place of `paths.calibration`."""
    domain: PathName | None = None
    """The file for rules on the domain, in place of `paths.project_context`."""
    quality: PathName | None = None
    """The file for rules on quality, in place of `paths.project_context`."""
    process: PathName | None = None
    """The file for rules on process, in place of `<squad>-process.md` or `project-process.md` in `paths.rules`."""


class Retention(SettingsGroup):
    """What the daily maintenance keeps, and for how long."""

    session_days: NonNegativeInt = 90
    """A session note is archived once it is older than this and not among the newest `sessions_kept`."""
    sessions_kept: NonNegativeInt = 20
    """How many of the newest session notes stay. Set this or `session_days` to 0 to go by the other alone."""
    restored_days: PositiveInt = 30
    """How long a restored session note stays out of the archive."""
    consolidate_at: PositiveInt = 5
    """How many archived sessions it takes to add their headings and decisions to `ARCHIVE_<year>.md`."""
    log_days: PositiveInt = 14
    """How long raw logs are kept, counted back from the last log but one in case the clock is wrong."""
    lesson_days: PositiveInt = 90
    """How long after a tactical lesson was last said the digest asks whether to renew it."""
    lesson_grace_days: PositiveInt = 14
    """How long that question may go unanswered before the lesson is archived."""
    active_lines: PositiveInt = 150
    """The most lines in the active context. Conventions and your own lines are never cut."""
    active_decision_days: PositiveInt = 30
    """How many days of the sessions' decisions the active context lists."""
    active_sessions: PositiveInt = 5
    """How many of the latest sessions the active context lists."""


class Tools(SettingsGroup):
    """The limits on a registered tool."""

    seconds: PositiveFloat = 60
    """How long a tool may run."""
    output_bytes: PositiveInt = 64_000
    """How much is kept of its standard output, and of its standard error."""


class Git(SettingsGroup):
    """How the vault is committed and synced."""

    commit: bool = True
    """Whether each change is committed at once. If not, changes are committed at the next sync."""
    sync_minutes: NonNegativeFloat = 0
    """How often the bot pulls and pushes. 0 turns this off."""
    enclosing: bool = False
    """Whether to use a larger repository that contains the vault. It may be a project's code, or a home folder."""
    people: bool = False
    """Whether notes on people are committed, and quoted in `rules.md`, as other entries are."""


class Reader(SettingsGroup):
    """A model that reads messages too. It is off until `model` is set."""

    model: str = ""
    """The model's name. With no `url`, it must be one of Anthropic's."""
    url: WebAddress = ""
    """The base address of an endpoint that speaks OpenAI's chat completions with a strict JSON schema."""
    seconds: PositiveFloat = 15
    """How long to wait for an answer, including one retry after HTTP 429 or 529. `learn` waits 20 times as long."""
    daily_cap: PositiveInt = 300
    """The most requests in a day. A retry is not counted, and nor is a run of `learn` that somebody agreed to."""
    rules: NonNegativeInt = 100
    """How many rules are sent with each message. Fewer are cheaper and quicker, but miss more repeats."""

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        # Guessing would send somebody's key and words to the wrong company.
        if bool(self.url) != bool(self.model) and not self.model.startswith("claude"):
            raise PydanticCustomError("anotado_reader", "a model without its url, or a url without a model")
        return self


class DebriefSettings(SettingsGroup):
    """The daily debrief, in which the model suggests rules from the new talk. It needs a `reader`."""

    daily: bool = True
    """Whether it runs, half an hour before the digest."""
    transcripts: Names = ()
    """The connected projects whose Claude Code and Codex transcripts on the bot's machine it reads too."""


class Settings(SettingsGroup):
    """The settings are in `anotado.yml`, in the vault's root. Secrets go in the environment instead.

    The bot and the MCP server read the file when they start, so restart them after a change. An unknown key is refused,
    and the error names the nearest known one.
    """

    version: int = VERSION
    """The version of this file's format."""
    owners: UserIds = ()
    """The Slack member ids of the people who save rules and approve proposals. The bot needs at least one."""
    channel: str = ""
    """The digest's channel, as an id or `#name`."""
    language: LanguageName = "pt"
    """The language of replies and new files: `pt`, `en` or `fr`."""
    timezone: ZoneName = "UTC"
    """The time zone for dates and the digest. `init` writes the machine's zone."""
    digest_time: TimeOfDay = dt.time(9)
    """When the daily digest is posted."""
    app_name: Annotated[str, Field(min_length=1, max_length=LONGEST_APP_NAME)] = "Anotado"
    """The app's name in the manifest and the help."""
    command_prefix: CommandPrefix = ""
    """A prefix for the slash commands, if another app has their names. `ana` gives `/ana-lesson`."""
    agents: Annotated[tuple[Agent, ...], OneOrMany] = ()
    projects: Annotated[tuple[Project, ...], OneOrMany] = ()
    approvers: Annotated[tuple[Approver, ...], IdsOrMappings] = ()
    reactions: dict[str, Kind] = {
        "pencil2": Kind.CORRECTION,
        "brain": Kind.LESSON,
        "bookmark": Kind.PREFERENCE,
        "raised_hand": Kind.ESCALATION,
        "scales": Kind.DECISION,
    }
    """The kind that each emoji saves a message as."""
    agent_reactions: dict[str, Kind] = {"x": Kind.CORRECTION, "-1": Kind.CORRECTION}
    """Further emoji that count only on an agent's message."""
    phrases: dict[Kind | Literal["ignore"], Annotated[tuple[str, ...], OneOrMany]] = {}
    """Your team's own phrases for each kind, and under `ignore` those that mark a message as ordinary chat."""
    pending_per_member: PositiveInt = 20
    """How many proposals one member, or all agents together, may have waiting."""
    catch_up_days: PositiveInt = 7
    """How far back messages are read after downtime, up to 2,000 messages and 50 threads in each conversation."""
    context_budget: Annotated[int, Field(ge=1000)] = 24_000
    """The most characters in the context and in `rules.md`. After raising it, run `connect` again."""
    marked_wrong_days: PositiveInt = 14
    """How long a correction with no reason stays in the context, as an excerpt marked wrong."""
    guard_the_vault: bool = True
    """Whether a connected agent must ask before it edits a register, an identity file or `anotado.yml` by itself."""
    semantic: bool = False
    """Whether searches go by meaning as well as by words. It needs the `semantic` extra."""
    semantic_model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    """The embedding model: a Hugging Face name or a folder. If its files change, delete `.anotado/search.db`."""
    semantic_reranker: ModelOrOff = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
    """The cross-encoder that reorders answers: a Hugging Face name, a folder or `off`."""
    semantic_cutoff: Annotated[float, Field(ge=0, le=1)] = 0.45
    """The least closeness in meaning that counts as a match. Set it anew for another model."""
    unread_days: PositiveInt = 30
    """How long a rule may go without a load before it comes up for review."""
    due_soon_days: NonNegativeInt = 7
    """How many days ahead a due date is announced."""
    weekly_reports: Weekday = None
    """A weekday, such as `friday` or `sexta`, on which to post the reports `weekly-brief` and `weekly-risks`."""
    idle_days: PositiveInt = 14
    """How long an agent that was once active may leave no trace before `health` warns."""
    slow_approval_days: PositiveInt = 3
    """How long a proposal may wait before `health` warns."""
    missed_maintenance_days: PositiveInt = 2
    """How long maintenance may go without a run before `health` warns."""
    questions_per_day: NonNegativeInt = 8
    """How many ignored or dismissed questions in a day make Anotado stop asking a person. 0 asks none."""
    reader: Reader = Reader()
    debrief: DebriefSettings = DebriefSettings()
    git: Git = Git()
    tools: Tools = Tools()
    retention: Retention = Retention()
    evolve: EvolveSettings = EvolveSettings()
    paths: Paths = Paths()
    sources: Annotated[tuple[MemorySource, ...], OneOrMany] = ()

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @property
    def every_approver(self) -> list[Approver]:
        return [*self.approvers, *(each for project in self.projects for each in project.approvers)]

    def agent(self, name_or_id: str) -> Agent | None:
        wanted = name_or_id.casefold()
        return next((a for a in self.agents if wanted and wanted in (a.name.casefold(), a.slack_id.casefold())), None)
