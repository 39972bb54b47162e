check:
  sending_back: Ta réponse enfreint des règles que ton responsable fait appliquer. Renvoie-la en entier, avec ceci corrigé. Ne mentionne pas cet avis.
  found: 'Une bonne réponse {check}. Trouvé :'
  missing: 'Une bonne réponse {check}. Il manque :'
  counted: 'Une bonne réponse {check}. Compté :'
  banned: évite {values}
  instead: '{check} (on dit “{instead}”)'
  required: contient {values}
  ending: se termine par {values}
  emoji: est sans émoji
  tables: est sans tableau
  punctuation: évite {values}
  words:
    one: compte 1 mot au plus
    other: compte {count} mots au plus
  sentences:
    one: compte 1 phrase au plus
    other: compte {count} phrases au plus
  lines:
    one: compte 1 ligne au plus
    other: compte {count} lignes au plus
  bullets:
    one: compte 1 puce au plus
    other: compte {count} puces au plus
  date: écrit les dates au format {values}
  year: a
  currency: donne les montants en {values}
  language: est en {values}
  languages:
    pt: portugais
    en: anglais
    fr: français
    es: espagnol
