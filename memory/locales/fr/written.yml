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
  canonical: '## Des registres du projet'
  file: '## Fichier : {path}'
  limit: 'Escalade : {text}'
  grant: 'Autorisé : {text}'
  wrong: 'marqué comme faux : « {text} »'
  corrected: corrige « {text} »
  inferred: déduit par un agent
  times: dit {count} fois
  only_for: pour {name} seulement
  left_out: |-
    ## Omis pour tenir en {budget} caractères

    Entrées : {entries}. Lignes de fichiers : {lines}. `anotado search` et `memory_search` y donnent accès.
  unreadable: 'Illisible, donc absent ici : {path}'
  nothing: Aucune règle en vigueur pour l'instant.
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
