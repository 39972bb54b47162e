init:
  done: 'The vault at {path} is ready: {created} files created, {kept} left as they were.'
  settings_kept: anotado.yml already existed and was not changed; edit it to change a setting.
  create_app: 'This link creates the Slack app, with its manifest filled in:'
  next: Then put SLACK_BOT_TOKEN and SLACK_APP_TOKEN in {path}/.env, and run `anotado doctor` and `anotado run` there.
  reader: 'To get the most from Anotado, let a model read what you tell your agents: it finds far more rules and repeats. It is optional; see `reader` in anotado.yml.'
  owner: Your Slack member id (Profile → ⋮ → Copy member ID)
  channel: 'The channel for the daily digest (its id or #name)'
  model:
    why: With a model, Anotado finds far more of the rules that you say in passing.
    sent: The model is sent what owners say to agents and to Anotado, the messages that they answer or save, and the rules and register entries, with secrets masked.
    anthropic: Anthropic
    openai: OpenAI
    other: A local or other server, such as Ollama
    none: None for now
    which: Whose model should read?
    url: The server's address
    name: The model's name
    key: '{model} is set under `reader` in anotado.yml. If it needs a key, put that in {path}/.env as ANOTADO_READER_KEY, never in anotado.yml.'
demo:
  ready: The sandbox is at {url} (Ctrl-C ends it and deletes its vault).
  model: 'The model {model} is reading: the demo''s messages and rules are sent to it.'
  no_model: No model is reading, so messages stay on this machine. To use one, see `anotado demo --help`.
cli:
  saved: Saved as {id} in {path}
  proposed: Proposed as {id}. {path} changes only when an owner approves it in Slack.
  masked: A secret was masked before it was stored.
  undone: '{id} is out of {path}, and kept in history.'
  withdrawn: The proposal {id} is withdrawn.
  purged: '{id} is erased from its file, the history and the index. Slack''s messages and git''s commits keep their copies.'
  no_entries: Nothing recorded.
  digest_posted: The digest was posted.
  captured: 'New entries: {count}'
  pending: 'Proposals awaiting approval: {count}'
  repeated: Already there as {id} in {path}; now said {count} times.
  relapsed: Already in force as {id} in {path}; now said {count} times.
  look_alike: 'It looks like {id}: “{text}”. Both are in force until an owner chooses in Slack.'
  indexing: Indexing
  restored: '{id} is back in {path}'
  still_in: The same words are still in {path}. Delete them there by hand.
  may_grant: It waits because its words may give an agent more autonomy.
  updated: '{id} is updated in {path}'
  revoked: '{id} is withdrawn, and kept in the archive. `anotado restore {id}` brings it back.'
  replaces: It replaces {id}.
  as_an_agent: 'This had an agent''s rights, since an agent''s client started this shell ({variable} is set).'
  reverted: '{id} is back as it was, in {path}'
  yes_or_no: '[y/N]'
session:
  started: Today's note is {path}. Write lessons, decisions and open tasks there, under its headings.
  logged: Logged in {path}
  closed: 'Session closed. Items filed: {filed}. Open tasks carried forward: {tasks}.'
evolve:
  applied: Written to {path} as {ids}. `anotado undo ID` takes one back.
  proposed: Proposed as {id}. Approve its card in Slack, or run `anotado evolve --apply {id}`.
  nothing: 'Nothing to promote: no new entry has been said {repeats} times.'
  suggestion: 'Suggestion: the logs say “{text}” {count} times. If it should last, `anotado add lesson` it.'
  awaits: Proposed as {id}. Approve it in Slack.
maintain:
  working: Maintaining
  archive_session: Archive {path}
  consolidate: 'Add sessions to {path}: {count}'
  summarise_quarter: Summarise the quarter in {path}
  expire_lesson: 'Move the unanswered lesson {id} to the archive: {text}'
  purge_log: Delete the raw log {path}
  refresh_block: Refresh the generated block in {path}
  planned: 'Steps planned: {count}. Nothing was changed.'
  done: 'Steps done: {count}. The index is up to date.'
  restored: '{path} is back, and stays out of the archive for {days} days.'
tool:
  registered: The tool {name} is registered.
  unregistered: The tool {name} is no longer registered.
