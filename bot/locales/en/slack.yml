date_format: '%Y-%m-%d'
left_out:
  one: … and 1 more, which did not fit here.
  other: … and {count} more, which did not fit here.
age:
  today: today
  days:
    one: 1 day ago
    other: '{count} days ago'
by:
  agent: agent {name}
  terminal: the command line
  system: Anotado's maintenance
kind:
  lesson: Lesson
  correction: Correction
  preference: Preference
  escalation: Escalation
  handoff: Handoff
  tone: Tone of voice
  calibration: Calibration
  agent-decision: Agent decision
  decision: Decision
  risk: Risk
  gap: Gap
  dependency: Dependency
  rule: Rule
entry:
  line: '*{kind}* · {text}'
  line_marked_wrong: '*{kind}* · “{text}” was marked wrong, with no reason yet'
  strategic: 🔒 permanent
  tactical: ⏳ tactical
  grant: 🔓 grants autonomy
  agent: for {name} only
  inferred: inferred
  times: said {count} times
  source: view in Slack
  about: 'About: “{text}”'
  no_reason: _Marked wrong, with no reason yet_
  until: 📅 holds until {day}
  ended: 📅 ended on {day}
  late:
    one: ':warning: *1 day overdue*'
    other: ':warning: *{count} days overdue*'
  due_today: '*due today*'
  gloss: '💡 The rule, as the model reads it (unconfirmed): “{text}”'
  no_end: '📅 no end date'
  end_unknown: '⏸️ on hold until an owner gives its last day'
  starts: '📅 from {day}'
receipt:
  saved: ':white_check_mark: *Noted* · {kind} in `{path}`'
  updated: ':white_check_mark: *Updated* · {kind} in `{path}`'
  undone: ':leftwards_arrow_with_hook: *Undone* · taken out of `{path}` and kept in history'
  proposed: ':hourglass_flowing_sand: *Proposal sent* · `{path}` changes only when an owner approves'
  withdrawn: ':leftwards_arrow_with_hook: Proposal withdrawn.'
  dismissed: Fine, it stays as it is.
  whole: the whole text is in the file
  masked: ':lock: I masked a secret before storing this. It is still in the Slack message, so do change it.'
  failed: ':warning: *Nothing was saved.* {why}'
  held: ':warning: *Not saved yet.* {why} I am holding your request, and it will land by itself after the repair.'
  broke: ':warning: *I could not finish,* and it may be that nothing was saved: check with `/memory list`. {why}'
  repeated: ':repeat: *Already noted* · {kind} in `{path}`'
  unrepeated: ':leftwards_arrow_with_hook: *Undone* · that repeat no longer counts, and the entry stays in `{path}`'
  replaced: ':white_check_mark: *Replaced* · the new entry holds; the one below left `{path}` and is kept in history'
  merged: ':white_check_mark: *The same thing* · the earlier entry holds; the one below left `{path}`'
  archived: ':white_check_mark: *Archived* · moved from `{path}` to the archive'
  kept: ':white_check_mark: *Kept* · {kind} in `{path}`'
  kept_both: ':white_check_mark: Both stay in force.'
  promoted: ':white_check_mark: *Promoted* to `{path}`'
  stays: ':information_source: *Removing the reaction changed nothing.* {why}'
  done: ':white_check_mark: Done.'
  refused: ':information_source: {why}'
  unchanged: ':warning: *Nothing changed.* {why}'
  revoked: ':white_check_mark: *Withdrawn* · agents are no longer served this; it is kept in the archive'
  ticked: ':white_check_mark: *Done* · ticked off in `{path}`'
  reverted: ':leftwards_arrow_with_hook: *Undone* · it is back as it was'
  restored: ':white_check_mark: *Restored* · {kind} in `{path}`'
  replaces: It replaces `{id}`, which Undo brings back.
  passed_on: ':hourglass_flowing_sand: I passed your request to the owners. Nothing changes until one of them agrees.'
  this_time: 'This time you put it like this. The wording above stands, unless you prefer this one:'
  reason_added: ':white_check_mark: *Reason added* · {kind} in `{path}`'
  enforced: ':white_check_mark: *Enforced* · {kind} in `{path}`'
  unenforced: ':white_check_mark: *No longer checked* · {kind} in `{path}`, still in force'
  no_end: 'It holds with no end. If it is only for a time, pick its last day.'
  waiting: ':hourglass_flowing_sand: *Already proposed* · the same change to `{path}` is waiting for an owner'
  refiled: ':white_check_mark: *Filed under another kind* · it left `{path}`'
  other_words: 'Its words were changed somewhere else, so they are not shown here.'
  still_proposed: ':leftwards_arrow_with_hook: Your request is withdrawn. Somebody else proposed the same, so its card stays.'
  minutes: ':white_check_mark: Lines taken from the minutes: {count}. Each gets its own receipt or card.'
  card_changed: ':pencil2: I changed the card. It still waits for approval.'
