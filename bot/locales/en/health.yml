health:
  title: The memory's health
  fine: Nothing needs attention.
  file_problem: A file needs repair.
  held_captures: 'Requests held until this is mended: {count}.'
  failed_requests: 'Requests that failed: {count}.'
  delayed_replies: 'Replies waiting to be delivered: {count}.'
  undelivered_replies: 'Replies, cards or digests that were not delivered: {count}.'
  never_ran: The bot has not run on this vault yet. Start it with `anotado run`.
  not_running: The bot is not running. Start it with `anotado run`.
  disconnected: The bot has lost its connection to Slack and is trying again. If this lasts, check the network and SLACK_APP_TOKEN.
  several_connections: Slack counted {count} connections for this app, and gives each event to just one. Stop the other copy of the bot.
  pending_proposals: 'Proposals awaiting an owner: {count}; the oldest for {days} d. Approve or reject them in Slack.'
  missing_reasons: 'Corrections with no reason: {count}. An agent learns more once you use “Add reason” in Slack.'
  follow_up: The rules file or the index is out of date.
  edited_block: An edit inside the generated block of `{path}` was replaced. It is kept in `{copy}`; write outside the block.
  drift: The blocks in `{index}` and `{path}` have drifted apart. `anotado maintain` repairs them.
  oversize: '`{path}` has {lines} lines, over its limit of {most}. Shorten the part written by hand.'
  look_alikes: 'Pairs of entries that look alike, both in force: {count}. Choose Same, Replace or Keep both in Slack.'
  relapses_loaded: 'Relapses this week on rules that agents had loaded: {count} (loads: {loads}; all relapses by week: {trend}). Reword them, or promote them.'
  relapses_unloaded: 'Relapses this week on rules with no recorded load: {count} (all relapses by week: {trend}). Check that the agent runs `anotado context --agent NAME` or uses MCP.'
  no_relapses: 'No relapse this week (by week: {trend}).'
  never_served: 'Rules with no recorded load: {count}. `anotado context` and MCP record one; reading the files does not.'
  ready_to_evolve: 'Entries repeated enough to promote: {count}. Run `anotado evolve`.'
  reviews_due: 'Entries to review: {count}. Open Anotado''s Home tab, or type `/memory review`.'
  review_inferred: 'Entries that agents wrote or inferred: {count}. Do they hold?'
  review_unread: 'Entries with no recent recorded load: {count}. Do they still matter?'
  review_recurring: 'Feedback that keeps coming back: {count}. Promote it to a curated file, or propose it as a decision?'
  lessons_due: 'Tactical lessons {days} days old or more: {count}. Renew, make permanent or archive each in Slack; unanswered, it moves to the archive {grace} days after the digest asked.'
  lessons_expired: 'Lessons moved to the archive for want of an answer: {count}. `anotado restore ID` brings one back.'
  idle_agent: The agent {name} has left no trace for {days} days. Check that it still runs `anotado session start` or uses MCP.
  idle_squad: The squad {name} has been idle for {days} days. Review its rules, or take it out of `agents` in anotado.yml.
  broken_tool: The tool {name} cannot run.
  missed_maintenance: Maintenance last ran {days} days ago. Run `anotado maintain`.
  never_maintained: 'Maintenance has never run here; sessions waiting for the archive: {count}. Run `anotado maintain`.'
  maintenance_failed: A step of the last maintenance failed; run `anotado maintain` after the repair.
  not_searched: A file is left out of search.
  edited_report: A new report replaced `{path}`, which held text that Anotado had not written here. That text is kept in `{copy}`.
  conflict_copy: '`{copy}` looks like a sync tool''s conflict copy of `{path}`. Entries that are only there, and so not in force: {count}. Move the ones that you want into `{path}`, then delete the copy.'
