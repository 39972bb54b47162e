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