question:
  which_kind: '*What shall I keep this as?*'
  grant: '*This seems to give the agent autonomy.* To make it an authorisation, choose Escalation.'
  edited: ':pencil2: *The message behind this entry in `{path}` was edited.*'
  now_says: 'It now says:'
  deleted: ':wastebasket: *The message behind this entry in `{path}` was deleted.*'
  alike: ':eyes: *This looks like something already recorded.* Both hold until you choose.'
  newer: '*New*'
  earlier: '*Earlier* · {kind} `{id}` in `{path}`'
  which_message: '*Which message do you mean?* Nothing is saved yet. For another one, react to it or forward it to me.'
  written_by: '— {name}'
  picked: That one, then.
  which_entry: '*Which one do you mean?* Nothing has changed yet.'
  no_such_entry: '*I found none with those words,* so nothing has changed. Is it one of these?'
  contested: ':lock: *This limit may contradict an authorisation.* Agents are not served the authorisation until you choose.'
  limit: '*The limit*'
  held_grant: '*The authorisation, on hold*'
  member_withdraws: '*{name} asks to end an entry, and I cannot tell which.* If you agree, tell me in your own words.'
  related: ':eyes: *Is this about a rule that you already have?* Nothing is saved yet.'
  which_rule: ':eyes: *It sounds as if you have said this before. Was it one of these?* Nothing is saved yet.'
  which_rule_saved: ':eyes: *It sounds as if you have said this before. Was it one of these?* If so, I count a relapse.'
  in_force: '*In force* · {kind} `{id}`'
  no_request: '*Nothing was saved:* I am not sure what you want.'
  no_answer: Nothing is recorded on that, and *nothing was saved.* To keep it, choose a kind.
  one_off: '*Nothing was saved:* it seems to be for this once. If it is a rule, choose a kind.'
  your_message: your message
  enough: I have asked {count} questions that were of no use, so I will stop asking in talks with agents for a day. To keep something, react to it or say _save as a lesson_.
  undo_this: '*Shall I undo this?* Nothing is undone yet. It is the last thing that you saved or changed:'
  last_day: '*Until when does this hold?* It may be only for a time, and I cannot be sure of the date. No agent is served it until you choose below.'
  about_the_last: '*Is this about the last entry?* Nothing was saved or changed.'
  last_saved: 'You have just saved this:'
  near: 'It may be about one of these:'
  not_whole: '*Please check this in the form.* There may be more in it than the entry’s text, so nothing is saved yet.'
  no_words: '*What should I save?* I cannot tell which words you mean, so nothing is saved yet.'
  minutes: '*These {count} lines may be several entries.* Nothing is saved until you choose what each one is.'
  unread: '*I am not sure about “{words}”,* so nothing has changed. The form has what I understood.'
  reason: ':pencil2: *Is this the reason for your correction?*'
card:
  entry: ':scales: *Proposal* · {kind} in `{path}`'
  removal: ':scales: *Proposal* · take {id} out of `{path}`'
  purge: ':scales: *Proposal* · erase {id} from `{path}` and from history'
  as_written: 'As it will stand in the file, under the next free id:'
  proposed_by: Proposed by {name}
  edited_by: edited by {name}
  written: ':white_check_mark: *Approved* by {name} and written as {id}'
  approved: ':white_check_mark: *Approved* by {name}'
  rejected: ':x: *Rejected* by {name}. Nothing was written.'
  withdrawn: ':leftwards_arrow_with_hook: *Withdrawn* by {name}. Nothing was written.'
  confirm_undo: The entry leaves {path} and is kept in history.
  promotion: ':scales: *Proposal* · promote to `{path}`'
  twin: ':repeat: `{path}` already says this, as `{id}`. Approving only counts it again.'
  alike: ':eyes: It looks like `{id}` (`{path}`).'
  command: ':scales: *Proposal* · let agents run this shell command as the tool `{name}`'
  script: ':scales: *Proposal* · let agents run `{path}`, shown here whole, as the tool `{name}`'
  for_squad: squad {squad}
  may_grant: '🔓 may give an agent more autonomy'
  moves: Until this is approved, the words stay in force as `{id}`.
  change: ':scales: *Proposal* · change {id} in `{path}`'
  close: ':scales: *Proposal* · close {id}, which stays in `{path}`'
  reopen: ':scales: *Proposal* · reopen {id} in `{path}`'
  revoke: ':scales: *Proposal* · withdraw {id} from `{path}`'
  own_rule_change: ':scales: *Proposal* · change or withdraw a rule'
  replaces_row: '*Replaces {id},* which stays in `{path}`, marked as replaced:'
  replaces_rule: '*Replaces {id},* which leaves `{path}` and is kept in history:'
  gap: '[gap] marks a field that nobody has filled in. Press Edit to fill it in.'
  revert: Undo the change
  confirm_revert: '{id} goes back to what it was before.'
  reworded: A model worded this from the several times that it was said. Your own words stay in the original entry.
  yours_rejected: ':x: *{name} rejected your proposal.* Nothing was written.'
  yours_approved: ':white_check_mark: *{name} approved your proposal.*'
  no_reader: ':warning: *Your proposal was withdrawn.* A note on a person is never shown to its subject, and that may be any of the owners who could approve it. If it is about somebody else, say it again and @mention them.'
  private_now: ':lock: This proposal has changed and now quotes private words, so it went to the owners by DM.'
