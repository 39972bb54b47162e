init:
  done: 'Le coffre {path} est prêt : {created} fichiers créés, {kept} laissés tels quels.'
  settings_kept: anotado.yml existait déjà et n'a pas changé ; éditez-le pour modifier un réglage.
  next: 'Ensuite : créez l''app Slack avec manifest.yml, mettez SLACK_BOT_TOKEN et SLACK_APP_TOKEN dans {path}/.env, et lancez-y `anotado run`.'
demo:
  ready: Le bac à sable est sur {url} (Ctrl-C l'arrête et supprime son coffre).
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
