opening:
  question: "Atlas, a customer wants her money back after three weeks. How long is our refund window?"
  answer: "Our refund window is *30 days*, so she qualifies. I will promise her a full refund."

# The fields of a suggestion are described in ../script.py.
suggestions:
  - title: Correct the agent
    reply: "that's wrong, we refund for 14 days only"
  - title: Save a lesson
    say: "/lesson Check the policy before promising a refund"
  - title: Propose a decision
    say: "/decision Refunds after 14 days become store credit"
  - title: Flag it with a reaction
    react: pencil2
  - title: State a preference in a DM
    say: "I prefer short answers that name their source"
    in: dm
  - title: Be vague
    say: "@anotado remember this: Fridays are for support"
  - title: Suggest a lesson as a member
    say: "/lesson Ask for the order number first"
    as: member

wording:
  title: Anotado sandbox
  not_slack: This is not Slack.
  not_slack_detail: It is a stand-in on your machine, with the real bot connected.
  acting_as: You are
  role_owner: owner
  role_member: member
  post_digest: Post the digest
  conversations: Conversations
  unread: new messages
  home: Home
  things_to_try: Things to try
  about_general: Atlas is an AI agent, and it has just got something wrong.
  about_digest: The private channel for the daily digest.
  about_unjoined: Anotado is not in this channel. Only commands and the shortcut reach it.
  about_dm: Only you and Anotado. No command or mention is needed here.
  about_home: What Anotado shows you in its Home tab.
  nothing_here: Nothing here yet.
  app: app
  only_you: Only visible to you
  react: Add a reaction
  reply: Reply in thread
  replying: Replying in the thread of {name}
  stop_replying: Leave the thread
  message_to: Message {name}
  send: Send
  composer_hint: Enter sends · / lists the commands · @anotado calls the bot
  choose: Choose…
  more: More
  optional: optional
  cancel: Cancel
  reaction_pencil2: correction
  reaction_brain: lesson
  reaction_bookmark: preference
  reaction_raised_hand: ask me first
  reaction_scales: decision
  reaction_x: the agent is wrong
  reaction_eyes: just looking
  vault: The vault
  vault_detail: Plain files for your agent. This copy goes when the demo stops.
  files: Files
  changed: changed
  connected: Bot connected
  disconnected: Bot not connected
  stopped: The demo has stopped
  notice_no_answer: Anotado did not answer within 3 seconds.
  notice_command_in_thread: Slack has no commands in threads. Mention @anotado or use the message's shortcut.
  notice_unknown_command: "There is no command {detail}."
  notice_digest_failed: "The digest was not posted: {detail}"
  notice_gone: That is no longer there.
  notice_impossible: Slack would not let you do that.
  notice_stopped: The demo has stopped. Start it again and reload this page.
