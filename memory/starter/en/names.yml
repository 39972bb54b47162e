# What `init` recognises. Each is a regular expression over a name in lower case, without accents, punctuation,
# leading numbers or extension.
names:
  memory: memory|memories|memory bank
  decisions: (project |architecture )?(decisions|decisions? ?(log|register|records))|adrs?( log)?
  risks: (project )?(risks|risks? ?(log|register))
  gaps: (project |open |known )?(gaps|gaps? (log|register))
  dependencies: (project )?(dependencies|dependenc(y|ies) (log|register))
  index: memory
  active_context: active ?context
  lessons: lessons( learn(ed|t))?|learnings
  tone: tone(( of| and)? voice)?|voice(( and)? tone)?
  calibration: (people )?calibration
  project_map: project map
  project_context: project context
  product_context: product ?context|project ?brief
  agent_decisions: \w+ decisions|decisions
  corrections: corrections
  preferences: preferences
  escalations: escalations
  context: contexts?
  feedback: feedbacks?
  sessions: sessions
  integrations: integrations
  rules: rules
  archive: archives?
  prompt: system prompt
  model: operating model
  guardrails: (security )?guardrails
  contract: memory contract
  persona: identity|soul|persona
  briefing: (\w+ )?(hand ?off|hand ?over)( (briefing|notes?))?|(agent |session )?briefing
  decision_records: adrs?|(architectur(e|al) )?decision records|(architectur(e|al)|design|technical) decisions
  daily: daily( notes| logs?)?|dailies|journal|diary
  work: tasks|docs?|documentation|notes|wiki|context|project|architecture|design|knowledge|ai|agents?|governance
  memory_like: (.* )?(memory|lessons|learnings|feedback|preferences|rules|instructions|conventions|context|todo|pending|heartbeat|decisions|risks|gaps)( .*)?|user
  people: people|(people )?directory|contacts|stakeholders
  architecture: (\w+ )?architecture
  set_aside: archives?|archived|old|backups?|templates?|examples?|trash|meetings|outputs|node modules|vendor|third ?party|venv|site packages
# A missing register is named in the language of those beside it.
register_file:
  decisions: decisions.md
  risks: risks.md
  gaps: gaps.md
  dependencies: dependencies.md
