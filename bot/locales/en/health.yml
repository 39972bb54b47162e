health:
  title: The memory's health
  fine: Nothing needs attention.
  file_problem: A file needs repair.
  state_problem: Anotado's own state needs repair.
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
