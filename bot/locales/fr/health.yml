health:
  title: Santé de la mémoire
  fine: Rien ne demande d'attention.
  file_problem: Un fichier est à réparer.
  held_captures: 'Demandes retenues jusqu''à réparation : {count}.'
  failed_requests: 'Demandes en échec : {count}.'
  delayed_replies: 'Réponses en attente d''envoi : {count}.'
  undelivered_replies: 'Réponses, cartes ou résumés non remis : {count}.'
  never_ran: Le bot n'a pas encore tourné sur ce coffre.
  not_running: Le bot ne tourne pas.
  disconnected: Le bot a perdu sa connexion à Slack et réessaie.
  several_connections: Slack a compté {count} connexions pour cette app, et ne remet chaque événement qu'à une seule. Arrêtez l'autre copie du bot.
  pending_proposals: 'Propositions en attente d''un responsable : {count}, la plus ancienne depuis le {since}.'
  missing_reasons: 'Corrections sans motif : {count}. L''agent apprend mieux avec.'
  follow_up: Le fichier de règles ou l'index n'est pas à jour.
  edited_block: Une modification dans le bloc généré de `{path}` a été remplacée. Elle est gardée dans `{copy}` ; écrivez hors du bloc.
  drift: Les blocs de `{index}` et `{path}` ont divergé.
  oversize: '`{path}` a {lines} lignes, au-delà de sa limite de {most}. Raccourcissez la partie écrite à la main.'
  look_alikes: 'Paires d''entrées semblables, toutes deux en vigueur : {count}.'
  relapses_loaded: 'Règles qu''il a fallu répéter cette semaine, bien que l''agent les ait chargées : {count}. Reformulez-les, promouvez-les ou gardez-les telles quelles.'
  relapses_unloaded: 'Règles qu''il a fallu répéter cette semaine, et que l''agent n''a peut-être jamais vues : {count}.'
  no_relapses: 'Aucune règle n''a dû être répétée cette semaine. Rechutes des trois précédentes : {earlier}.'
  never_served: 'Règles sans chargement enregistré : {count}.'
  ready_to_evolve: 'Entrées assez répétées pour être promues : {count}.'
  reviews_due: 'Entrées à revoir : {count}. Ouvrez l''onglet Accueil d''Anotado, ou tapez `/memory revue`.'
  review_inferred: 'Entrées écrites ou déduites par des agents : {count}. Tiennent-elles ?'
  review_unread: 'Entrées sans chargement récent enregistré : {count}. Comptent-elles encore ?'
  review_recurring: 'Retours qui reviennent sans cesse : {count}. Les promouvoir dans un fichier, ou les proposer comme décision ?'
  lessons_due: 'Leçons tactiques de {days} jours ou plus : {count}. Renouvelez, rendez permanente ou archivez chacune dans Slack ; sans réponse, elle part à l''archive {grace} jours après la question du résumé.'
  lessons_expired: 'Leçons archivées faute de réponse : {count}.'
  idle_agent: L'agent {name} n'a laissé aucune trace depuis {days} jours.
  idle_squad: L'équipe {name} est inactive depuis {days} jours.
  broken_tool: L'outil {name} ne peut pas tourner.
  missed_maintenance: Le dernier entretien date de {days} jours.
  never_maintained: 'L''entretien n''a jamais tourné ici ; sessions en attente d''archivage : {count}.'
  maintenance_failed: Une étape du dernier entretien a échoué.
  not_searched: Un fichier est exclu de la recherche.
  edited_report: Un nouveau rapport a remplacé `{path}`, qui contenait un texte qu'Anotado n'avait pas écrit ici. Ce texte est conservé dans `{copy}`.
  conflict_copy: '`{copy}` ressemble à une copie de conflit de `{path}`, faite par un outil de synchronisation. Entrées qui n''existent que là, et ne sont donc pas en vigueur : {count}. Reportez celles que vous voulez dans `{path}`, puis supprimez la copie.'
  overdue: 'En retard dans les registres : {count}.'
  due_soon: 'Échéances des {days} prochains jours : {count}.'
  rules_ended: 'Règles arrivées à leur date de fin, que les agents ne reçoivent plus : {count}.'
  contested_grants: 'Autorisations suspendues, car une limite plus récente les contredit peut-être : {count}.'
  lapsed_grants: 'Autorisations suspendues, car leur texte dit qu''elles ont pris fin : {count}.'
  reader_gave_way: 'Demandes traitées sans le modèle le {day} : {count}.'
  slips: 'Règles appliquées qu’une réponse ou une action a enfreintes cette semaine : {count}.'
  checks_lapsed: 'Règles qui ne sont plus vérifiées, car elles ont été modifiées : {count}.'
  undated_grants: 'Autorisations suspendues jusqu''à ce qu''un responsable donne leur dernier jour : {count}.'
  people_in_git: 'Git suit `{path}`, destiné aux notes sur les personnes. Anotado n''en valide aucune modification, et garde les nouvelles notes ailleurs.'
  calls_waiting: 'Actions qui attendent un responsable, sur une carte en message direct : {count}.'
