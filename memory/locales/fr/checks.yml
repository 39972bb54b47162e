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
  never_run: 'ne lance jamais {values}'
  ask_before: 'demande avant {values}'
  never_edit: 'ne modifie jamais {values}'
  never_write: 'n’écrit jamais {values} dans les fichiers du projet'
  never_write_applied: 'n’écrit jamais {values} dans {to}'
  run_first_applied: 'lance {values} après sa dernière modification et avant {to}'
  finishing: 'de terminer'
  edit_then: 'modifier un fichier → {then}'
  finish: 'terminer'
  other_tools: 'tout autre outil'
  of_an_agent: 'L’agent {check}.'
  stopped: 'Anotado a bloqué cet appel, dont rien n’a été exécuté. Il enfreint une règle de votre responsable. Prenez une voie que la règle permet ; ne cherchez pas le même effet autrement.'
  too_soon: 'Anotado a bloqué cet appel, dont rien n’a été exécuté. Votre responsable veut qu’une autre commande réussisse d’abord. Lancez-la, puis réessayez.'
  guarded: 'Les registres, les fichiers d’identité et anotado.yml ne changent qu’avec l’accord d’un responsable. Pour un registre, utilisez memory_record ou memory_update.'
  question: 'Anotado : une règle impose de demander avant ceci.'
  waiting: 'Anotado a bloqué cet appel, dont rien n’a été exécuté : il faut l’accord d’un responsable, qui a une carte dans Slack. Dites-le à la personne, et ne contournez pas. Une fois l’appel approuvé, refaites-le à l’identique.'
  rejected: 'Anotado a bloqué cet appel : un responsable l’a rejeté. Ne réessayez pas, ni autrement.'
  no_bot: 'Anotado a bloqué cet appel, dont rien n’a été exécuté : il faut l’accord d’un responsable dans Slack, et le bot est arrêté. Dites-le à la personne, qui peut le faire elle-même, ou démarrer le bot et approuver. Ne contournez pas.'
  too_long: 'Anotado a bloqué cet appel, dont rien n’a été exécuté : il faut un accord, et il est trop long pour être montré en entier. Faites un appel à part pour ce qui en a besoin.'
  too_many: 'Anotado a bloqué cet appel : il faut un accord, et dix des vôtres attendent déjà. Demandez à la personne d’y répondre dans Slack.'
  nobody_asked: 'Anotado a bloqué cet appel : il faut un accord, qui n’a pas pu être demandé. Dites-le à la personne ; `anotado health` en donne la raison.'
  other: 'autre'
