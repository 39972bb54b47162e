overview:
  title: '*{what} : {count}*'
  unmatched: Je ne trouve rien à ce sujet. *{what} :*
  only_proposals: Aucune tâche, lacune ou dépendance n'est ouverte.
  in_home: 'Approuvez ou rejetez chacune sur sa carte. Les responsables les trouvent aussi dans l''onglet Accueil d''Anotado.'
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
    any: Ouvertes et closes
  none:
    grants: 'Aucune autorisation n''est en vigueur : vous n''avez rien laissé faire seul à un agent.'
    of_these: '*{what} :* rien. Autres entrées enregistrées : {count}.'
  none_on_subject: 'Aucune ne porte sur ce sujet. Entrées de ce type en vigueur : {count}.'
  not_quoted: 'Non affichées, car en trop ou suspendues : {count}.'
  none_so: 'Aucune ne répond à la question. Autres entrées de ce type : {count}.'
  not_among: 'Je ne trouve rien à ce sujet. {what} : {count}.'
  see_them: Voir la liste
  only_near: 'Aucune réponse directe. Voici les plus proches :'
  unread: 'Je n’ai pas compris « {words} » : la liste n’en tient pas compte.'
filter:
  menu_owner: 'Responsable…'
  menu_status: 'Statut…'
  menu_due: 'Échéance…'
  menu_period: 'Période…'
  by_owner: 'Responsable : {value}'
  by_not_owner: 'Responsable autre que : {value}'
  by_due: 'Échéance : {value}'
  by_period: 'Période : {value}'
  by_impact: 'Impact : {value}'
  by_subject: 'Sujet : {value}'
  all: 'indifférent'
  me: 'vous'
  nobody: 'personne'
  open: 'ouvertes'
  closed: 'closes'
  any: 'ouvertes et closes'
  late: 'en retard'
  not_late: 'pas en retard'
  due_soon: 'en retard ou proche'
  undated: 'aucune'
  today: 'aujourd’hui'
  yesterday: 'hier'
  this_week: 'cette semaine'
  last_week: 'la semaine dernière'
  next_week: 'la semaine prochaine'
  this_month: 'ce mois-ci'
  last_month: 'le mois dernier'
  menu_project: 'Projet…'
  by_project: 'Projet : {value}'