in_slack:
  operator: Prévenez la personne qui s'occupe d'Anotado.
  never_ran: Prévenez la personne qui s'occupe d'Anotado.
  not_running: Prévenez la personne qui s'occupe d'Anotado.
  disconnected: Prévenez la personne qui s'occupe d'Anotado.
  pending_proposals: Elles sont dans l'onglet Accueil d'Anotado.
  drift: Le prochain entretien quotidien les répare.
  relapses_unloaded: Demandez à qui a configuré l'agent de vérifier qu'il charge la mémoire.
  never_served: Demandez à qui a configuré l'agent de vérifier qu'il charge la mémoire.
  ready_to_evolve: '`/memory santé` les propose.'
  idle_agent: Demandez à qui a configuré l'agent de vérifier qu'il charge la mémoire.
  idle_squad: Prévenez la personne qui s'occupe d'Anotado.
  missed_maintenance: Prévenez la personne qui s'occupe d'Anotado.
  never_maintained: Prévenez la personne qui s'occupe d'Anotado.
  sync_delayed: Prévenez la personne qui s'occupe d'Anotado.
  overdue: Closez-les, ou modifiez leur échéance.
  rules_ended: Pour en prolonger une, modifiez sa date.
  slips: L'onglet Accueil d'Anotado montre chacune, sous Vérifications.
  checks_lapsed: Réappliquez ou arrêtez chacune dans l'onglet Accueil d'Anotado.
  guessed_in_chat: 'L''onglet Accueil d''Anotado les liste toutes, sous Revues.'
  people_in_git: 'Prévenez la personne qui s''occupe d''Anotado.'
in_a_terminal:
  never_ran: Lancez `anotado run`.
  not_running: Lancez `anotado run`.
  disconnected: Si cela dure, vérifiez le réseau et SLACK_APP_TOKEN.
  pending_proposals: Approuvez ou rejetez dans Slack.
  missing_reasons: Utilisez « Ajouter un motif » dans Slack.
  drift: Lancez `anotado maintain`.
  look_alikes: Choisissez Identique, Remplacer ou Garder les deux dans Slack.
  relapses_unloaded: Connectez-le avec `anotado connect`, ou vérifiez qu'il lance `anotado context --agent NAME`.
  never_served: 'Un client connecté, `anotado context` et MCP en enregistrent un ; lire les fichiers, non.'
  ready_to_evolve: Lancez `anotado evolve`.
  lessons_expired: '`anotado restore ID` en ramène une.'
  idle_agent: Vérifiez sa connexion avec `anotado doctor`, ou qu'il lance encore `anotado session start`.
  idle_squad: Revoyez ses règles, ou retirez-la de `agents` dans anotado.yml.
  missed_maintenance: Lancez `anotado maintain`.
  never_maintained: Lancez `anotado maintain`.
  maintenance_failed: Lancez `anotado maintain` après la réparation.
  sync_delayed: Lancez `anotado sync` une fois cela réparé.
  overdue: Closez-les, ou changez leur échéance, avec `anotado update`.
  contested_grants: Un responsable tranche dans Slack.
  lapsed_grants: Un responsable tranche dans Slack.
  slips: L'onglet Accueil d'Anotado, dans Slack, donne les décomptes et les liens.
  checks_lapsed: Lancez `anotado enforce ID`, ou avec `--off`.
  undated_grants: 'Un responsable règle chacune dans Slack.'
  guessed_in_chat: 'Tapez `/memory review` dans Slack.'
  people_in_git: 'Sur la machine du bot, lancez `git rm --cached "{path}"` et validez : le fichier y reste, et les commits antérieurs gardent leur copie. Pour partager ces notes, mettez `people: true` sous `git` dans anotado.yml.'
