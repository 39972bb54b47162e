checks:
  language: en
  'on': 'Enforced {id}. From now on, every reply:'
  'off': Replies are not checked against {id}. The rule itself stays.
  could: 'A program can check that every reply {check}. To turn that on: anotado enforce {id}'
  exempt: Code and quotations are exempt.
  type_it: Type or paste the draft, and end with Ctrl-D.
  passed: 'It breaks no rule. Rules checked: {count}.'
  none: Nothing was checked, as no rule is enforced. `anotado enforce ID` turns one on.
  lapsed: Its check is off, since the rule was edited.
  not_checked: Not checked any more.
  offer: ':mag: I can check that *every reply* {checks}.'
  checked: ':mag: I check that every reply {checks}.'
  by_a_form: ':mag: I check every reply, for words that an owner chose.'
  by_the_model: '💡 The model read this rule. Nothing is checked until you say so.'
  title: Check every reply
  form: What you set here holds for every reply, whatever its subject. Code and quotations are exempt.
  excused: That slip no longer counts. So that it does not happen again, loosen the check or turn it off.
  every_reply: Every reply…
  values: Which, or how many?
  values_hint: Words with commas between them; or a phrase, a mark, a number, dd/mm/yyyy, USD, English. Leave it empty for emoji and tables.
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
    none: 'is not checked: turn this off'
  ended: 'The earlier rule''s check has ended, since these words do not ask for it.'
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
error:
  check_narrow: 'This rule gets no check: it seems to hold only in some cases (“{words}”), and a check would apply to every reply.'
  check_judgement: 'This rule gets no check: it takes judgement, or I found nothing in its words that a program can verify. A rule such as “no emoji” or “never say "synergy"” can have one.'
  check_not_a_rule: '{id} is no rule on how to reply, so it gets no check.'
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