button:
  approve: Approve
  edit: Edit
  reject: Reject
  undo: Undo
  reason: Add reason
  make_permanent: Make permanent
  show_card: See the whole proposal
  dismiss: Don't save
  keep: Keep
  as_other: Another kind…
  edit_update: Update the entry
  undo_remove: Remove the entry
  change_kind: Change kind…
  same: Same
  replace: Replace the earlier one
  keep_both: Keep both
  promote: Promote
  propose_decision: Propose as a decision
  archive: Archive
  renew: Renew
  share: Share with the team
  home_previous: ← Previous
  home_next: Next →
  pick_message: This one
  close: Close
  tick: Mark as done
  reopen: Reopen
  withdraw: Withdraw
  restore: Restore
  undo_change: Undo
  pick_entry: This one
  none_of_these: None of these
  end_grant: Withdraw the authorisation
  previous: ← Previous
  next: Next →
  use_wording: Use this wording
  different: 'Different: save it too'
  enforce: Enforce
  stop_checking: Turn off
  read_for_a_check: Ask the model
  set_check: Enforce…
  change_check: Change the check…
  not_a_slip: Not a slip
  last_day: 'Last day…'
  no_end: 'No end'
  see_rest: 'See the rest'
  use_reason: 'Use as the reason'
  not_the_reason: 'It is not'
  open_form: 'Open the form'
  new_entry: 'New entry…'
  open_minutes: 'Choose line by line'
  type_it: 'Type it instead'
  leave_it: 'Leave it as it is'
  make_it: 'Change to {kind}'
  save_as: 'Save my words as {kind}'
  change_scope: 'Who gets it'
  widen: 'Give them to every agent'
  leave: 'Leave as it is'
  accept: 'Keep'
  accept_instead: 'Replace that rule'
  edit_suggestion: 'Edit'
  dismiss_suggestion: 'Dismiss'
  undo_suggestion: 'Undo'
  keep_all: 'Keep all of these'
  more_suggestions: 'More'
  send_history: 'Send them'
  send_nothing: 'Send nothing'
  enforce_quoted: 'Enforce…'
  approve_call: 'Approve'
  reject_call: 'Reject'
form:
  save: Save
  cancel: Cancel
  new_lesson: What was learned?
  new_decision: What was decided?
  span: How long does it hold?
  needs_approval: It enters the register only after an owner approves.
  message_title: Save to memory
  kind: Keep as
  own_words: In your own words
  own_words_hint: Leave it empty to keep the message itself. For a correction, say what is right.
  text: Text
  reason: What is right, or why is it wrong?
  edit_is_no_approval: 'Editing does not approve: the card comes back with your changes.'
  replaces: It takes the place of
  due_hint: Such as 15/12, Friday or end of the month.
  until_hint: Its last day, such as 15/01 or Friday. Leave it empty for a rule that lasts.
  minutes_title: 'Minutes'
  line: 'Line {number}'
  leave_out: 'Leave out'
  starts_hint: 'Leave it empty for a rule that holds at once.'
digest:
  title: Memory · {day}
  private_title: Memory · {day} · for you only
  quiet: ':white_check_mark: Memory on {day}: nothing new, nothing pending, nothing wrong.'
  captured:
    one: '*1 new entry*'
    other: '*{count} new entries*'
  pending:
    one: '*1 proposal awaits approval*'
    other: '*{count} proposals await approval*'
  withheld:
    one: ':lock: 1 private item went to the owners by DM.'
    other: ':lock: {count} private items went to the owners by DM.'
  all_decided: '*All these proposals have been decided*'
