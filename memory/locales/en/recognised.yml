section:
  topics: topics, topic, summary, subjects
  decisions: decisions, decision, project decisions
  agent_decisions: agent decisions, agent s decisions, operational decisions, operating decisions
  lessons: lessons, lesson, learnings
  corrections: corrections
  preferences: preferences
  escalations: escalations
  feedback: feedback, feedbacks
  risks: risks
  gaps: gaps
  dependencies: dependencies
  findings: findings, discoveries
  errors: resolved errors, errors, fixed errors
  blockers: blockers, blocked
  tasks: open tasks, pending tasks, tasks, handoff, handoffs, next steps, to do
  conventions: conventions
  metrics: metrics, session metrics
  files: changed files, modified files, files changed, files modified
  debt: technical debt, tech debt
  negation: not, to
  filler: of, the, this, session, today, day, identified, found
group:
  process: process, before, after, first, step, steps, workflow, run, deploy, approve, approval, schedule, send, notify, ask, merge, commit, every week, every day
  quality: quality, check, verify, review, proofread, test, tests, cite, source, sources, format, typo, spelling, accurate, duplicate, standard
  preference: preference, prefer, prefers, tone, formal, informal, casual, emoji, emojis, jargon, concise
  domain: domain
dependency:
  waiting: blocks, needed by, dependent
  needed: depends on, waiting on, provider
  verb: depends on, depend on, needs, requires, waits for, is blocked by
pointing:
  words: this, these, those, that, it
  message: message, msg, reply, answer
  by: from, by, of
  the: the
report_names:
  daily-status: daily, day, status
  weekly-brief: weekly, week, brief
  weekly-risks: risks, risk
  open-gaps: gaps, gap
  dependency-map: dependencies, dependency, map
  governance-audit: governance, audit
