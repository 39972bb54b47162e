health:
  title: Santé de la mémoire
  fine: Rien ne demande d'attention.
  file_problem: Un fichier est à réparer.
  state_problem: L'état interne d'Anotado est à réparer.
  held_captures: 'Demandes retenues jusqu''à réparation : {count}.'
  failed_requests: 'Demandes en échec : {count}.'
  delayed_replies: 'Réponses en attente d''envoi : {count}.'
  undelivered_replies: 'Réponses, cartes ou résumés non remis : {count}.'
  never_ran: Le bot n'a pas encore tourné sur ce coffre. Lancez `anotado run`.
  not_running: Le bot ne tourne pas. Lancez `anotado run`.
  disconnected: Le bot a perdu sa connexion à Slack et réessaie. Si cela dure, vérifiez le réseau et SLACK_APP_TOKEN.
  several_connections: Slack a compté {count} connexions pour cette app, et ne remet chaque événement qu'à une seule. Arrêtez l'autre copie du bot.
  pending_proposals: 'Propositions en attente d''un responsable : {count} ; la plus ancienne depuis {days} j. Approuvez ou rejetez dans Slack.'
  missing_reasons: 'Corrections sans motif : {count}. L''agent apprend mieux avec « Ajouter un motif » dans Slack.'
