# The first content of each file in a new vault. <name> becomes the path with that name in the settings.
settings: |
  # Anotado's settings. No secrets here: tokens go in the environment or in .env.
  version: {version}

  # Who approves proposals and reads the private memory (Slack member ids).
  owners: [{owners}]
  # Where the daily digest goes. It quotes entries, so a private channel is best.
  channel: {channel}
  language: {language}
  timezone: {timezone}
  digest_time: "{digest_time}"

  # While this list is empty, any other bot counts as an agent.
  # agents:
  #   - name: atlas
  #     slack_id: U0123456789
  #     squad: data

  # A rule that is said in a project's channel holds in that project. Approvers decide only its registers' proposals.
  # projects:
  #   - name: web
  #     channels: ['#web']
  #     approvers: [U0123456789]

  # A model as second reader. It is sent what owners say to agents, and the rules in force.
  # Its key goes in ANOTADO_READER_KEY, in .env. One of Anthropic's models needs no url.
  # reader:
  #   url: http://localhost:11434/v1
  #   model: qwen3:4b-instruct
  #   seconds: 60
decisions: |
  # Decisions

  > What the project has decided. Anotado adds only what an owner approved in Slack.

  | ID | Decision | Owner | Date | Status |
  |---|---|---|---|---|
risks: |
  # Risks

  > What could go wrong. Anotado adds only what an owner approved in Slack.

  | ID | Risk | Owner | Impact | Probability | Due | Status | Date |
  |---|---|---|---|---|---|---|---|
gaps: |
  # Gaps

  > What is still unknown, missing or undefined. Anotado adds only what an owner approved in Slack.

  | ID | Gap | Owner | Due | Status | Date |
  |---|---|---|---|---|---|
dependencies: |
  # Dependencies

  > Whom and what the project waits on. Anotado adds only what an owner approved in Slack.

  | ID | Dependency | Owner | Due | Status | Date |
  |---|---|---|---|---|---|
index: |
  # Memory

  > The index that the agent reads first. Write freely: Anotado touches only the marked block.

  For **what** holds in the project, see `<decisions>`, `<risks>`, `<gaps>` and `<dependencies>`.
  For **how** to work, follow `<rules_in_force>`.
active_context: |
  # Active context

  > Open tasks and recent decisions, taken from the sessions. What you write outside the marked block stays.

  ## Conventions
lessons: |
  # Lessons

  > What the work has taught. Strategic lessons stay; tactical ones are reviewed after a while.

  ## 🔒 Strategic

  ## ⏳ Tactical
tone: |
  # Tone and voice

  > How to write and speak in each situation, one rule to an item.
calibration: |
  # Working with each person

  > How to deal with each person. Roles and contacts belong in the people directory, not here.
project_map: |
  # Project map

  > Which folder or note of the vault to look in for each subject.
project_context: |
  # Project context

  > Domain knowledge and quality standards that came up often enough to become rules.
agent_decisions: |
  # The agent's decisions

  > The agent's choices about its own way of working. The project's are in `<decisions>`.
rules_in_force: |
  # Rules in force

  > Anotado rewrites the block below on every change. To alter a rule, edit the file that it comes from.
process: |
  # Process rules

  > Steps that came up often enough to become rules.
feedback: |
  {
    "entries": [
      {
        "date": "YYYY-MM-DD",
        "context": "the message or situation that prompted the feedback",
        "decision": "reject, accept, authorize or require_escalation",
        "reason": "the person's words; anything inferred is marked [hipótese], anything missing [gap]",
        "tags": [],
        "confidence": "declarado or inferido"
      }
    ]
  }
session: |
  # Session — {{date}}

  > One list item to a subject. When the session closes, each item goes to its section's file.

  ## Topics

  ## Project decisions

  ## Agent decisions

  ## Lessons

  ## Corrections

  ## Preferences

  ## Risks

  ## Gaps

  ## Dependencies

  ## Findings

  ## Resolved errors

  ## Blockers

  ## Open tasks
obsidian: |
  # The vault in Obsidian

  The files are the truth, and may be edited while Anotado runs. The HTML comment that ends an entry holds its id and
  source, and reading view hides it; without it, the entry counts as written by hand.

  `<outputs>` holds derived reports only: it is not memory.
slack: |
  # Slack

  This is where people talk to the memory; nothing is kept there alone. `/lesson` saves a lesson, `/decision` proposes
  a decision, and `/memory help` shows the rest.

  Anotado cannot see a person's DM with another app. Slash commands, the message shortcut and MCP work there.
