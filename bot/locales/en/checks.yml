checks:
  language: en
  'on': 'Enforced {id}. From now on, every reply:'
  'off': '{id} is no longer checked. The rule itself stays.'
  could: 'A program can check that every reply {check}. To turn that on: anotado enforce {id}'
  exempt: Code and quotations are exempt.
  type_it: Type or paste the draft, and end with Ctrl-D.
  passed: 'It breaks no rule. Rules checked: {count}.'
  none: Nothing was checked, as no rule is enforced. `anotado enforce ID` turns one on.
  lapsed: Its check is off, since the rule was edited.
  not_checked: Not checked any more.
  offer: ':mag: I can check that *every reply* {checks}.'
  checked: ':mag: I check that every reply {checks}.'
  by_a_form: ':mag: I check this rule, on words that an owner chose. The Home tab shows them.'
  by_the_model: '💡 A model proposes a check for this rule. Nothing is checked until you say so.'
  title: 'Enforce a rule'
  form: 'A check holds wherever its rule does, whatever the task. In replies, code and quotations are exempt.'
  excused: That slip no longer counts. So that it does not happen again, loosen the check or turn it off.
  every_reply: 'Every reply {check}'
  values: Which, or how many?
  values_hint: 'One to a line: a command such as “git push --force”, a path such as “src/generated/**”, or a text. For replies: words, a phrase, a mark, a number, dd/mm/yyyy, USD or English; nothing for emoji and tables.'
  of_a_rule: 'This week: {back} sent back, {through} got through'
  latest: see the latest
  type:
    banned: avoids these words
    required: contains these words
    ending: ends with this phrase
    emoji: has no emoji
    tables: has no table
    punctuation: avoids these marks
    words: has at most this many words
    sentences: has at most this many sentences
    lines: has at most this many lines
    bullets: has at most this many bullets
    date: writes dates in this format
    currency: gives amounts in this currency
    language: is in this language
    never_run: 'Never run this command'
    ask_before: 'Ask before this command or tool'
    never_edit: 'Never change these paths'
    never_write: 'Never write this text'
    run_first: 'Run this command first'
    none: 'Nothing: turn this off'
  ended: 'The earlier rule''s check has ended, since I cannot tell that it fits this one.'
  on_actions: 'Enforced {id}. From now on, a connected agent:'
  could_on_actions: 'A program can make sure that a connected agent {check}. To turn that on: anotado enforce {id}'
  stops: 'Is stopped: {example}'
  passes: 'Goes ahead: {example}'
  offer_on_actions: ':octagonal_sign: I can make sure that *a connected agent* {check}.'
  checked_on_actions: ':octagonal_sign: I make sure that a connected agent {check}.'
  from_the_quotes: 'I filled in what the rule quotes: see that it is the right thing.'
  what: 'What to check'
  applies_to: 'Where, or before what?'
  applies_to_hint: 'For a text that is never written: the paths, such as src/**. For a command that comes first: what it comes before, such as git commit, or done for the end of the task.'
  stopped_by_a_rule: 'Actions stopped this week: {count}'
  another: 'Another check'
  would_end: ':warning: Approving turns off the rule''s check, until it is enforced again.'
progress:
  question: '*Is it getting better?*'
  first: 'Too early to say: there are not two weeks to compare.'
  better: 'Yes: fewer mistakes reached you than the week before.'
  worse: 'Not yet: more mistakes reached you than the week before.'
  mixed: 'In part: some figures fell, and others rose.'
  same: 'Not yet: it is as it was the week before.'
  clean: 'It is holding: no mistake was counted in two weeks.'
  week: 'This week: replies checked *{checked}*, sent back *{sent_back}*, slips that got through *{got_through}*, things you had to say again *{said_again}*.'
  unchecked_week: 'This week: things you had to say again *{said_again}*. No reply was checked.'
  by_week: Week by week
  checked: checked {trend}
  sent_back: sent back {trend}
  got_through: got through {trend}
  said_again: said again {trend}
  stopped_this_week: 'Actions stopped: *{count}*.'
  stopped: 'stopped {trend}'
error:
  check_narrow: 'This rule gets no check: it seems to hold only in some cases (“{words}”), and a check would apply to every reply.'
  check_judgement: 'I found nothing in this rule''s words that a program can verify on a reply, as it can “no emoji” or “never say "synergy"”. If it is about a command or a file, say which: press Enforce… in Slack, or see `anotado enforce --help`.'
  check_not_a_rule: '{id} is no rule on how to work or reply, so it gets no check.'
  check_not_in_force: '{id} is not in force, so it gets no check.'
  check_shared: '{id} is in the team''s memory, which other vaults read. Save it as a rule of your own, and enforce that.'
  check_reader_gave_way: I found no check in this rule's words, and the model gave no usable answer. The health report says why.
  check_same_words: The right word and the wrong one differ only in case or accents, which a check ignores.
  check_takes_type: Choose what to check.
  check_takes_words: A check takes 1 to 20 words or phrases, of 200 characters in all.
  check_takes_phrase: An ending is one phrase, of 200 characters at most.
  check_takes_marks: Give the marks themselves, with spaces between them, such as ! ;
  check_takes_number: A limit is one whole number, such as 5.
  check_takes_date: Give a format such as dd/mm/yyyy or yyyy-mm-dd.
  check_takes_currency: The currency is BRL, USD, EUR, GBP or CHF, perhaps with a sample such as 1,234.56.
  check_takes_language: The language is Portuguese, English, French or Spanish.
  draft_too_long: 'The draft was not checked: it has more than {most} characters.'
  draft_not_utf8: 'The draft was not checked: it is not text in UTF-8.'
  check_takes_commands: 'A command is a program and some of its words, such as git push --force, with no pipe, chain or wildcard. Give each by itself. A check takes 1 to 20, of 200 characters in all.'
  check_takes_paths: 'Give each path by itself, from the project''s root, such as src/generated/** or *.lock, with no ! or .. in it. A check takes 1 to 20, of 200 characters in all.'
  check_takes_texts: 'Say which text is never to be written. A check takes 1 to 20, of 200 characters in all.'
  check_takes_before: 'Say what it must come before: another command, such as git commit, or done.'
  check_takes_no_more: 'Leave this empty: it is only for a text that is never written, or a command that comes first.'
  check_too_many: 'A rule can have {most} checks. Start again with `anotado enforce {id} --off`, and repeat an option to give one check several values.'
  check_has_a_secret: 'That looks like a secret, which I never store. Give only its start, such as sk_live_.'
call:
  title: ':raised_hand: *{agent} wants to do this*'
  for: 'for {name}'
  because: 'It was stopped because:'
  guarded: 'It changes a register, an identity file or `anotado.yml`.'
  once: 'Approve lets exactly this through, once, within the hour.'
  approved: ':white_check_mark: *Approved* by {name}. It can go through once, until {time}: tell {agent} to try again.'
  rejected: ':no_entry_sign: *Rejected* by {name}.'
  expired: 'Nobody answered within a day, so it was not let through.'
