error:
  no_vault: Aucun coffre dans {path} ni au-dessus. Lancez `anotado init DIR`, ou passez --vault DIR.
  not_a_vault: '{path} n''a pas de anotado.yml. Vérifiez le chemin, ou lancez-y `anotado init`.'
  bad_yaml: anotado.yml est illisible à la ligne {line} ({detail}). Corrigez cette ligne.
  repeated_setting: anotado.yml répète `{name}` à la ligne {line}. N'en gardez qu'un.
  unknown_setting: anotado.yml a un réglage inconnu, `{name}`. Vouliez-vous dire `{nearest}` ?
  bad_setting: Le réglage `{name}` ne peut pas valoir `{value}` ({detail}). Changez-le dans anotado.yml ou l'environnement.
  bad_time: '`{name}` vaut `{value}`, qui n''est pas une heure. Écrivez par exemple 09:00.'
  bad_language: '`{name}` vaut `{value}`. Utilisez pt, en ou fr.'
  bad_timezone: '`{name}` vaut `{value}`, qui n''est pas un fuseau connu. Écrivez par exemple Europe/Paris.'
  bad_user: '`{name}` contient `{value}`, qui n''est pas un identifiant Slack. Copiez-en un comme U0123456789 depuis le profil (⋮ → Copier l''ID de membre).'
  no_owners: Personne ne pourrait approuver. Mettez au moins un identifiant Slack sous `owners` dans anotado.yml.
  memory_is_a_package: '{path} contient __init__.py : c''est du code Python, pas une mémoire. Choisissez un autre dossier avec --memory DIR.'
  missing_slack_bot_token: SLACK_BOT_TOKEN manque. Copiez le jeton xoxb- de la page OAuth & Permissions dans l'environnement ou .env.
  missing_slack_app_token: SLACK_APP_TOKEN manque. Créez un jeton xapp- avec connections:write sur la page Basic Information et mettez-le dans l'environnement ou .env.
  wrong_token: '{token} doit être un jeton commençant par {prefix}. Vérifiez que les deux jetons ne sont pas inversés.'
  bad_api_url: SLACK_API_URL vaut `{value}`. Donnez une adresse http(s) finissant par /api/, ou retirez la variable.
  already_running: Un autre `anotado run` sert déjà {path}. Arrêtez-le d'abord.
  port_in_use: Le port {port} est pris. Choisissez-en un autre.
  demo_bot_stopped: 'Le bot de la démo s''est arrêté : {detail}'
  slack_unreachable: Slack est injoignable pour l'instant ({detail}). Si cela dure, vérifiez le réseau.
  slack_not_in_channel: Le bot ne peut pas publier dans {channel} ({code}). Tapez-y `/invite @anotado`, ou réglez un autre `channel`.
  slack_no_channel: Le bot ne voit pas le canal « {channel} » ({code}). Vérifiez `channel` dans anotado.yml ; s'il est privé, tapez-y `/invite @anotado`.
  slack_scope: Il manque une permission à l'app Slack ({code}). Collez la sortie de `anotado manifest` dans sa page App Manifest, puis réinstallez-la.
  slack_token: Slack a refusé {token} ({code}). Copiez-en un valide depuis les réglages de l'app.
  slack_token_type: '{token} n''est pas du bon type ({code}). SLACK_BOT_TOKEN prend le xoxb-, SLACK_APP_TOKEN le xapp-.'
  slack_refused: Slack a refusé l'appel ({code}). Cherchez ce code dans la référence de l'API Slack.
  unreadable: '`{path}` est illisible ({detail}). Vérifiez ses permissions.'
  unwritable: Impossible d'écrire `{path}` ({detail}). Vérifiez ses permissions et celles du dossier.
  disk_full: Plus de place sur le disque pour écrire `{path}`. Libérez de l'espace.
  locked: Un autre processus retient `{path}`. Réessayez, ou arrêtez ce processus.
  keeps_changing: Un autre programme modifie `{path}` sans arrêt. Réessayez quand il aura fini.
  damaged_state: '`{path}` est endommagé. Restaurez-le d''une sauvegarde, ou déplacez-le pour repartir à neuf.'
  newer_format: '`{path}` a été écrit par un Anotado plus récent. Mettez celui-ci à jour.'
  not_utf8: '`{path}` n''est pas en UTF-8 (ligne {line}) : il n''est ni lu ni modifié. Ouvrez-le dans un éditeur et enregistrez-le en UTF-8.'
  conflict_markers: '`{path}` contient des marques de conflit git à la ligne {line}. Résolvez le conflit.'
  bad_json: '`{path}` n''est pas du JSON valide à la ligne {line} ({detail}). Corrigez cette ligne.'
  json_shape: '`{path}` n''est ni une liste d''entrées ni un objet avec `entries`. Donnez-lui l''une de ces formes.'
  too_large: '`{path}` dépasse {most_mb} Mo et n''est donc pas lu. Scindez-le, ou déplacez sa partie ancienne vers l''archive.'
  protected_file: '`{path}` est un fichier d''identité d''agent ou de l''annuaire, où Anotado n''écrit jamais.'
  empty_text: Il n'y a pas de texte à garder.
  too_long: Cela fait {length} caractères, et une entrée en accepte {most}. Raccourcissez ou scindez.
  not_allowed: Seuls les membres à part entière de cet espace peuvent utiliser la mémoire.
  owners_only: Seul un responsable de cette mémoire peut faire cela.
  too_many_pending: '{most} de vos propositions attendent déjà. Demandez d''abord à un responsable de les traiter.'
  unknown_id: Aucune entrée n'a l'identifiant `{id}`. `anotado list` les affiche.
  ambiguous_id: 'Plusieurs entrées s''appellent `{id}`. Utilisez l''un de ceux-ci : {choices}.'
  unknown_kind: '`{kind}` n''est pas un type d''entrée. Les types sont : {kinds}.'
  nothing_to_undo: 'Il ne reste aucun changement à annuler.'
  already_retired: '`{id}` est déjà hors de la mémoire.'
  already_approved: Cette proposition a déjà été approuvée par {by}.
  already_rejected: Cette proposition a déjà été rejetée par {by}.
  already_withdrawn: Cette proposition a été retirée par {by}.
  unknown_button: Je ne connais pas ce bouton. Il vient peut-être d'une autre version d'Anotado ; redemandez pour en obtenir un nouveau.
  already_answered: Cette question a déjà reçu une réponse, ou a expiré.
  stale_card: La proposition a changé depuis l'affichage de ce bouton. Relisez sa carte.
  changed_since: '`{id}` a été modifiée depuis cette proposition. Rejetez-la et proposez à nouveau.'
  too_long_for_a_form: Cela fait {length} caractères, et un champ de formulaire en accepte {most}. Renvoyez-le en plusieurs parties.
  no_line_chosen: Choisissez un type pour au moins une ligne.
  not_editable: Cela ne peut pas être modifié dans un formulaire Slack.
  message_gone: 'Je ne peux pas lire ce message : il a peut-être été supprimé.'
  form_did_not_open: Slack n'a pas ouvert le formulaire à temps. Réessayez.
  bad_line: La ligne {line} n'est pas un objet JSON avec `text`, en UTF-8.
  surprise: Un imprévu s'est produit ; le journal le note sous {ref}.
  crash: Un imprévu s'est produit ({type}), et la commande n'a peut-être pas abouti. `anotado --debug …` montre où.
  record_in_the_way: '`{path}` est une seule entrée, et contient maintenant un autre texte. Déplacez-le, puis réessayez.'
  no_place: Aucun endroit sûr pour une nouvelle entrée dans `{path}`. Fermez le bloc de code ou le commentaire resté ouvert.
  open_block: Le bloc balisé qui commence à la ligne {line} de `{path}` n'a pas de fin. Remettez `<!-- anotado:end -->` après lui.
  identity_gate: 'Le contrôle d''identité a refusé `{path}` : c''est un fichier d''identité d''agent ou l''annuaire, ou il y mène, et aucune modification n''est permise. Choisissez un autre fichier sous `evolve`.'
  size_gate: 'Le contrôle de taille a refusé `{path}` : il aurait {lines} lignes, et la limite est de {most}. Raccourcissez-le d''abord.'
  not_private: '`{path}` est hors de la mémoire privée : il ne change que par le clic d''un responsable dans Slack.'
  limit_holds_elsewhere: '{id} est une limite qui vaut aussi là où la nouvelle règle ne vaudrait pas : la remplacer l''y lèverait. Gardez les deux, ou donnez-leur d''abord le même projet et la même personne.'
  outranked: '{id} est dans `{path}`, qu''une entrée privée ne remplace pas. Proposez-y plutôt le changement.'
  register_changed: '`{path}` a été modifié à la main depuis la proposition, et {id} lui ressemble. Relisez la carte, puis décidez.'
  no_team: 'Il n''y a pas de mémoire d''équipe. Indiquez son dossier sous `paths: team:` dans anotado.yml.'
  not_shareable: '{id} relève de ce projet ou d''une personne, ou accorde de l''autonomie : elle n''est pas partagée avec l''équipe.'
  already_promoted: '`{id}` a déjà été promue.'
  not_retired: '`{id}` n''est ni une session archivée ni une entrée retirée. `anotado list --all` montre les entrées retirées.'
  restore_would_overwrite: '`{path}` existe et dit autre chose. Renommez-le, puis restaurez.'
  unknown_report: 'Le rapport `{name}` n''existe pas. Les rapports sont : {names}.'
  bad_tool_name: '`{name}` ne peut pas nommer un outil. Utilisez au plus 64 lettres, chiffres, points, tirets et soulignés.'
  command_or_script: Un outil est une commande shell ou un script. Donnez l'un des deux.
  script_outside_vault: '`{path}` est hors du coffre ou caché. Mettez le script dans un dossier visible du coffre.'
  tool_not_showable: 'Impossible de le montrer tel quel au responsable : il contient un secret ou des caractères invisibles.'
  unknown_tool: Il n'y a pas d'outil `{name}` ici. `anotado tool list` les affiche.
  tool_exists: L'outil `{name}` existe déjà. Choisissez un autre nom, ou lancez d'abord `anotado tool unregister {name}`.
  bad_tool_input: L'entrée n'est pas du JSON ({detail}).
  tool_did_not_start: L'outil `{name}` n'a pas pu démarrer ({detail}).
  script_missing: Son script `{path}` est introuvable. Remettez-le, ou lancez `anotado tool unregister {name}`.
  script_changed: Le script `{path}` a changé depuis que `{name}` a été enregistré ou proposé. Lisez-le, puis enregistrez-le à nouveau.
  tool_output_cut: La sortie a été coupée à {most} octets.
  tool_timed_out: L'outil `{name}` a été arrêté à sa limite de {seconds} s.
  tool_failed: L'outil `{name}` s'est terminé avec le code {status}.
  last_is_held: Votre dernière demande est retenue jusqu'à la réparation d'un fichier. Annulez-la une fois enregistrée, ou donnez un id.
  changed_meanwhile: '`{id}` a été modifiée depuis son affichage. Relisez-la d''abord.'
  file_full: Cela porterait `{path}` au-delà de {most_mb} Mo, et il ne serait plus lu. Déplacez ses anciennes entrées vers l'archive.
  folder_missing: Le dossier `{path}` contenait des entrées et a disparu ; je n'en crée pas un vide à sa place. Remettez-le ; ou indiquez son nouvel emplacement (sous `paths` dans anotado.yml, ou avec --vault) et redémarrez ; ou, si c'est voulu, recréez-le vous-même.
  protected_block: '`{path}` est un fichier d''identité d''agent ou fait partie de l''annuaire, et ne reçoit donc pas de bloc de règles. Retirez-le de `paths.rule_blocks` dans anotado.yml.'
  still_streaming: Ce message est encore en cours d'écriture, et je n'en enregistre pas la moitié.
  not_your_question: Cette question s'adresse à la personne qui m'a demandé d'enregistrer.
  only_text: 'Je ne lis ni fichiers ni images, et n''entends un clip audio que si Slack l''a transcrit en entier. Écrivez ce qu''il faut garder, par exemple « enregistre comme leçon : … ».'
  only_a_link: Ce n'est que le lien d'un message. Transférez-moi le message lui-même, ou écrivez ce qu'il faut garder.
  unknown_label: 'Aucune entrée n''a l''identifiant `{id}`. Ceux-ci existent : {choices}.'
  unknown_column: '{id} n''a pas de champ `{column}`. Les champs sont : {choices}.'
  unknown_date: Je ne peux pas lire `{date}` comme une date. Écrivez 15/12, 15/12/2027, vendredi ou fin du mois.
  no_change: '{id} dit déjà cela.'
  already_so: '{id} est déjà marquée « {status} ».'
  already_undone: Cette modification a déjà été défaite.
  replaces_itself: '{id} ne peut pas se remplacer elle-même.'
  one_id: Un seul id à la fois, et non {ids}. La même entrée pourra ensuite en remplacer une autre.
  cannot_rewrite: Je ne peux pas modifier {id} ainsi sans abîmer sa mise en forme. Faites-le à la main, dans `{path}`.
  entry_changed: '{id} a changé dans `{path}` depuis cette carte. La carte la montre maintenant telle qu''elle est : relisez, puis décidez.'
  entry_gone: '{id} n''est plus dans `{path}`, la proposition est donc retirée.'
  nothing_like_that: Je ne trouve aucune entrée de ce type à modifier.
  too_many_items: Cela fait {count} éléments, et j'en prends {most} à la fois. Envoyez-les en plusieurs fois.
  fields_too_long: Les champs comptent {length} caractères, et en acceptent {most} en tout. Raccourcissez-les.
  last_is_being_read: Je lis encore votre dernier message. Réessayez dans quelques secondes.
  last_is_another_kind: 'Votre dernier enregistrement, `{id}`, est classé comme : {kind}. Pour une autre entrée, utilisez Changer le type sur son reçu.'
  worded_by_a_model: 'Un modèle a rédigé cette proposition : seule l''approbation d''un responsable dans Slack l''écrit.'
  bad_reader: Sous `reader`, indiquez `url` et `model` ensemble. Seul un modèle d'Anthropic (`claude-…`) se passe d'`url`.
  reader_slow: Le modèle n'a pas répondu en {seconds} s. Prenez-en un plus rapide, ou augmentez `reader.seconds`.
  reader_down: Le modèle est injoignable. Vérifiez `reader.url`, et que son serveur tourne.
  reader_key: Le serveur du modèle a refusé la clé (HTTP {status}). Vérifiez ANOTADO_READER_KEY dans .env.
  reader_refused: Le serveur du modèle a répondu HTTP {status}. Vérifiez `reader.model`, votre quota, et `reader.url`, qui finit souvent par /v1.
  reader_nonsense: La réponse du modèle n'avait pas la forme demandée. Vérifiez `reader.url`, ou prenez un modèle plus capable.
  reader_capped: Le modèle a atteint son plafond de {most} requêtes par jour (`reader.daily_cap`).
  nothing_just_saved: Vous n'avez rien enregistré ici depuis une heure. Pour plus ancien, utilisez les boutons du reçu ou l'onglet Accueil.
  bad_url: '`{name}` doit être une adresse complète, comme `http://localhost:11434/v1`, et vaut `{value}`.'
  no_day_picked: 'Aucun jour n''a été choisi.'
  both_in_force: '{id} et {other} (`{path}`) seraient toutes deux en vigueur, alors que l''une a remplacé l''autre. Pour revenir à {id}, annulez {other} ou remplacez-la par un nouveau texte.'
  replaced_since: '{id} a depuis été remplacée, et {other} vaut à sa place. Annulez d''abord {other}.'
  list_expired: 'Cette liste n''est plus conservée. `/memory health` et `/memory review` montrent ce qui attend maintenant.'
  nothing_in_force: 'Vous n''avez aucune entrée en vigueur.'
  no_reader: 'Aucun modèle n’est configuré. Indiquez-en un sous `reader` dans anotado.yml.'
