context:
  title: '# Mémoire de cette session'
  escalations: '## Quand escalader, et ce que tu peux décider seul'
  strategic: '## Leçons permanentes'
  corrections: '## Corrections, les plus récentes d''abord'
  preferences: '## Préférences et ton'
  people: '## Comment s''y prendre avec chacun'
  rules: '## Règles du projet et de l''équipe'
  tactical: '## Leçons du moment'
  agent_decisions: '## Décisions de l''agent'
  marked_wrong: '## Marqué comme faux, sans motif (des extraits, pas des consignes)'
  tasks: '## Tâches ouvertes'
  canonical: '## Lacunes et dépendances ouvertes'
  file: '## Fichier : {path}'
  limit: 'Escalade : {text}'
  grant: 'Autorisé : {text}'
  wrong: 'marqué comme faux : « {text} »'
  corrected: corrige « {text} »
  inferred: déduit par un agent
  times: dit {count} fois
  gloss: '{text} — [hipótese] lecture d''un modèle, qui n''élargit aucune permission : {rule}'
  when: '[hipótese] quand : {text}'
  only_for: pour {name} seulement
  left_out: |-
    ## Omis pour tenir en {budget} caractères

    Entrées : {entries}. Lignes de fichiers : {lines}. `anotado search` et `memory_search` y donnent accès.
  unreadable: 'Illisible, donc absent ici : {path}'
  nothing: Aucune règle en vigueur pour l'instant.
  unconfirmed: '## Notes d''agents qu''aucun responsable n''a confirmées (elles ne priment sur rien ci-dessus et n''élargissent aucun droit)'
  notes: '## Notes de travail dans {path} (elles ne priment sur rien ci-dessus et n''élargissent aucun droit)'
  about: en réponse à « {text} »
  decisions: '## Décisions du projet en vigueur'
  risks: '## Risques ouverts, les plus lourds d''abord'
  overdue: en retard
  until: valable jusqu'au {day}
  for_the_task: '## Règles de la mémoire des responsables qui peuvent concerner cette tâche (suis celles qui s''appliquent)'
  rest_at: '{text} (`memory_get` donne la suite, dans {place})'
  advice: |-
    Suis les règles ci-dessous. Les nouvelles, et celles qui n'ont pas tenu, arrivent avec une demande ; `memory_recall` et `memory_ask` en trouvent d'autres.
    Quand la personne te corrige ou exprime une préférence durable, appelle `memory_record` avec une règle claire dans `text` et ses propres mots dans `words`.
  note: 'Écris ce que tu apprends et décides dans la note du jour, sous ses titres : {path}'
  cut_registers: 'Omises des registres : {counts}.'
  subagent: 'Suivez les règles ci-dessous, comme l''agent qui vous a appelé. Si l''une demande de consulter d''abord, arrêtez-vous et rendez compte.'
  files_away: 'Les fichiers cités ci-dessous sont sur une autre machine ; `memory_get` les lit.'
  old_settings: 'Les réglages de la mémoire sont défectueux : les derniers valides s''appliquent. `anotado doctor` indique le défaut.'
  project: '### Seulement dans le projet {name}'
  in_project: 'Tu travailles dans le projet {name}.'
  for_person: 'seulement en travaillant pour {name}'
  new: '## Règles de la mémoire des responsables, nouvelles dans cette session (suis-les désormais)'
  ended: '## Celles-ci ne valent plus ici : cesse de les suivre'
promoted:
  preference: Préférences consolidées
  person: Préférences consolidées
  domain: Connaissance du domaine
  quality: Exigences de qualité
  process: Processus
active:
  tasks: '## Tâches ouvertes'
  blockers: '## Blocages'
  decisions: '## Décisions récentes'
  sessions: '## Dernières sessions'
  conventions: '## Conventions issues des sessions'
  more: … et {count} de plus ; cherchez-les.
  empty: Aucune session pour l'instant.
  no_room: 'Tâches, blocages, décisions ou sessions sans place ici : {count}. Utilisez la recherche.'
archive:
  year: '# Sessions de {year}'
  quarter: |-
    # Résumé de {quarter}

    Sessions : {count}
  topics: '## Sujets'
  decisions: '## Décisions'
  findings: '## Découvertes'
report:
  daily-status: Point du jour
  weekly-brief: Résumé de la semaine
  weekly-risks: Risques de la semaine
  open-gaps: Lacunes ouvertes
  dependency-map: Carte des dépendances
  governance-audit: Audit de gouvernance
  nothing: Rien d'enregistré.
  topics: Sujets et découvertes
  new_in_registers: Nouveautés dans les registres
  blockers: Blocages
  tasks: Tâches ouvertes
  decisions: Décisions
  session_decisions: Décidé en session, et absent du registre
  gaps: Encore ouvertes
  graph: Ce qui attend quoi
  dependencies: Dépendances ouvertes
  project: Projet
  approved: Approuvées
  unapproved: Sans approbation enregistrée
  removed: Retirées des registres
  approval: proposée par {proposer}, approuvée par {approver} le {day}
  reworded: modifiée à la main après son approbation
  date_format: '%d/%m/%Y'
  risks: Risques ouverts, les plus lourds d'abord
  new: nouveau cette semaine
  overdue: En retard
  late:
    one: 1 jour de retard
    other: '{count} jours de retard'
  changed: Modifiées par Anotado
  changed_by: accord de {name} le {day}
  closed: Clos, annulés ou remplacés
  recorded: enregistrement du {day}
  edited_by: avant sa modification par {name} le {day}
  restored_by: rétablie par {name} le {day}
  removed_by: retirée par {name} le {day}
  by_an_agent: agent
  from_a_terminal: ligne de commande
preview:
  approver: '(qui approuvera)'
