check:
  sending_back: Your reply breaks rules that your owner has enforced. Send it again, whole, with these put right. Do not mention this notice.
  found: 'A good reply {check}. Found:'
  missing: 'A good reply {check}. Missing:'
  counted: 'A good reply {check}. Counted:'
  banned: avoids {values}
  instead: '{check} (the word is “{instead}”)'
  required: contains {values}
  ending: ends with {values}
  emoji: has no emoji
  tables: has no table
  punctuation: avoids {values}
  words:
    one: has 1 word at most
    other: has {count} words at most
  sentences:
    one: has 1 sentence at most
    other: has {count} sentences at most
  lines:
    one: has 1 line at most
    other: has {count} lines at most
  bullets:
    one: has 1 bullet at most
    other: has {count} bullets at most
  date: writes dates as {values}
  year: y
  currency: gives amounts in {values}
  language: is in {values}
  languages:
    pt: Portuguese
    en: English
    fr: French
    es: Spanish
  never_run: 'never runs {values}'
  ask_before: 'asks before {values}'
  never_edit: 'never changes {values}'
  never_write: 'never writes {values} in the project''s files'
  never_write_applied: 'never writes {values} in {to}'
  run_first_applied: 'runs {values} after its last edit, and before {to}'
  finishing: 'finishing'
  edit_then: 'edit a file → {then}'
  finish: 'finish'
  other_tools: 'any other tool'
  of_an_agent: 'The agent {check}.'
  stopped: 'Anotado stopped this call, and none of it ran. It breaks a rule of your owner''s. Take a way that the rule allows; do not get the same effect by other means.'
  too_soon: 'Anotado stopped this call, and none of it ran. Your owner wants another command to run without errors first. Do that, and then try again.'
  guarded: 'The registers, the identity files and anotado.yml change only if an owner agrees. For a register, use memory_record or memory_update.'
  question: 'Anotado: a rule says to ask before this.'
  waiting: 'Anotado stopped this call, and none of it ran: it needs an owner''s approval. They have a card for it in Slack. Say so to the person, and do not work around it. Once it is approved, make exactly the same call again.'
  rejected: 'Anotado stopped this call: an owner has rejected it. Do not try it again, or in another way.'
  no_bot: 'Anotado stopped this call, and none of it ran: it needs an owner''s approval in Slack, and the bot is not running. Tell the person, who can do it themselves, or start the bot and approve it. Do not work around it.'
  too_long: 'Anotado stopped this call, and none of it ran: it needs an owner''s approval, and is too long to show them whole. Make the part that needs it a call of its own.'
  too_many: 'Anotado stopped this call: it needs an owner''s approval, and ten of yours wait already. Ask the person to answer those in Slack.'
  nobody_asked: 'Anotado stopped this call: it needs an owner''s approval, and they could not be asked. Tell the person; `anotado health` says why.'
  other: 'other'
