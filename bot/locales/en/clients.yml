error:
  hook_input: The client sent the hook something that is not the JSON it expects.
  hook_slow: The hook gave up after {seconds} seconds. Check that the vault's disk answers.
  hook_crash: The hook met an unexpected {type}. `anotado recall --debug TASK` may show where.
  hook_token: '{url} refused the token ({detail}). Set ANOTADO_MCP_TOKEN where the client starts.'
  hook_server: '{url} did not answer ({detail}), so the agent works without its memory.'
  not_a_rule: '{id} is not a rule, so nothing can repeat it.'
  client_syntax: '`{path}` is not valid {format} ({detail}). Nothing was changed: mend it, and try again.'
  client_shape: 'In `{path}`, `{key}` is not what the client expects there. Nothing was changed: mend it, and try again.'
  client_tracked: '`{path}` is in git, and would take this machine''s paths there. Nothing was changed. Run `git rm --cached` on it, and try again.'
  client_file: '`{path}` cannot be read or written ({detail}).'
  client_busy: '`{path}` changed while it was being edited. Try again.'
  no_project: There is no folder {path}.
  bad_server_url: '`{value}` is no address of `anotado mcp --http`. Give one like https://memory.example.com/mcp.'
  bad_agent_name: '`{value}` cannot be an agent''s name. Use letters and digits, 80 at most.'
  nothing_to_remember: 'I cannot tell which words are to last beyond this session. Start a prompt with “remember this:” and then the words.'
  hook_unchecked: 'A rule is now enforced, but OpenClaw started before that and checks no reply. Run `openclaw gateway restart`.'
  agents_shell: 'An agent may not do that, and an agent''s client started this shell ({variable} is set). An owner can do it in Slack, or in a terminal of their own.'
health:
  hook_failed: 'A hook of {client} failed at {time}:'
  caught_waiting: 'Requests to remember, typed in an agent''s chat, that wait to be saved: {count}. They are tried again after each change.'
  caught_in_chat: 'Caught in an agent''s own chat: {count}. Do they hold?'
  connection_fine: '{client} is connected as {agent} ({place}), and last loaded the memory at {time}.'
  connection_remote: '{client} is connected as {agent} ({place}) to {url}.'
  connection_unused: '{client} is connected as {agent} ({place}), but has not loaded the memory yet. Start a new session in it.'
  connection_broken: '{client} was connected as {agent} ({place}), but `{path}` is gone or no longer has all of it. Run `anotado connect {client}` again.'
  connection_unknown: 'The connections cannot be checked:'
  no_connection: No client on this machine is connected. `anotado connect claude-code` connects one; so do `openclaw`, `codex` and `cursor`.
  connection_outdated: '{client} was connected as {agent} ({place}) by an older Anotado or for another `context_budget`, and may lack rules or allow too much. Run `anotado connect {client}` again, with the same options.'
  guessed_in_chat: 'Saved unasked from an agent''s chat by an earlier Anotado, and served only once you keep them: {count}.'
recall:
  nothing: No rule bears on this task.
connect:
  everywhere: in every folder
  done: '{client} is connected as {agent} ({place}).'
  removed: '{client} is no longer connected ({place}).'
  unchanged: '{client} is already connected as {agent} ({place}). Nothing was changed.'
  absent: '{client} is not connected ({place}). Nothing was changed.'
  dry_run: Nothing was changed. Run it without --dry-run to make these changes.
  name_by_hand: 'anotado.yml was left as it is. Add `- name: {agent}` under `agents` there yourself.'
  token: Set ANOTADO_MCP_TOKEN where the client starts. The token is written to no file.
  next_claude-code: Start a new Claude Code session in that folder.
  next_codex: Start Codex, type /hooks and trust Anotado's. Codex runs no hook until you do.
  next_cursor: Restart Cursor.
  next_openclaw: Run `openclaw gateway restart`.
  project: 'A rule that is said there starts in the project {name}. A limit starts in all.'
  no_person: 'Rules that are for one person will not reach it. To say who types there, add --person with a Slack member id.'
hook:
  saved: 'Saved “{text}” ({kind}). To take it back: `/memory undo {id}` in Slack, or `anotado undo {id}` in a terminal of your own.'
  proposed: 'Proposed “{text}”. It holds only once an owner approves it in Slack.'
  held: 'Not saved yet. It is kept, and will be saved once this is over:'
  refused: 'Nothing was saved. {why}'
  tell: 'The person cannot see this notice, so pass it on once, in one line: {notice}'
