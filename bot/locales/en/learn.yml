suggestion:
  title: ':bulb: *Rules that I found in what was said before.* None is in force until you keep it.'
  times:
    one: said once
    other: said {count} times
  repeats: already a rule, as `{id}`
  for_a_register: for the register, so it needs approval too
  beside: '⚠️ It may contradict `{id}`, which is in force: “{text}”'
  said_later: '⚠️ Something else was said later: “{text}”'
  count_them: Count as repeats
  keep_the_plain: 'Keep all with no ⚠️ or 🔓'
  more: See more ({count})
  saving_keeps: Saving keeps the rule, in these words.
  in_your_dm: I have answered in your DM.
  none: No suggestion is waiting. `/memory learn` looks for some.
  none_at_a_terminal: No suggestion is waiting. `anotado learn` looks for some.
  next_ten: '{count} more are waiting. Go on?'
  keep_all_at_a_terminal: Keep all {count} that have no ⚠️ or 🔓? If not, I ask about each.
  answer:
    keep: keep
    replace: replace
    edit: edit
    dismiss: dismiss
    skip: skip
    quit: quit
  outcome:
    waiting: It is waiting again.
    saved: ✅ Kept, and in force as `{id}`
    counted: ✅ Counted for `{id}`
    proposed: ⏳ Proposed, and waiting for an owner to approve it in Slack
    dismissed: Dismissed, and will not be suggested again
    gone: It was kept, and has been rejected or taken out since
learn:
  offer: 'Transcripts of {clients} on this machine: {count}. `anotado learn` finds the rules that you have already given there.'
  offer_now: Look now? Nothing is sent before you agree.
  offer_client: No model is set. Use your signed-in {client} as one?
  looking: Looking through the history
  reading: 'Messages read by the model:'
  source:
    one: '{name}: 1 message to read'
    other: '{name}: {count} messages to read'
  days: They run from {first} to {last}.
  projects: 'Their projects: {names}.'
  passed_over:
    go_aheads: 'Go-aheads such as “continue” passed over: {count}.'
    saved: 'Messages passed over because I saved them when they were said: {count}.'
    unreadable: 'Lines passed over because they are cut short or of no known shape: {count}.'
    scripted: 'Prompts passed over because they came from a command line or a script: {count}. `anotado learn --scripts` takes them too.'
    unopened: 'Channels, threads or files that could not be opened, and are left for the next run: {count}.'
  will_send: 'Messages that will go to {model}: {count}, with secrets masked. With them go the start of what each one answered, and your rules and suggestions. Requests: about {requests}.'
  stays_here: No model is set, so they are read on this machine.
  owners_see: The suggestions, with their quotations, go to each owner by DM.
  go_on: Go on?
  nothing_sent: Nothing was sent or stored.
  started: ':mag: I am reading the history, and will answer in your DM. A long one takes some minutes.'
  sending: ':mag: The model is reading them. I will write here when it has finished.'
  looked: 'Reading Slack, as fast as it allows. Messages found so far: {done}.'
  progress: The model has read {done} of {total} messages.
  in_channels: I looked for what owners said to agents in {channels}.
  since: I started at {day}.
  read: 'Messages read: {count}.'
  found: 'Suggestions from them: {count}.'
  found_none: No new suggestion came of them.
  nothing_new: There is no new message from an owner to an agent.
  left: 'Messages left for the next run: {count}.'
  has_more: There are more, said less often. Run it again to get those.
  no_model: With no model, I find only requests to remember and what was said three times in nearly the same words. A model also finds what was said twice or in other words, and the decisions and risks in Slack.
  to_use_a_model: To use one with no key, add `--with claude-code` or `--with codex`.
  still_waiting: 'Suggestions waiting: {count}. None is in force until it is kept, in Slack or with `anotado suggestions`.'
  went_to_slack: 'Suggestions waiting: {count}. The bot is sending them to the owners by DM. To answer here instead, run `anotado suggestions`.'
error:
  already_learning: A history is being read already. Try again when that has finished.
  client_missing: The program `{program}` is not on the PATH. Install it and sign in, or leave out --with.
  client_failed: '`{program}` gave no answer ({detail}). Check that it is signed in and up to date.'
  export_too_large: '{path} is too large: the limits, unpacked, are {most} MB of JSON and {each} MB for one file. Export fewer days or channels.'
  no_export: '{path} is neither a Slack export nor a transcript. An export is a ZIP or a folder with a readable channels.json and users.json, and a transcript is a .jsonl file.'
  grant_in_bulk: '`{id}` may give an agent more autonomy, so keep it by itself.'
  no_history: I found no transcript of Claude Code or Codex here, and SLACK_BOT_TOKEN is not set. Name an export or a folder with --from.
  no_transcripts: I found no transcript of {client} in your home folder. If they are elsewhere, give that folder to --from.
  not_my_channel: '“{name}” is no channel that I am in, so I read nothing. Name only channels and a first day, as in “learn from the history of #general since November”. I am in {choices}. For another, type `/invite @anotado` there.'
  unknown_past_day: I cannot read “{date}” as a past day. Write it as 2026-11-01, November or 30 days.
  unknown_source: “{name}” is no file or folder. --from also takes claude-code, codex, slack and '#channel'.
  unknown_suggestion: No suggestion has the id `{id}`.
health:
  suggestions_waiting: 'Suggested rules that wait for an answer: {count}.'
  debrief_failed: The last debrief did not finish, and the next one will go on from there.
  debrief_no_project: '`debrief.transcripts` names “{name}”, which is no connected project, so no transcript of it is read.'
  taught_nothing: 'Corrections that seem to have been for one answer alone: {count}. Agents load them until you archive them.'
in_slack:
  suggestions_waiting: See them with `/memory suggestions`.
in_a_terminal:
  suggestions_waiting: See them with `anotado suggestions`.
