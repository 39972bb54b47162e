setup:
  which: Which memory should Anotado use? (1-{most})
  memory: Using the memory in {path}
  working: Reading the vault
  dry_run: 'Nothing was written. Files that `init` would create: {count}.'
health:
  gives_entries:
    one: '{path}: 1 entry'
    other: '{path}: {count} entries'
  gives_some_entries:
    one: '{path}: 1 entry, not in force'
    other: '{path}: {count} entries, {in_force} in force'
  read_only: '{path}: read, never written'
  served_whole: '{path}: served to agents as it is'
  daily_notes: '{path}: notes by day ({count}); today''s and yesterday''s are served'
  explains_folder: '{path}: passed over as an index or a template'
  not_read: '{path}: not read, since it is no Markdown note or no record'
  unknown_status: 'Decisions that count as in force, though Anotado does not know their status: {count}, such as `{path}`. Start it with a word such as accepted, proposed or rejected.'
  superseded_by_another: '{old} is not served, since {new} says that it supersedes it. Its own status does not say so.'
  may_be_superseded: '{new} seems to supersede some or all of {old}, and agents are given both. Give the older one the status "Superseded by …" or "Superseded in part by …".'
  names_a_successor: '{old} names a decision that supersedes it, but its status keeps it in force. Correct one or the other.'
  ignored: '{path}: left out, as `sources` says'
  not_used: '{path} looks like memory, but agents are not given it. To add it, put this under `sources:` in anotado.yml: {line}'
  no_entries: '`{path}` has text but gives no entries, so agents are given none of it. To state its shape, put this first under `sources:` in anotado.yml: `{line}`'
  source_missing: '`{path}` is under `sources` in anotado.yml, but does not exist. Correct that line, or take it out.'
error:
  superseded_elsewhere: '`{path}` says that it supersedes {id}. Take that out first.'
  unread_fields: '`{path}`, line {line}: Anotado cannot read {fields} in this entry, which counts as if that were not there. Correct it, or take it out.'
  unread_comment: '`{path}`, line {line}: Anotado cannot read its comment, so this entry holds for every agent, with no end date and no check. Restore the comment, or take it out.'
  copied_fields: '`{path}`, line {line}: this entry has no id of its own, so these fields are ignored: {fields}. Take them out, and save it again through Anotado.'
  several_memories: 'There is more than one memory here: {choices}. Choose with --agent NAME or --memory DIR.'
  no_such_agent: 'No folder here belongs to an agent called “{name}”. The memories are: {choices}. Choose with --agent NAME or --memory DIR.'
  path_not_recorded: 'anotado.yml leads to `{expected}`, which is missing, while `{found}` exists. Say which to use under `paths`, as in `{name}: {found}`.'
  bad_env: '`{path}` cannot be read at line {line}. Write it as NAME=value, and close any quotation mark.'
