init:
  done: 'Le coffre {path} est prêt : {created} fichiers créés, {kept} laissés tels quels.'
  settings_kept: anotado.yml existait déjà et n'a pas changé ; éditez-le pour modifier un réglage.
  create_app: 'Ce lien crée l''app Slack, manifeste déjà rempli :'
  next: Mettez ensuite SLACK_BOT_TOKEN et SLACK_APP_TOKEN dans {path}/.env, et lancez-y `anotado doctor` puis `anotado run`.
  reader: 'Pour tirer le meilleur d''Anotado, laissez un modèle lire ce que vous dites aux agents : il trouve bien plus de règles et de répétitions. C''est facultatif ; voir `reader` dans anotado.yml.'
  owner: Votre identifiant de membre Slack (Profil → ⋮ → Copier l'ID de membre)
  channel: 'Le canal du résumé quotidien (son id ou #nom)'
  model:
    why: Avec un modèle, Anotado trouve bien plus de règles parmi celles que vous dites en passant.
    sent: Le modèle reçoit ce que les responsables disent aux agents et à Anotado, les messages auxquels ils répondent ou qu'ils enregistrent, les règles et les entrées des registres, secrets masqués.
    anthropic: Anthropic
    openai: OpenAI
    other: Un serveur local ou autre, comme Ollama
    none: Aucun pour l'instant
    which: Quel modèle doit lire ?
    url: L'adresse du serveur
    name: Le nom du modèle
    key: '{model} figure sous `reader` dans anotado.yml. S''il lui faut une clé, mettez-la dans {path}/.env sous ANOTADO_READER_KEY, jamais dans anotado.yml.'
demo:
  ready: Le bac à sable est sur {url} (Ctrl-C l'arrête et supprime son coffre).
  model: 'Le modèle {model} lit les messages : ils lui sont envoyés, avec les règles de la démo.'
  no_model: Aucun modèle ne lit, donc les messages restent sur cette machine. Pour en utiliser un, voir `anotado demo --help`.
cli:
  saved: Enregistré sous {id} dans {path}
  proposed: Proposé sous {id}. {path} ne change que si un responsable l'approuve dans Slack.
  masked: Un secret a été masqué avant l'enregistrement.
  undone: '{id} est retirée de {path} et gardée dans l''historique.'
  withdrawn: La proposition {id} est retirée.
  purged: '{id} est effacée de son fichier, de l''historique et de l''index. Les messages Slack et les commits git gardent leurs copies.'
  no_entries: Rien d'enregistré.
  digest_posted: Le résumé a été publié.
  captured: 'Nouvelles entrées : {count}'
  pending: 'Propositions en attente : {count}'
  repeated: Déjà là sous {id} dans {path} ; dit {count} fois maintenant.
  relapsed: Déjà en vigueur sous {id} dans {path} ; dit {count} fois maintenant.
  look_alike: 'Elle ressemble à {id} : « {text} ». Les deux valent jusqu''au choix d''un responsable dans Slack.'
  indexing: Indexation
  restored: '{id} est de retour dans {path}'
  still_in: Les mêmes mots sont encore dans {path}. Supprimez-les à la main.
  may_grant: Elle attend parce que son texte pourrait donner plus d'autonomie à un agent.
  updated: '{id} est mise à jour dans {path}'
  revoked: '{id} est retirée, et reste dans l''archive. `anotado restore {id}` la ramène.'
  replaces: Elle remplace {id}.
  as_an_agent: 'Cela a été fait avec les droits d''un agent, car le client d''un agent a ouvert ce shell ({variable} est définie).'
  reverted: '{id} est de nouveau comme avant, dans {path}'
  yes_or_no: '[o/N]'
session:
  started: La note du jour est {path}. Écrivez-y leçons, décisions et tâches ouvertes, sous ses titres.
  logged: Consigné dans {path}
  closed: 'Session close. Éléments classés : {filed}. Tâches ouvertes reportées : {tasks}.'
evolve:
  applied: Écrit dans {path} sous {ids}. `anotado undo ID` l'annule.
  proposed: Proposé sous {id}. Approuvez sa carte dans Slack, ou lancez `anotado evolve --apply {id}`.
  nothing: 'Rien à promouvoir : aucune nouvelle entrée n''a été dite {repeats} fois.'
  suggestion: 'Suggestion : les journaux disent « {text} » {count} fois. Pour le garder, `anotado add lesson`.'
  awaits: Proposé sous {id}. Approuvez-le dans Slack.
maintain:
  working: Entretien
  archive_session: Archiver {path}
  consolidate: 'Ajouter des sessions à {path} : {count}'
  summarise_quarter: Résumer le trimestre dans {path}
  expire_lesson: 'Archiver la leçon restée sans réponse {id} : {text}'
  purge_log: Supprimer le journal brut {path}
  refresh_block: Rafraîchir le bloc généré dans {path}
  planned: 'Étapes prévues : {count}. Rien n''a été modifié.'
  done: 'Étapes faites : {count}. L''index est à jour.'
  restored: '{path} est de retour, et reste hors de l''archive pendant {days} jours.'
tool:
  registered: L'outil {name} est enregistré.
  unregistered: L'outil {name} n'est plus enregistré.
