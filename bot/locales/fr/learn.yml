suggestion:
  title: ':bulb: *Règles trouvées dans ce qui a déjà été dit.* Aucune ne s''applique tant que vous ne la gardez pas.'
  times:
    one: dite une fois
    other: dite {count} fois
  repeats: déjà une règle, sous `{id}`
  for_a_register: pour le registre, donc à approuver aussi
  beside: '⚠️ Elle peut contredire `{id}`, en vigueur : « {text} »'
  said_later: '⚠️ Autre chose a été dit ensuite : « {text} »'
  count_them: Compter comme répétitions
  keep_the_plain: 'Garder celles sans ⚠️ ni 🔓'
  more: Voir la suite ({count})
  saving_keeps: Enregistrer garde la règle, dans ces mots.
  in_your_dm: J'ai répondu dans vos messages directs.
  none: Aucune suggestion en attente. `/memory apprendre` en cherche.
  none_at_a_terminal: Aucune suggestion en attente. `anotado learn` en cherche.
  next_ten: Il en reste {count}. Continuer ?
  keep_all_at_a_terminal: Garder les {count} sans ⚠️ ni 🔓 ? Sinon, je demande pour chacune.
  answer:
    keep: garder
    replace: remplacer
    edit: modifier
    dismiss: ecarter
    skip: passer
    quit: quitter
  outcome:
    waiting: Elle est de nouveau en attente.
    saved: ✅ Gardée, et en vigueur sous `{id}`
    counted: ✅ Comptées pour `{id}`
    proposed: ⏳ Proposée, en attente de l'approbation d'un responsable dans Slack
    dismissed: Écartée, et ne sera plus suggérée
    gone: Gardée, puis rejetée ou retirée
learn:
  offer: 'Transcriptions de {clients} sur cette machine : {count}. `anotado learn` y trouve les règles que vous avez déjà données.'
  offer_now: Chercher maintenant ? Rien n'est envoyé sans votre accord.
  offer_client: Aucun modèle n'est configuré. Utiliser votre {client} connecté ?
  looking: Lecture de l'historique
  reading: 'Messages lus par le modèle :'
  source:
    one: '{name} : 1 message à lire'
    other: '{name} : {count} messages à lire'
  days: Ils vont du {first} au {last}.
  projects: 'Leurs projets : {names}.'
  passed_over:
    go_aheads: 'Réponses comme « vas-y » ignorées : {count}.'
    saved: 'Messages ignorés car enregistrés quand ils ont été dits : {count}.'
    unreadable: 'Lignes ignorées car coupées ou de forme inconnue : {count}.'
    scripted: 'Prompts ignorés car venus d''une ligne de commande ou d''un script : {count}. `anotado learn --scripts` les prend aussi.'
    unopened: 'Canaux, fils ou fichiers impossibles à ouvrir, laissés pour la prochaine fois : {count}.'
  will_send: 'Messages qui iront à {model} : {count}, secrets masqués. S''y ajoutent le début de ce à quoi chacun répondait, et vos règles et suggestions. Requêtes : environ {requests}.'
  stays_here: 'Aucun modèle n''est configuré : ils sont lus sur cette machine.'
  owners_see: Les suggestions, avec leurs citations, vont à chaque responsable en message direct.
  go_on: Continuer ?
  nothing_sent: Rien n'a été envoyé ni enregistré.
  started: ':mag: Je lis l''historique, et répondrai dans vos messages directs. S''il est long, comptez quelques minutes.'
  sending: ':mag: Le modèle les lit. J''écrirai ici quand il aura fini.'
  looked: 'Lecture de Slack, au rythme permis. Messages trouvés jusqu''ici : {done}.'
  progress: Le modèle a lu {done} messages sur {total}.
  in_channels: J'ai cherché ce que les responsables ont dit aux agents dans {channels}.
  since: J'ai commencé au {day}.
  read: 'Messages lus : {count}.'
  found: 'Suggestions qui en sortent : {count}.'
  found_none: Il n'en sort aucune nouvelle suggestion.
  nothing_new: Il n'y a aucun nouveau message d'un responsable à un agent.
  left: 'Messages laissés pour la prochaine fois : {count}.'
  has_more: Il y en a d'autres, dites moins souvent. Relancez pour les obtenir.
  no_model: Sans modèle, je ne trouve que les demandes de retenir et ce qui a été dit trois fois presque dans les mêmes mots. Un modèle trouve aussi ce qui a été dit deux fois ou autrement, et les décisions et risques dans Slack.
  to_use_a_model: Pour en utiliser un sans clé, ajoutez `--with claude-code` ou `--with codex`.
  still_waiting: 'Suggestions en attente : {count}. Aucune ne s''applique avant d''être gardée, dans Slack ou avec `anotado suggestions`.'
  went_to_slack: 'Suggestions en attente : {count}. Le bot les envoie aux responsables en message direct. Pour répondre ici, lancez `anotado suggestions`.'
error:
  already_learning: Un historique est déjà en cours de lecture. Réessayez ensuite.
  client_missing: Le programme `{program}` n'est pas dans le PATH. Installez-le et connectez-vous, ou retirez --with.
  client_failed: '`{program}` n''a pas répondu ({detail}). Vérifiez qu''il est connecté et à jour.'
  export_too_large: '{path} est trop gros : les limites, décompressé, sont {most} Mo de JSON et {each} Mo par fichier. Exportez moins de jours ou de canaux.'
  no_export: '{path} n''est ni un export Slack ni une transcription. Un export est un ZIP ou un dossier avec channels.json et users.json lisibles, et une transcription un fichier .jsonl.'
  grant_in_bulk: '`{id}` peut donner plus d''autonomie à un agent : gardez-la seule.'
  no_history: Aucune transcription de Claude Code ni de Codex ici, et SLACK_BOT_TOKEN n'est pas défini. Indiquez un export ou un dossier avec --from.
  no_transcripts: Aucune transcription de {client} dans votre dossier personnel. Si elles sont ailleurs, passez ce dossier à --from.
  not_my_channel: '« {name} » n''est pas un canal où je suis, donc je n''ai rien lu. Ne citez que des canaux et un premier jour, comme dans « apprends de l''historique de #ventes depuis novembre ». Je suis dans {choices}. Pour un autre, tapez-y `/invite @anotado`.'
  unknown_past_day: Je ne lis pas « {date} » comme un jour passé. Écrivez 01/11/2026, novembre ou 30 jours.
  unknown_source: « {name} » n'est ni un fichier ni un dossier. --from accepte aussi claude-code, codex, slack et '#canal'.
  unknown_suggestion: Aucune suggestion n'a l'identifiant `{id}`.
health:
  suggestions_waiting: 'Règles suggérées en attente de réponse : {count}.'
  debrief_failed: Le dernier bilan quotidien n'a pas abouti, et le prochain reprendra là.
  debrief_no_project: '`debrief.transcripts` cite « {name} », qui n''est pas un projet connecté : aucune de ses transcriptions n''est lue.'
  taught_nothing: 'Corrections qui semblent n''avoir valu que pour une réponse : {count}. Les agents les chargent tant qu''elles ne sont pas archivées.'
in_slack:
  suggestions_waiting: Voyez-les avec `/memory suggestions`.
in_a_terminal:
  suggestions_waiting: Voyez-les avec `anotado suggestions`.
