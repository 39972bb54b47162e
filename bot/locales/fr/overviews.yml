overview:
  title: '*{what} : {count}*'
  unmatched: Je ne trouve rien à ce sujet. *{what} :*
  only_proposals: Aucune tâche, lacune ou dépendance n'est ouverte.
  in_home: Approuvez-les ou rejetez-les dans l'onglet Accueil d'Anotado.
  withheld: ':lock: Suspendue jusqu''à confirmation d''un responsable ; aucun agent ne la reçoit.'
  owner: 'Responsable de {id} : *{value}*.'
  no_owner: '{id} n''a pas de responsable au registre.'
  due: 'Échéance de {id} : *{value}*.'
  no_due: '{id} n''a pas d''échéance au registre.'
  what:
    decision: Décisions en vigueur
    risk: Risques ouverts
    gap: Lacunes ouvertes
    dependency: Dépendances ouvertes
    handoff: Tâches ouvertes
    preference: Préférences en vigueur
    correction: Corrections en vigueur
    lesson: Leçons en vigueur
    rules: Règles en vigueur
    entries: Entrées en vigueur
    grants: Ce qu'un agent peut faire seul
    limits: Quand un agent doit d'abord demander
    pending: En attente
    closed: Plus en vigueur
    late: En retard
    due_soon: En retard ou proches de l'échéance
  none:
    late: Rien n'est en retard.
    due_soon: Rien n'est en retard ni proche de l'échéance.
    grants: 'Aucune autorisation n''est en vigueur : vous n''avez rien laissé faire seul à un agent.'
    of_these: '*{what} :* rien. Autres entrées enregistrées : {count}.'
  none_on_subject: 'Aucune ne porte sur ce sujet. Entrées de ce type en vigueur : {count}.'
  not_quoted: 'Non affichées, car en trop ou suspendues : {count}.'
  none_so: 'Aucune ne répond à la question. Autres entrées de ce type : {count}.'
  not_among: 'Je ne trouve rien à ce sujet. {what} : {count}.'
  see_them: Voir la liste
