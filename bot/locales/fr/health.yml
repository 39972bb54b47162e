health:
  title: Santé de la mémoire
  fine: Rien ne demande d'attention.
  file_problem: Un fichier est à réparer.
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
  follow_up: Le fichier de règles ou l'index n'est pas à jour.
  edited_block: Une modification dans le bloc généré de `{path}` a été remplacée. Elle est gardée dans `{copy}` ; écrivez hors du bloc.
  drift: Les blocs de `{index}` et `{path}` ont divergé. `anotado maintain` les répare.
  oversize: '`{path}` a {lines} lignes, au-delà de sa limite de {most}. Raccourcissez la partie écrite à la main.'
  look_alikes: 'Paires d''entrées semblables, toutes deux en vigueur : {count}. Choisissez Identique, Remplacer ou Garder les deux dans Slack.'
  relapses_loaded: 'Rechutes cette semaine sur des règles que les agents avaient chargées : {count} (chargements : {loads} ; toutes les rechutes par semaine : {trend}). Reformulez-les, ou promouvez-les.'
  relapses_unloaded: 'Rechutes cette semaine sur des règles sans chargement enregistré : {count} (toutes les rechutes par semaine : {trend}). Vérifiez que l''agent lance `anotado context --agent NAME` ou utilise MCP.'
  no_relapses: 'Aucune rechute cette semaine (par semaine : {trend}).'
  never_served: 'Règles sans chargement enregistré : {count}. `anotado context` et MCP en enregistrent un ; lire les fichiers, non.'
  ready_to_evolve: 'Entrées assez répétées pour être promues : {count}. Lancez `anotado evolve`.'
  reviews_due: 'Entrées à revoir : {count}. Ouvrez l''onglet Accueil d''Anotado, ou tapez `/memory review`.'
  review_inferred: 'Entrées écrites ou déduites par des agents : {count}. Tiennent-elles ?'
  review_unread: 'Entrées sans chargement récent enregistré : {count}. Comptent-elles encore ?'
  review_recurring: 'Retours qui reviennent sans cesse : {count}. Les promouvoir dans un fichier, ou les proposer comme décision ?'
  lessons_due: 'Leçons tactiques de {days} jours ou plus : {count}. Renouvelez, rendez permanente ou archivez chacune dans Slack ; sans réponse, elle part à l''archive {grace} jours après la question du résumé.'
  lessons_expired: 'Leçons archivées faute de réponse : {count}. `anotado restore ID` en ramène une.'
  idle_agent: L'agent {name} n'a laissé aucune trace depuis {days} jours. Vérifiez qu'il lance encore `anotado session start` ou utilise MCP.
  idle_squad: L'équipe {name} est inactive depuis {days} jours. Revoyez ses règles, ou retirez-la de `agents` dans anotado.yml.
  broken_tool: L'outil {name} ne peut pas tourner.
  missed_maintenance: Le dernier entretien date de {days} jours. Lancez `anotado maintain`.
  never_maintained: 'L''entretien n''a jamais tourné ici ; sessions en attente d''archivage : {count}. Lancez `anotado maintain`.'
  maintenance_failed: Une étape du dernier entretien a échoué ; lancez `anotado maintain` après la réparation.
  not_searched: Un fichier est exclu de la recherche.
  edited_report: Un nouveau rapport a remplacé `{path}`, qui contenait un texte qu'Anotado n'avait pas écrit ici. Ce texte est conservé dans `{copy}`.
  conflict_copy: '`{copy}` ressemble à une copie de conflit de `{path}`, faite par un outil de synchronisation. Entrées qui n''existent que là, et ne sont donc pas en vigueur : {count}. Reportez celles que vous voulez dans `{path}`, puis supprimez la copie.'
