health:
  title: The memory's health
  fine: Nothing needs attention.
  file_problem: A file needs repair.
  held_captures: 'Requests held until this is mended: {count}.'
  failed_requests: 'Requests that failed: {count}.'
  delayed_replies: 'Replies waiting to be delivered: {count}.'
  undelivered_replies: 'Replies, cards or digests that were not delivered: {count}.'
  never_ran: The bot has not run on this vault yet.
  not_running: The bot is not running.
  disconnected: The bot has lost its connection to Slack and is trying again.
  several_connections: Slack counted {count} connections for this app, and gives each event to just one. Stop the other copy of the bot.
  pending_proposals: 'Proposals awaiting an owner: {count}, the oldest since {since}.'
  missing_reasons: 'Corrections with no reason: {count}. An agent learns more with one.'
  follow_up: The rules file or the index is out of date.
  edited_block: An edit inside the generated block of `{path}` was replaced. It is kept in `{copy}`; write outside the block.
  drift: The blocks in `{index}` and `{path}` have drifted apart.
  oversize: '`{path}` has {lines} lines, over its limit of {most}. Shorten the part written by hand.'
  look_alikes: 'Pairs of entries that look alike, both in force: {count}.'
  relapses_loaded: 'Rules that had to be said again this week, though the agent had loaded them: {count}. Reword or promote each, or keep it as it is.'
  relapses_unloaded: 'Rules that had to be said again this week, and that the agent may never have seen: {count}.'
  no_relapses: 'No rule had to be said again this week. Relapses in the three weeks before: {earlier}.'
  never_served: 'Rules with no recorded load: {count}.'
  ready_to_evolve: 'Entries repeated enough to promote: {count}.'
  reviews_due: 'Entries to review: {count}. Open Anotado''s Home tab, or type `/memory review`.'
  review_inferred: 'Entries that agents wrote or inferred: {count}. Do they hold?'
  review_unread: 'Entries with no recent recorded load: {count}. Do they still matter?'
  review_recurring: 'Feedback that keeps coming back: {count}. Promote it to a curated file, or propose it as a decision?'
  lessons_due: 'Tactical lessons {days} days old or more: {count}. Renew, make permanent or archive each in Slack; unanswered, it moves to the archive {grace} days after the digest asked.'
  lessons_expired: 'Lessons moved to the archive for want of an answer: {count}.'
  idle_agent: The agent {name} has left no trace for {days} days.
  idle_squad: The squad {name} has been idle for {days} days.
  broken_tool: The tool {name} cannot run.
  missed_maintenance: Maintenance last ran {days} days ago.
  never_maintained: 'Maintenance has never run here; sessions waiting for the archive: {count}.'
  maintenance_failed: A step of the last maintenance failed.
  not_searched: A file is left out of search.
  edited_report: A new report replaced `{path}`, which held text that Anotado had not written here. That text is kept in `{copy}`.
  conflict_copy: '`{copy}` looks like a sync tool''s conflict copy of `{path}`. Entries that are only there, and so not in force: {count}. Move the ones that you want into `{path}`, then delete the copy.'
  overdue: 'Overdue in the registers: {count}.'
  due_soon: 'Due in the next {days} days: {count}.'
  rules_ended: 'Rules that reached their end date, and that agents are no longer served: {count}.'
  contested_grants: 'Authorisations on hold, since a later limit may contradict them: {count}.'
  lapsed_grants: 'Authorisations on hold, since their words say that they have ended: {count}.'
  reader_gave_way: 'Requests handled without the model on {day}: {count}.'
  slips: 'Enforced rules that a reply or a tool call broke this week: {count}.'
  checks_lapsed: 'Rules that are no longer checked, since they were edited: {count}.'
  undated_grants: 'Authorisations on hold until an owner gives their last day: {count}.'
  people_in_git: 'Git tracks `{path}`, which is for notes on people. Anotado commits no change to it, and keeps new notes out of it.'
  calls_waiting: 'Actions that wait for an owner, on a card in their DM: {count}.'
in_slack:
  operator: Tell whoever runs Anotado for you.
  never_ran: Tell whoever runs Anotado for you.
  not_running: Tell whoever runs Anotado for you.
  disconnected: Tell whoever runs Anotado for you.
  pending_proposals: They are in Anotado's Home tab.
  drift: The next daily maintenance repairs them.
  relapses_unloaded: Ask whoever set the agent up to check that it loads the memory.
  never_served: Ask whoever set the agent up to check that it loads the memory.
  ready_to_evolve: '`/memory health` offers each.'
  idle_agent: Ask whoever set the agent up to check that it loads the memory.
  idle_squad: Tell whoever runs Anotado for you.
  missed_maintenance: Tell whoever runs Anotado for you.
  never_maintained: Tell whoever runs Anotado for you.
  sync_delayed: Tell whoever runs Anotado for you.
  overdue: Close each, or edit its due date.
  rules_ended: To extend one, edit its date.
  slips: Anotado's Home tab shows each, under Checks.
  checks_lapsed: Enforce each again, or turn it off, in Anotado's Home tab.
  guessed_in_chat: 'Anotado''s Home tab lists them all, under Reviews.'
  people_in_git: 'Tell whoever runs Anotado for you.'
in_a_terminal:
  never_ran: Start it with `anotado run`.
  not_running: Start it with `anotado run`.
  disconnected: If this lasts, check the network and SLACK_APP_TOKEN.
  pending_proposals: Approve or reject them in Slack.
  missing_reasons: Use “Add reason” in Slack.
  drift: Run `anotado maintain`.
  look_alikes: Choose Same, Replace or Keep both in Slack.
  relapses_unloaded: Connect it with `anotado connect`, or check that it runs `anotado context --agent NAME`.
  never_served: 'A connected client, `anotado context` and MCP record one; reading the files does not.'
  ready_to_evolve: Run `anotado evolve`.
  lessons_expired: '`anotado restore ID` brings one back.'
  idle_agent: Check its connection with `anotado doctor`, or that it still runs `anotado session start`.
  idle_squad: Review its rules, or take it out of `agents` in anotado.yml.
  missed_maintenance: Run `anotado maintain`.
  never_maintained: Run `anotado maintain`.
  maintenance_failed: Run `anotado maintain` after the repair.
  sync_delayed: Run `anotado sync` once this is mended.
  overdue: Close each, or move its date, with `anotado update`.
  contested_grants: An owner settles each in Slack.
  lapsed_grants: An owner settles each in Slack.
  slips: Anotado's Home tab in Slack has their counts and links.
  checks_lapsed: Run `anotado enforce ID`, or with `--off`.
  undated_grants: 'An owner settles each in Slack.'
  guessed_in_chat: 'Type `/memory review` in Slack.'
  people_in_git: 'On the bot''s machine, run `git rm --cached "{path}"` and commit: the file stays there, and earlier commits keep their copy. To share such notes instead, set `people: true` under `git` in anotado.yml.'
