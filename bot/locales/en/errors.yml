error:
  no_vault: No vault in or above {path}. Run `anotado init DIR`, or pass --vault DIR.
  not_a_vault: '{path} has no anotado.yml. Check the path, or run `anotado init` on it.'
  bad_yaml: anotado.yml cannot be read at line {line} ({detail}). Mend that line.
  repeated_setting: anotado.yml gives `{name}` a second time at line {line}. Keep one.
  unknown_setting: anotado.yml has an unknown setting, `{name}`. Did you mean `{nearest}`?
  bad_setting: The setting `{name}` cannot be `{value}` ({detail}). Change it in anotado.yml or the environment.
  bad_time: '`{name}` is `{value}`, which is no time of day. Write it like 09:00.'
  bad_language: '`{name}` is `{value}`. Use pt, en or fr.'
  bad_timezone: '`{name}` is `{value}`, which is no known time zone. Write it like America/Sao_Paulo.'
  bad_user: '`{name}` holds `{value}`, which is no Slack member id. Copy one like U0123456789 from the person''s profile (⋮ → Copy member ID).'
  no_owners: Nobody could approve anything. Put at least one Slack member id under `owners` in anotado.yml.
  memory_is_a_package: '{path} holds __init__.py, so it is Python code and not a memory. Choose another folder with --memory DIR.'
  missing_slack_bot_token: SLACK_BOT_TOKEN is not set. Copy the xoxb- token from the app's OAuth & Permissions page into the environment or .env.
  missing_slack_app_token: SLACK_APP_TOKEN is not set. Make an xapp- token with connections:write on the app's Basic Information page, and put it in the environment or .env.
  wrong_token: '{token} must be a token that starts with {prefix}. Check whether the two tokens are swapped.'
  bad_api_url: SLACK_API_URL is `{value}`. Give an http(s) address that ends in /api/, or unset it.
  already_running: Another `anotado run` is already serving {path}. Stop it first.
  port_in_use: Port {port} is in use. Choose another.
  demo_bot_stopped: 'The demo''s bot stopped: {detail}'
  slack_unreachable: Slack cannot be reached just now ({detail}). Check the network if it lasts.
  slack_not_in_channel: The bot may not post in {channel} ({code}). Type `/invite @anotado` there, or set another `channel`.
  slack_no_channel: The bot sees no channel “{channel}” ({code}). Check `channel` in anotado.yml; if it is private, type `/invite @anotado` there.
  slack_scope: The Slack app lacks a permission ({code}). Paste what `anotado manifest` prints into its App Manifest page, and reinstall it.
  slack_token: Slack refused {token} ({code}). Copy a current one from the app's settings.
  slack_token_type: '{token} is the wrong type of token ({code}). SLACK_BOT_TOKEN takes the xoxb- one, and SLACK_APP_TOKEN the xapp- one.'
  slack_refused: Slack refused the call ({code}). Look that code up in Slack's API reference.
  unreadable: '`{path}` cannot be read ({detail}). Check its permissions.'
  unwritable: '`{path}` cannot be written ({detail}). Check its permissions and its folder''s.'
  disk_full: There is no room on the disk to write `{path}`. Free some space.
  locked: Another process is holding `{path}`. Try again, or stop that process.
  keeps_changing: Another program keeps changing `{path}`. Try again when it has finished.
  damaged_state: '`{path}` is damaged. Restore it from a backup, or move it away to start it afresh.'
  newer_format: '`{path}` was written by a newer Anotado. Upgrade this one.'
  not_utf8: '`{path}` is not UTF-8 (line {line}), so it is neither read nor changed. Open it in an editor and save it as UTF-8.'
  conflict_markers: '`{path}` has git conflict markers at line {line}. Resolve the conflict.'
  bad_json: '`{path}` is not valid JSON at line {line} ({detail}). Mend that line.'
  json_shape: '`{path}` is neither a list of entries nor an object with `entries`. Give it one of those shapes.'
  too_large: '`{path}` is over {most_mb} MB, so it is not read. Split it, or move its older part to the archive.'
  protected_file: '`{path}` is an agent''s identity file or part of the people directory, which Anotado never writes.'
  empty_text: There is no text to keep.
  too_long: That is {length} characters, and an entry takes {most}. Shorten or split it.
  not_allowed: Only full members of this workspace can use the memory.
  owners_only: Only an owner of this memory can do that.
  too_many_pending: '{most} of your proposals are already waiting. Ask an owner to go through them first.'
  unknown_id: No entry has the id `{id}`. `anotado list` shows the ids.
  ambiguous_id: 'More than one entry is called `{id}`. Use one of: {choices}.'
  unknown_kind: '`{kind}` is not a kind of entry. The kinds are: {kinds}.'
  nothing_to_undo: 'There is no change left to undo.'
  already_retired: '`{id}` is already out of the memory.'
  already_approved: That proposal was already approved by {by}.
  already_rejected: That proposal was already rejected by {by}.
  already_withdrawn: That proposal was withdrawn by {by}.
  unknown_button: I don't know that button. It may come from another version of Anotado; ask again to get a fresh one.
  already_answered: That question was already answered, or has expired.
  stale_card: The proposal changed after that button was drawn. Read its card again.
  changed_since: '`{id}` was edited after this was proposed. Reject it and propose it again.'
  too_long_for_a_form: That is {length} characters, and a form's field takes {most}. Send it again in shorter parts.
  no_line_chosen: Choose a kind for at least one line.
  not_editable: That cannot be edited in a Slack form.
  message_gone: 'I cannot read that message: it may have been deleted.'
  form_did_not_open: Slack did not open the form in time. Try again.
  bad_line: Line {line} is not a JSON object with a `text`, in UTF-8.
  surprise: Something unexpected happened; the log has it under {ref}.
  crash: Something unexpected happened ({type}), and the command may not have finished. `anotado --debug …` shows where.
  record_in_the_way: '`{path}` is one entry, and has other words in it now. Move it away, then try again.'
  no_place: There is no safe place for a new entry in `{path}`. Close any code fence or comment left open in it.
  open_block: The marked block that starts at line {line} of `{path}` has no end. Put `<!-- anotado:end -->` back after it.
  identity_gate: 'The identity gate refused `{path}`: it is, or leads to, an agent''s identity file or the people directory, and the limit is no change at all. Choose another file under `evolve`.'
  size_gate: 'The size gate refused `{path}`: it would have {lines} lines, and the limit is {most}. Shorten the file first.'
  not_private: '`{path}` is outside the private memory, so it changes only by an owner''s click in Slack.'
  limit_holds_elsewhere: '{id} is a limit that also holds where the new rule would not, so replacing it would lift it there. Keep both, or first give the two the same project and person.'
  outranked: '{id} is in `{path}`, which a private entry cannot replace. Propose the change there instead.'
  register_changed: '`{path}` was edited by hand since the proposal, and {id} looks like it. Read the card again, then decide.'
  no_team: 'There is no team memory. Name its folder under `paths: team:` in anotado.yml.'
  not_shareable: '{id} belongs to this project or to one person, or grants autonomy, so it is not shared with the team.'
  already_promoted: '`{id}` has already been promoted.'
  not_retired: '`{id}` is neither an archived session nor a retired entry. `anotado list --all` shows the retired entries.'
  restore_would_overwrite: '`{path}` exists and says something else. Rename it, then restore.'
  unknown_report: 'There is no report `{name}`. The reports are: {names}.'
  bad_tool_name: '`{name}` cannot be a tool''s name. Use up to 64 letters, digits, dots, dashes and underscores.'
  command_or_script: A tool is one shell command or one script. Give one of the two.
  script_outside_vault: '`{path}` is outside the vault or hidden. Put the script in a visible folder of the vault.'
  tool_not_showable: 'The owner could not be shown that exactly: it holds a secret, or characters that do not print.'
  unknown_tool: There is no tool `{name}` here. `anotado tool list` shows them.
  tool_exists: There is already a tool `{name}`. Choose another name, or run `anotado tool unregister {name}` first.
  bad_tool_input: The input is not JSON ({detail}).
  tool_did_not_start: The tool `{name}` could not start ({detail}).
  script_missing: Its script `{path}` is missing. Put it there, or run `anotado tool unregister {name}`.
  script_changed: The script `{path}` has changed since `{name}` was registered or proposed. Read it, then register it again.
  tool_output_cut: The output was cut at {most} bytes.
  tool_timed_out: The tool `{name}` was stopped at its time limit of {seconds} s.
  tool_failed: The tool `{name}` exited with status {status}.
  last_is_held: Your last request is still held, waiting for a file to be repaired. Undo it once it has landed, or give an id.
  changed_meanwhile: '`{id}` has been edited since it was shown to you. Look at it again first.'
  file_full: This would take `{path}` past {most_mb} MB, where it could no longer be read. Move its older entries to the archive.
  folder_missing: The folder `{path}` held entries and is gone, and I will not start an empty one in its place. Put it back; or name its new place (under `paths` in anotado.yml, or with --vault) and restart; or, if it is meant to be gone, make it again yourself.
  protected_block: '`{path}` is an agent''s identity file or part of the people directory, so it gets no block of rules. Take it out of `paths.rule_blocks` in anotado.yml.'
  still_streaming: That message is still being written, and I do not save half of one.
  not_your_question: That question is for the person who asked me to save.
  only_text: 'I cannot read files or images, and I hear a voice clip only when Slack has transcribed it whole. Type what to keep, as in “save as a lesson: …”.'
  only_a_link: That is only a link to a message. Forward the message itself to me, or type what to keep.
  unknown_label: 'No entry has the id `{id}`. These do exist: {choices}.'
  unknown_column: '{id} has no field `{column}`. It has: {choices}.'
  unknown_date: I cannot read `{date}` as a date. Write it like 15/12, 15/12/2027, Friday or end of the month.
  no_change: '{id} already says that.'
  already_so: '{id} is already marked “{status}”.'
  already_undone: That change has already been undone.
  replaces_itself: '{id} cannot replace itself.'
  one_id: One id at a time, please, and not {ids}. An entry can replace a second one afterwards.
  cannot_rewrite: I cannot make that change to {id} without disturbing how it is written. Make it by hand, at `{path}`.
  entry_changed: '{id} was changed in `{path}` after this card was drawn. The card now shows it as it is: read it again, then decide.'
  entry_gone: '{id} is no longer in `{path}`, so the proposal is withdrawn.'
  nothing_like_that: I found no entry of that kind to change.
  too_many_items: That is {count} items, and I take {most} at a time. Send it in parts.
  fields_too_long: The fields hold {length} characters, and together take {most}. Shorten them.
  last_is_being_read: I am still reading your last message. Try again in a few seconds.
  last_is_another_kind: 'The last thing that you saved, `{id}`, is filed as: {kind}. For another entry, use Change kind on its receipt.'
  worded_by_a_model: A model worded this proposal, so only an owner's approval in Slack writes it.
  bad_reader: Under `reader`, give `url` and `model` together. Only one of Anthropic's models (`claude-…`) needs no `url`.
  reader_slow: The model did not answer in {seconds} s. Use a faster one, or raise `reader.seconds`.
  reader_down: The model could not be reached. Check `reader.url`, and that its server is up.
  reader_key: The model's server refused the key (HTTP {status}). Check ANOTADO_READER_KEY in .env.
  reader_refused: The model's server answered HTTP {status}. Check `reader.model`, your quota, and `reader.url`, which mostly ends in /v1.
  reader_nonsense: The model's answer was not in the shape asked for. Check `reader.url`, or use a more capable model.
  reader_capped: The model reached its cap of {most} requests a day (`reader.daily_cap`).
  nothing_just_saved: You have saved nothing here in the last hour. For something older, use the buttons on its receipt, or the Home tab.
  bad_url: '`{name}` must be a whole address, such as `http://localhost:11434/v1`, and is `{value}`.'
  no_day_picked: 'No day was picked.'
  both_in_force: '{id} and {other} (`{path}`) would both be in force, and one replaced the other. To go back to {id}, undo {other}, or replace it with new words.'
  replaced_since: '{id} has since been replaced, and {other} holds in its place. Undo {other} first.'
  list_expired: 'That list is no longer kept. `/memory health` and `/memory review` show what is waiting now.'
  nothing_in_force: 'You have no entry in force.'
  no_reader: 'No model is set. Add one under `reader` in anotado.yml.'
