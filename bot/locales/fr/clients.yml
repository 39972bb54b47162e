error:
  hook_input: Le client a envoyé au hook autre chose que le JSON attendu.
  hook_slow: Le hook a abandonné après {seconds} secondes. Vérifiez que le disque du coffre répond.
  hook_crash: Le hook a rencontré un {type} inattendu. `anotado recall --debug TÂCHE` peut montrer où.
  hook_token: '{url} a refusé le jeton ({detail}). Définissez ANOTADO_MCP_TOKEN là où le client démarre.'
  hook_server: '{url} n''a pas répondu ({detail}) : l''agent travaille sans sa mémoire.'
  not_a_rule: '{id} n''est pas une règle : rien ne peut la répéter.'
  client_syntax: '`{path}` n''est pas du {format} valide ({detail}). Rien n''a changé : réparez-le, puis réessayez.'
  client_shape: 'Dans `{path}`, `{key}` n''est pas ce que le client y attend. Rien n''a changé : réparez-le, puis réessayez.'
  client_tracked: '`{path}` est dans git, et y porterait les chemins de cette machine. Rien n''a changé. Lancez `git rm --cached` dessus, puis réessayez.'
  client_file: 'Impossible de lire ou d''écrire `{path}` ({detail}).'
  client_busy: '`{path}` a changé pendant sa modification. Réessayez.'
  no_project: Le dossier {path} n'existe pas.
  bad_server_url: '`{value}` n''est pas une adresse de `anotado mcp --http`. Donnez-en une comme https://memoire.example.com/mcp.'
  bad_agent_name: '`{value}` ne peut pas être un nom d''agent. Utilisez des lettres et des chiffres, 80 au plus.'
  nothing_to_remember: 'Je ne sais pas quels mots doivent valoir au-delà de cette session. Commencez un prompt par « retiens ça : », puis les mots.'
  hook_unchecked: 'Une règle est maintenant vérifiée, mais OpenClaw a démarré avant et ne vérifie aucune réponse. Lancez `openclaw gateway restart`.'
  agents_shell: 'Un agent ne peut pas faire cela, et c''est le client d''un agent qui a ouvert ce shell ({variable} est définie). Un responsable peut le faire dans Slack, ou dans son propre terminal.'
health:
  hook_failed: 'Un hook de {client} a échoué le {time} :'
  caught_waiting: 'Demandes de mémorisation, tapées dans le chat d''un agent, en attente d''enregistrement : {count}. Elles sont réessayées après chaque changement.'
  caught_in_chat: 'Relevées dans le chat d''un agent : {count}. Tiennent-elles ?'
  connection_fine: '{client} est connecté en tant que {agent} ({place}), et a chargé la mémoire pour la dernière fois le {time}.'
  connection_remote: '{client} est connecté en tant que {agent} ({place}) à {url}.'
  connection_unused: '{client} est connecté en tant que {agent} ({place}), mais n''a pas encore chargé la mémoire. Ouvrez-y une nouvelle session.'
  connection_broken: '{client} a été connecté en tant que {agent} ({place}), mais `{path}` a disparu ou n''a plus tout. Relancez `anotado connect {client}`.'
  connection_unknown: 'Impossible de vérifier les connexions :'
  no_connection: Aucun client de cette machine n'est connecté. `anotado connect claude-code` en connecte un ; `openclaw`, `codex` et `cursor` aussi.
  connection_outdated: '{client} a été connecté en tant que {agent} ({place}) par un Anotado plus ancien ou pour un autre `context_budget` : il peut manquer des règles ou trop permettre. Relancez `anotado connect {client}`, avec les mêmes options.'
  guessed_in_chat: 'Enregistrées sans demande depuis le chat d''un agent par un Anotado antérieur, et servies seulement si vous les gardez : {count}.'
recall:
  nothing: Aucune règle ne concerne cette tâche.
connect:
  everywhere: dans tous les dossiers
  done: '{client} est connecté en tant que {agent} ({place}).'
  removed: '{client} n''est plus connecté ({place}).'
  unchanged: '{client} est déjà connecté en tant que {agent} ({place}). Rien n''a changé.'
  absent: '{client} n''est pas connecté ({place}). Rien n''a changé.'
  dry_run: Rien n'a changé. Relancez sans --dry-run pour faire ces modifications.
  name_by_hand: 'anotado.yml est resté tel quel. Ajoutez-y vous-même `- name: {agent}` sous `agents`.'
  token: Définissez ANOTADO_MCP_TOKEN là où le client démarre. Le jeton n'est écrit dans aucun fichier.
  next_claude-code: Ouvrez une nouvelle session de Claude Code dans ce dossier.
  next_codex: Lancez Codex, tapez /hooks et approuvez ceux d'Anotado. D'ici là, Codex n'exécute aucun hook.
  next_cursor: Redémarrez Cursor.
  next_openclaw: Lancez `openclaw gateway restart`.
  project: 'Une règle dite là commence dans le projet {name}. Une limite commence dans tous.'
  no_person: 'Les règles propres à une personne ne lui parviendront pas. Pour dire qui écrit là, ajoutez --person avec un identifiant de membre Slack.'
hook:
  saved: '« {text} » est enregistré ({kind}). Pour annuler : `/memory undo {id}` dans Slack, ou `anotado undo {id}` dans un terminal hors de l''agent.'
  proposed: '« {text} » est proposé. Cela ne vaudra qu''une fois approuvé par un responsable dans Slack.'
  held: 'Pas encore enregistré. C''est conservé, et ce sera enregistré une fois ceci réglé :'
  refused: 'Rien n''a été enregistré. {why}'
  tell: 'La personne ne voit pas cet avis ; transmettez-le une fois, en une ligne : {notice}'
