error:
  no_repository: '{path} n''est pas la racine d''un dépôt git, ou git n''est pas installé. Lancez-y `git init` ; s''il est dans un dépôt plus grand, mettez `enclosing: true` sous `git` dans anotado.yml.'
  git_failed: Git a échoué dans {path} ({detail}). `git status` devrait en dire plus.
  git_remote: Le dépôt distant de {path} n'a pas répondu, ou a refusé ({detail}). Tout est gardé ici et partira à la prochaine synchronisation.
  git_no_remote: '{path} n''a pas de dépôt distant. Ajoutez-en un avec `git remote add origin URL`.'
  git_busy: '{path} est au milieu d''une fusion ou d''un rebase, ou sur aucune branche. Terminez cela avec git.'
  git_unrelated: '{path} et son dépôt distant `{remote}` n''ont aucun historique commun. Vérifiez l''adresse ; si elle est juste, lancez une fois `git pull --allow-unrelated-histories`.'
  git_people_uncommitted: '`{file}`, qui contient des notes sur des personnes, a changé ici et sur le dépôt distant. Déplacez vos modifications dans un fichier du même nom finissant par `.local.md`, lancez `git restore "{file}"` dans {path}, puis synchronisez à nouveau.'
  git_uncommitted: '`{file}` a des modifications non validées dans {path}, et a aussi changé sur le dépôt distant. Validez-les, puis synchronisez à nouveau.'
  git_merge_by_hand: 'Les deux côtés ont modifié `{file}`, qu''Anotado ne fusionne pas. Les deux versions sont dans git : lancez `git pull --no-rebase` dans {path}.'
  git_brings_state: Le dépôt distant de {path} contient des fichiers dans `{folder}`, propre à une seule machine. Rien n'a été récupéré. Lancez `git rm -r --cached {folder}` là où ils ont été ajoutés, puis poussez.
  bot_elsewhere: 'Le bot ne tourne pas sur ce clone : aucun propriétaire ne verrait une proposition faite ici. Proposez-la dans Slack, ou via `anotado mcp --http` sur la machine du bot.'
  missing_slack_signing_secret: SLACK_SIGNING_SECRET manque. Copiez-le de la page Basic Information de l'app dans l'environnement ou .env.
  missing_mcp_token: Donnez à ANOTADO_MCP_TOKEN un secret d'au moins {least} caractères ASCII, par exemple la sortie de `openssl rand -hex 32`.
  cannot_listen: Impossible d'écouter sur {host}, port {port} ({detail}). Vérifiez --host et le port.
  bad_request_url: '`{value}` n''est pas une adresse que Slack peut appeler. Donnez-en une comme https://bot.example.com.'
  bad_prefix: '`{name}` vaut `{value}`. Utilisez au plus 22 lettres sans accent, chiffres, tirets et tirets bas.'
  unknown_owner: Cet espace de travail n'a pas de membre {id}. Copiez l'id depuis le profil de la personne (⋮ → Copier l'ID de membre).
  unfit_owner: '{id} est un invité, un bot, un compte désactivé ou d''une autre organisation. Mettez un membre à part entière à sa place.'
  git_locked: Le verrou git {path} bloque. Si aucune commande git n'y tourne, supprimez-le.
  git_bad_settings: 'Le fichier anotado.yml du dépôt distant de {path} est absent, erroné ou d''un Anotado plus récent : rien n''a été récupéré. Corrigez-le et poussez, ou mettez celui-ci à jour.'
  no_socket: Le jeton fonctionne, mais le socket de Slack ne s'ouvre pas ({detail}). Vérifiez que le pare-feu ou le proxy laisse passer les WebSockets, ou utilisez le mode HTTP.
  reader_prompt_cut: Le modèle n'a pas lu toute la demande, sa réponse n'a donc pas servi. Donnez-lui un contexte de 16384 tokens (dans Ollama, OLLAMA_CONTEXT_LENGTH), baissez `reader.rules`, ou prenez un modèle plus capable.
  reader_ran_out: Le modèle a manqué de place avant de finir sa réponse. Donnez-lui un contexte de 16384 tokens (dans Ollama, OLLAMA_CONTEXT_LENGTH), ou prenez-en un qui ne raisonne pas avant de répondre.
health:
  not_committed: Les derniers changements sont enregistrés, mais pas validés dans git.
  sync_delayed: Git ne peut pas se synchroniser.
  sync_conflict: 'Conflit : deux machines ont modifié le même passage de `{name}`. L''autre version est dans `{copy}` : reprenez-en ce qu''il faut, puis supprimez-la.'
  colliding_ids: '`{path}` donne l''id {id} à plusieurs entrées (lignes {lines}). Toutes sont gardées ; renumérotez-en une.'
  check_failed: '{what} :'
  slack_unchecked: Les autres vérifications de Slack en dépendent.
  bot_token_fine: SLACK_BOT_TOKEN fonctionne, pour {url}
  app_token_fine: SLACK_APP_TOKEN fonctionne.
  signing_secret_set: SLACK_SIGNING_SECRET est défini. Seule une requête de Slack montrera qu'il est juste.
  scopes_fine: L'app a les {count} permissions du manifeste.
  owner_fine: 'Propriétaire {id} : {name}.'
  channel_fine: Le bot est dans {name}, qui est privé.
  channel_open: Le bot est dans {name}, mais ce canal est public ou partagé, et le résumé cite des entrées. Préférez un `channel` privé.
  vault_fine: 'Le coffre {path} est lisible et modifiable. Entrées en vigueur : {count}.'
  files_missing: 'Fichiers de la mémoire manquants : {count}, dont `{path}`. `anotado init` les crée.'
  env_readable: Tout compte de cette machine peut lire {path}. Appliquez-lui `chmod 600`.
  tracked_by_git: Git suit `{path}`, qui doit rester sur cette machine. Lancez `git rm -r --cached {path}`, et remplacez tout jeton déjà poussé.
  not_ignored: Git n'ignore pas `{path}`. Ajoutez-le à .gitignore.
  git_fine: '{path} est un dépôt git, et son dépôt distant `{remote}` répond.'
  git_local: '{path} est un dépôt git sans dépôt distant : ses commits restent ici.'
  git_unused: Le coffre n'est pas un dépôt git. Tout fonctionne sans, sauf `anotado sync`.
  git_missing: 'Le coffre est un dépôt git, mais git n''est pas installé : rien n''est validé. Installez git.'
  bot_elsewhere: 'Le bot ne tourne pas sur ce clone : les propositions y sont refusées.'
  team_missing: Le dossier de la mémoire d'équipe, {path}, n'existe pas. Clonez-le ou créez-le, ou vérifiez `paths.team`.
  socket_fine: SLACK_APP_TOKEN fonctionne, et un socket s'ouvre.
  scopes_unknown: Slack n'a pas indiqué les portées de l'app, qui n'ont donc pas été vérifiées. Comparez-les avec `anotado manifest`.
  reader_off: Aucun modèle n'est configuré. Avec un modèle sous `reader`, Anotado repère bien plus de règles et de répétitions.
  reader_fine: Le modèle {model} a répondu, et a trouvé la règle dans une phrase de test.
  reader_weak: Le modèle {model} a répondu, mais n'a pas vu la règle dans une phrase de test facile. Prenez-en un plus capable.
  reader_failed: Le modèle a échoué à l'essai.
sync:
  working: Synchronisation
  done: '{path} est à jour. Fichiers reçus : {count}.'
  sent: '{path} est à jour, et ses changements ont été poussés. Fichiers reçus : {count}.'
  left: 'Autres fichiers modifiés, à valider vous-même : {count}, dont {file}.'
manifest:
  record: 'Pour que l''aide du bot emploie ces noms, mettez `app_name: "{name}"` et `command_prefix: "{prefix}"` dans anotado.yml.'
doctor:
  working: Vérification
