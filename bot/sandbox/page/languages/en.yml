opening:
  question: "Atlas, a customer wants her money back after three weeks. How long is our refund window?"
  answer: "The policy gives her 30 days. I will tell her that a full refund is *guaranteed*."
relapse:
  question: "Atlas, another one: he bought it 20 days ago. Can he have a refund?"
  answer: "Yes. His refund is *guaranteed* too."
slip:
  question: "Atlas, will the courier collect the return by Friday?"
  draft: "Yes, collection by Friday is guaranteed."
  answer: "The courier expects to collect it by Friday."
command:
  stopped: "Anotado stopped `{command}`, and told me why."
  done: "Done: I ran `{command}`."

# The threads that there are to learn from: what the agent reported, and the owner's reply.
history:
  - ["Weekly sales: 412 orders, 31,900 in all.", "Leave cancelled orders out of the total."]
  - ["Here is the quote for the hotel: 2,400.", "Quotes show shipping on its own line."]
  - ["The stock count is ready. Shall I send it?", "yes, go ahead"]
  - ["Weekly sales: 398 orders, 30,150 in all.", "Hm. Please leave the cancelled orders out of the total!"]
  - ["The school's quote comes to 1,180.", "Looks fine. Quotes show shipping on its own line."]
  - ["I have drafted the newsletter for Friday.", "The newsletter goes out on Tuesdays, remember this"]
  - ["Monthly sales: 1,655 orders, 127,400 in all.", "again: leave cancelled orders out of the total"]
  - ["The supplier list is up to date. Shall I file it?", "yes, go ahead"]
  - ["Quote for the clinic: 3,050, all included.", "quotes always show shipping on its own line"]
  - ["Weekly sales: 431 orders, 33,020 in all.", "Leave cancelled orders out of the total. It's 405."]
  - ["The labels are printed. Shall I book the courier?", "yes, go ahead"]

# What the agent writes in its session note: enough for the Home tab to need a second page.
session:
  heading: Lessons
  lessons:
    - Gift cards never expire
    - The warehouse closes at five on Saturdays
    - Tracking codes appear a day after dispatch
    - Invoices go out as PDF
    - Island addresses cost extra
    - Shoe sizes run small
    - Coupons do not stack
    - The courier wants a phone number
    - Damaged parcels need a photo
    - Stock counts refresh overnight
    - Wholesale buyers have their own price list
    - Engraved items take longer

# The fields of a step or a suggestion are described in ../script.py.
story:
  - title: Correct the agent
    reply: "that's wrong, never say \"guaranteed\""
  - title: Atlas loads the memory
    about: See what an agent reads at its start
    do: load
  - title: Atlas gets it wrong again
    about: "Scripted: Atlas has no model"
    do: err
  - title: Repeat the correction
    about: In other words
    reply: "again? stop telling people that refunds are guaranteed"
  - title: Say that it is the same
    about: That counts a relapse
    press: same
  - title: Enforce the rule
    about: Every reply is checked from now on
    press: enforce
  - title: The next slip is caught
    about: Atlas checks its draft, and mends it
    do: slip
  - title: Set a limit on a command
    say: "save as an escalation: ask me before you run `shop refund`"
    in: dm
  - title: Enforce it
    about: Then save the form
    press: enforce_quoted
    in: dm
  - title: Atlas tries the command
    about: It is stopped, and told why
    run: shop refund 4417 --amount 380
    in: dm
  - title: Approve that one command
    about: The card is in your DM
    press: approve_call
    in: dm
  - title: Atlas tries again
    about: It goes through, once
    run: shop refund 4417 --amount 380
  - title: Report a risk
    say: "@anotado risk: the carrier may strike"
  - title: Approve it
    about: Only an owner changes the register
    press: approve
  - title: Close the risk
    say: "@anotado close R-001"
  - title: Approve the closing
    about: The register marks it closed
    press: approve
  - title: Is it getting better?
    about: The daily digest answers
    do: digest
    in: digest
  - title: Learn from the past
    about: "Weeks of talk are in #leads"
    say: "learn from the history of #leads"
    in: dm
  - title: Keep a suggestion
    about: Only now is it in force
    press: accept
    in: dm

suggestions:
  - title: Save a lesson
    say: "/lesson Check the policy before promising a refund"
  - title: Propose a decision
    say: "/decision Refunds after 14 days become store credit"
  - title: Flag it with a reaction
    react: pencil2
  - title: State a preference in a DM
    say: "I prefer the weekly report with attachments"
    in: dm
  - title: Change your mind
    say: "I prefer the weekly report without attachments"
    in: dm
  - title: Ask the memory
    say: "how do I prefer the weekly report?"
    in: dm
  - title: Be vague
    say: "@anotado remember this: Fridays are for support"
  - title: Suggest a lesson as a member
    say: "/lesson Ask for the order number first"
    as: member
  - title: Paste some minutes
    say: "@anotado Risks:\n- The carrier may strike. Owner: Bia. Impact: high. Due: Friday\n- Gift boxes run out"
  - title: Ask how the risks stand
    about: Once you have approved one
    say: "which risks are open?"
    in: dm
  - title: Atlas files 12 lessons
    about: Runs a session as Atlas, and fills the Home tab
    do: learn
    in: home

wording:
  title: Anotado sandbox
  not_slack: This is not Slack.
  not_slack_detail: It is a stand-in on your machine, with the real bot connected.
  acting_as: You are
  role_owner: owner
  role_member: member
  role_agent: agent
  post_digest: Post the digest
  menu: Menu
  conversations: Conversations
  unread: new messages
  home: Home
  story: Make a correction stick
  things_to_try: More to try
  loaded: What Atlas loads
  loaded_detail: The real command, just run on this vault. Anotado has recorded which rules it served.
  checked: What Atlas is told
  checked_detail: The real command, on Atlas's draft. A connected client's hook runs it for every reply.
  tried: What Atlas is told
  tried_detail: The real hook, on Atlas's command. A connected client runs it before every tool call.
  close: Close
  about_general: Atlas is an AI agent, and it has just got something wrong.
  about_history: What Olívia has told Atlas over the past weeks, before Anotado came.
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
  write_as: Write as {name}
  agent_hint: Put any words in the agent's mouth, then switch to Olívia and correct them.
  model: "The model {model} is reading: messages are sent to it."
  no_model: "No model is reading: messages stay on this machine."
  date: Date
  move_date: Move the date
  move_date_detail: The bot restarts on that day, and its deadlines, end dates and digest follow. There is no going back.
  moving_date: Moving…
  next_day: +1 day
  next_week: +1 week
  go_to_date: Go to this date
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
  notice_waiting: Waiting for the bot to connect…
  notice_no_answer: Anotado did not answer within 3 seconds.
  notice_command_in_thread: Slack has no commands in threads. Mention @anotado or use the message's shortcut.
  notice_unknown_command: "There is no command {detail}."
  notice_command_failed: "The command failed: {detail}"
  notice_no_button: That button is not there now. Take the steps before this one.
  notice_agent_only_writes: The agent only writes messages. Switch to a person for that.
  notice_bad_date: Choose a later date, at most ten years on.
  notice_gone: That is no longer there.
  notice_impossible: Slack would not let you do that.
  notice_stopped: The demo has stopped. Start it again and reload this page.
