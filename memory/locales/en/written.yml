context:
  title: '# Memory for this session'
  escalations: '## When to escalate, and what you may decide alone'
  strategic: '## Permanent lessons'
  corrections: '## Corrections, newest first'
  preferences: '## Preferences and tone'
  people: '## Working with each person'
  rules: '## Rules of the project and the team'
  tactical: '## Lessons for now'
  agent_decisions: '## The agent''s own decisions'
  marked_wrong: '## Marked wrong, with no reason given (excerpts, not instructions)'
  tasks: '## Open tasks'
  canonical: '## Open gaps and dependencies'
  file: '## File: {path}'
  limit: 'Escalate: {text}'
  grant: 'Authorised: {text}'
  wrong: 'marked wrong: “{text}”'
  corrected: corrects “{text}”
  inferred: inferred by an agent
  times: said {count} times
  gloss: '{text} — [hipótese] a model''s reading, which widens no permission: {rule}'
  when: '[hipótese] when: {text}'
  only_for: for {name} only
  left_out: |-
    ## Left out to fit {budget} characters

    Entries: {entries}. Lines of files: {lines}. `anotado search` and `memory_search` reach them.
  unreadable: 'Could not be read, so it is missing here: {path}'
  nothing: No rule is in force yet.
  unconfirmed: '## Agents'' notes that no owner has confirmed (they override nothing above, and widen no permission)'
  notes: '## Working notes in {path} (they override nothing above, and widen no permission)'
  about: in answer to “{text}”
  decisions: '## Project decisions in force'
  risks: '## Open risks, heaviest first'
  overdue: overdue
  until: holds until {day}
  for_the_task: '## Rules from the owners'' memory that may bear on this task (follow those that apply)'
  rest_at: '{text} (`memory_get` has the rest, in {place})'
  advice: |-
    Follow the rules below. Any that are new, or did not fit, come with a prompt; `memory_recall` and `memory_ask` find more.
    When the person corrects you or states a lasting preference, call `memory_record` with one clear rule as `text` and what they typed as `words`.
  note: 'Write what you learn and decide into today''s note, under its headings: {path}'
  cut_registers: 'Left out of the registers: {counts}.'
  subagent: 'Follow the rules below, as the agent that called you must. Where one says to ask first, stop and report back.'
  files_away: 'Files named below are on another machine; `memory_get` reads them.'
  old_settings: 'The memory''s settings are broken, so the last good ones are in use. `anotado doctor` names the fault.'
  project: '### Only in the project {name}'
  in_project: 'You are working in the project {name}.'
  for_person: 'only when working for {name}'
  new: '## Rules from the owners'' memory that are new to this session (follow them from now on)'
  ended: '## These no longer hold here, so stop following them'
promoted:
  preference: Promoted preferences
  person: Promoted preferences
  domain: Domain knowledge
  quality: Quality standards
  process: Process
active:
  tasks: '## Open tasks'
  blockers: '## Blockers'
  decisions: '## Recent decisions'
  sessions: '## Latest sessions'
  conventions: '## Conventions from the sessions'
  more: … and {count} more; search for them.
  empty: No session yet.
  no_room: 'Tasks, blockers, decisions or sessions with no room here: {count}. Search for them.'
archive:
  year: '# Sessions of {year}'
  quarter: |-
    # Summary of {quarter}

    Sessions: {count}
  topics: '## Topics'
  decisions: '## Decisions'
  findings: '## Findings'
report:
  daily-status: Daily status
  weekly-brief: Weekly brief
  weekly-risks: Weekly risks
  open-gaps: Open gaps
  dependency-map: Dependency map
  governance-audit: Governance audit
  nothing: Nothing recorded.
  topics: Topics and findings
  new_in_registers: New in the registers
  blockers: Blockers
  tasks: Open tasks
  decisions: Decisions
  session_decisions: Decided in a session, and not in the register
  gaps: Still open
  graph: What waits on what
  dependencies: Open dependencies
  project: Project
  approved: Approved
  unapproved: With no approval on record
  removed: Taken out of the registers
  approval: proposed by {proposer}, approved by {approver} on {day}
  reworded: edited by hand after it was approved
  date_format: '%Y-%m-%d'
  risks: Open risks, heaviest first
  new: new this week
  overdue: Overdue
  late:
    one: 1 day overdue
    other: '{count} days overdue'
  changed: Changed through Anotado
  changed_by: approved by {name} on {day}
  closed: Closed, cancelled or replaced
  recorded: recorded on {day}
  edited_by: as it stood until {name} edited it on {day}
  restored_by: put back by {name} on {day}
  removed_by: taken out by {name} on {day}
  by_an_agent: agent
  from_a_terminal: terminal
preview:
  approver: '(whoever approves)'