list:
  empty: Nothing recorded yet.
  title:
    one: '*1 entry in force*'
    other: '*{count} entries in force,* newest first'
  range: '{first} to {last} of {count}'
subcommand:
  help: help
  list: list
  undo: undo
  why: why
  health: health
  review: review
  report: report
  learn: 'learn'
  suggestions: 'suggestions'
help:
  title: How to use Anotado
  save: |-
    *To save*
    • `/lesson text` keeps a lesson; `/decision text` proposes a decision.
    • In a DM, a mention or an agent's thread: _save as a lesson: …_, _that's wrong, …_, _I prefer …_, _check with me before …_
    • From your DM with an agent: *forward* its message to me, with _save this as a lesson_ or _that's wrong, …_
    • On any message: the ⋮ menu → _Save to memory_.
  react: |-
    *With a reaction* (remove it to undo)
    {emoji}
  look: |-
    *To look things up*
    Ask me: _which risks are open?_ · _what is overdue?_ · _who owns R-003?_ · _how do I prefer to hear of a new risk?_
    For owners: `/memory list [kind]` · `/memory why ID` · `/memory undo [ID]` · `/memory review` · `/memory report` · `/memory health`
    To get rules from what you have already told your agents: `/memory learn [#channel]` · `/memory suggestions`
  limits: Decisions, risks, gaps and dependencies go in only by an owner's click. I cannot see your DM with another app, and commands do not work in threads or in an agent's pane; there, forward the message or use the shortcut.
  change: |-
    *To change*
    _close R-002_ · _change the due date of G-001 to 15/12_ · _DEP-001 delivered_ · _…, replaces D-003_ · _forget the rule about the dollar_
    A rule that says _until Friday_ ends by itself.
  hint: Say _help_ to see what I do.
  greeting: Hi! I keep what your agent must not forget. Say something like _I prefer short answers_, or _help_.
  nod: ':slightly_smiling_face: Here if you need me.'
answer:
  title: '*This is what is recorded*'
  nothing: Nothing recorded on that.
  nothing_shared: Nothing recorded on that in the project's registers. Only owners can ask the private memory.
  near: '*I found no plain answer.* These are the nearest:'
review:
  all: Review
  weekly: Weekly review
  monthly: Monthly review
  quarterly: Quarterly review
  done: ':white_check_mark: Nothing left to review.'
home:
  desk: Overview
  pending: Approvals
  reviews: Reviews
  relapses: Relapses
  recent: Recent
  search: Results
  search_label: Search the memory
  search_hint: Type and press Enter
  see_all: See all {count}
  page: Page {page} of {pages} · {count} in all
  empty: Nothing here.
  yours: Your proposals, waiting for an owner
  choose_again: Choose a tab to see the list as it is now.
  deadlines: Due dates
  checks: Checks
report:
  written: The whole report is in `{path}`
  which: '*Which report?*'
  unknown: There is no report “{name}”. *Is it one of these?*
  name:
    daily-status: Daily status
    weekly-brief: Weekly brief
    weekly-risks: Risks
    open-gaps: Gaps
    dependency-map: Dependencies
    governance-audit: Audit
outcome:
  kept: ':white_check_mark: *Kept* by {name}'
  edited: ':white_check_mark: *Changed* by {name}'
  promoted: ':white_check_mark: *Promoted* by {name}'
  archived: ':white_check_mark: *Archived* by {name}'
  merged: ':white_check_mark: *Counted as a repeat* by {name}'
  replaced: ':white_check_mark: *Replaced* by {name}'
  undone: ':leftwards_arrow_with_hook: *Undone* by {name}'
  updated: ':white_check_mark: *Changed* by {name}'
  revoked: ':white_check_mark: *Withdrawn* by {name}'
  enforced: ':white_check_mark: *Enforced* by {name}'
  unenforced: ':white_check_mark: *Check turned off* by {name}'
  deleted: ':wastebasket: *No longer in its file*'
  by_hand: ':pencil2: *Changed by hand in its file*'
  awaited: ':hourglass_flowing_sand: *A change to it is waiting for approval*'
menu:
  edit: Edit…
  close: Close…
  reopen: Reopen…
  withdraw: Withdraw…
  pick_entry: Another…
rest:
  see: 'See the rest ({count})'
  title: 'Also waiting'
