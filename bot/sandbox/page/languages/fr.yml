opening:
  question: "Atlas, une cliente veut être remboursée au bout de trois semaines. Quel est notre délai de remboursement ?"
  answer: "Nos conditions lui laissent 30 jours. Je vais lui dire que le remboursement est *garanti*."
relapse:
  question: "Atlas, encore un : il a acheté il y a 20 jours. Peut-il être remboursé ?"
  answer: "Oui. Son remboursement est *garanti* lui aussi."
slip:
  question: "Atlas, le transporteur reprend le colis d’ici vendredi ?"
  draft: "Oui, d’ici vendredi, c’est garanti."
  answer: "Le transporteur prévoit de le reprendre d’ici vendredi."
command:
  stopped: "Anotado a bloqué `{command}` et m’a dit pourquoi."
  done: "C’est fait : j’ai lancé `{command}`."

# The threads that there are to learn from: what the agent reported, and the owner's reply.
history:
  - ["Ventes de la semaine : 412 commandes, 31 900 €.", "Retire les commandes annulées du total."]
  - ["Devis pour l'hôtel : 2 400 €.", "Un devis montre le port sur une ligne à part."]
  - ["L'inventaire est prêt. Je l'envoie ?", "oui, vas-y"]
  - ["Ventes de la semaine : 398 commandes, 30 150 €.", "Hm. retire les commandes annulees du total !"]
  - ["Le devis de l'école fait 1 180 €.", "C'est bien. Un devis montre le port sur une ligne à part."]
  - ["La newsletter est prête pour vendredi.", "Retiens ça : la newsletter part le mardi"]
  - ["Ventes du mois : 1 655 commandes, 127 400 €.", "encore : retire les commandes annulées du total"]
  - ["La liste des fournisseurs est à jour. Je la classe ?", "oui, vas-y"]
  - ["Devis pour la clinique : 3 050 €, tout compris.", "un devis montre toujours le port sur une ligne à part"]
  - ["Ventes de la semaine : 431 commandes, 33 020 €.", "Retire les commandes annulées du total. C'est 405."]
  - ["Les étiquettes sont imprimées. J'appelle le coursier ?", "oui, vas-y"]

# What the agent writes in its session note: enough for the Home tab to need a second page.
session:
  heading: Leçons
  lessons:
    - Les cartes cadeaux n’expirent pas
    - L’entrepôt ferme à cinq heures le samedi
    - Le code de suivi arrive un jour après l’envoi
    - Les factures partent en PDF
    - Livrer sur une île coûte plus cher
    - Les chaussures taillent petit
    - Les coupons ne se cumulent pas
    - Le transporteur exige un téléphone
    - Un colis abîmé demande une photo
    - Le stock se met à jour la nuit
    - Les grossistes ont leur propre tarif
    - Les articles gravés prennent plus de temps

# The fields of a step or a suggestion are described in ../script.py.
story:
  - title: Corrigez l’agent
    reply: "c’est faux, ne dis jamais « garanti »"
  - title: Atlas charge la mémoire
    about: Ce qu’un agent lit au démarrage
    do: load
  - title: Atlas se trompe encore
    about: "Scénarisé : Atlas n’a pas de modèle"
    do: err
  - title: Répétez la correction
    about: Avec d’autres mots
    reply: "encore ? arrête de promettre un remboursement garanti"
  - title: Confirmez que c’est la même
    about: Cela compte une rechute
    press: same
  - title: Faites appliquer la règle
    about: Chaque réponse est désormais vérifiée
    press: enforce
  - title: L’écart suivant est arrêté
    about: Atlas vérifie son brouillon et le corrige
    do: slip
  - title: Limitez une commande
    say: "enregistre comme escalade : demande-moi avant de lancer `boutique rembourser`"
    in: dm
  - title: Faites appliquer la limite
    about: Puis enregistrez le formulaire
    press: enforce_quoted
    in: dm
  - title: Atlas essaie la commande
    about: Il est bloqué, et sait pourquoi
    run: boutique rembourser 4417 --montant 380
    in: dm
  - title: Approuvez cette commande
    about: La carte est en message direct
    press: approve_call
    in: dm
  - title: Atlas réessaie
    about: Elle passe, une fois
    run: boutique rembourser 4417 --montant 380
  - title: Signalez un risque
    say: "@anotado risque : le transporteur peut faire grève"
  - title: Approuvez-le
    about: Seul un responsable change le registre
    press: approve
  - title: Fermez le risque
    say: "@anotado ferme le R-001"
  - title: Approuvez la fermeture
    about: Le registre le marque comme fermé
    press: approve
  - title: Est-ce que ça s’améliore ?
    about: Le résumé quotidien répond
    do: digest
    in: digest
  - title: Apprendre du passé
    about: "Des semaines d'échanges sont dans #leads"
    say: "apprends de l'historique de #leads"
    in: dm
  - title: Garder une suggestion
    about: Elle ne s'applique que maintenant
    press: accept
    in: dm

suggestions:
  - title: Enregistrez une leçon
    say: "/lesson Vérifier les conditions avant de promettre un remboursement"
  - title: Proposez une décision
    say: "/decision Après 14 jours, le remboursement devient un avoir"
  - title: Signalez par une réaction
    react: pencil2
  - title: Une préférence, en privé
    say: "je préfère le rapport hebdomadaire avec pièces jointes"
    in: dm
  - title: Changez d’avis
    say: "je préfère le rapport hebdomadaire sans pièces jointes"
    in: dm
  - title: Interrogez la mémoire
    say: "comment est-ce que je préfère le rapport hebdomadaire ?"
    in: dm
  - title: Restez vague
    say: "@anotado retiens ça : le vendredi est réservé au support"
  - title: Une leçon, en tant que membre
    say: "/lesson Demander d’abord le numéro de commande"
    as: member
  - title: Collez un compte rendu
    say: "@anotado Risques :\n- Le transporteur peut faire grève. Responsable : Bia. Impact : élevé. Échéance : vendredi\n- Manquer de boîtes"
  - title: Demandez où en sont les risques
    about: Après en avoir approuvé un
    say: "quels risques sont ouverts ?"
    in: dm
  - title: Atlas note 12 leçons
    about: Mène une session en tant qu’Atlas, et remplit l’Accueil
    do: learn
    in: home

wording:
  title: Bac à sable d’Anotado
  not_slack: Ceci n’est pas Slack.
  not_slack_detail: C’est un simulateur sur votre machine, relié au vrai bot.
  acting_as: Vous êtes
  role_owner: responsable
  role_member: membre
  role_agent: agent
  post_digest: Publier le résumé
  menu: Menu
  conversations: Conversations
  unread: nouveaux messages
  home: Accueil
  story: Faire tenir une correction
  things_to_try: À essayer aussi
  loaded: Ce qu’Atlas charge
  loaded_detail: La vraie commande, lancée à l’instant sur ce coffre. Anotado a noté quelles règles il a servies.
  checked: Ce qu’Atlas apprend
  checked_detail: La vraie commande, sur le brouillon d’Atlas. Le hook d’un client connecté la lance à chaque réponse.
  tried: Ce qu’Atlas apprend
  tried_detail: Le vrai hook, sur la commande d’Atlas. Un client connecté le lance avant chaque action.
  close: Fermer
  about_general: Atlas est un agent IA, et il vient de se tromper.
  about_history: Ce qu'Olívia a dit à Atlas ces dernières semaines, avant l'arrivée d'Anotado.
  about_digest: Le canal privé du résumé quotidien.
  about_unjoined: Anotado n’est pas dans ce canal. Seuls les commandes et le raccourci lui parviennent.
  about_dm: Seulement vous et Anotado. Ici, ni commande ni mention ne sont nécessaires.
  about_home: Ce qu’Anotado vous montre dans son onglet Accueil.
  nothing_here: Rien pour l’instant.
  app: appli
  only_you: Visible uniquement par vous
  react: Ajouter une réaction
  reply: Répondre dans le fil
  replying: "Réponse dans le fil : {name}"
  stop_replying: Quitter le fil
  message_to: Message pour {name}
  send: Envoyer
  composer_hint: Entrée envoie · / liste les commandes · @anotado appelle le bot
  write_as: Écrivez en tant qu’{name}
  agent_hint: Faites dire ce que vous voulez à l’agent, puis redevenez Olívia pour le corriger.
  model: "Le modèle {model} lit les messages : ils lui sont envoyés."
  no_model: "Aucun modèle ne lit : les messages restent sur cette machine."
  date: Date
  move_date: Avancer la date
  move_date_detail: Le bot redémarre ce jour-là ; les échéances, les dates de fin et le résumé suivent. Pas de retour en arrière.
  moving_date: En cours…
  next_day: +1 jour
  next_week: +1 semaine
  go_to_date: Aller à cette date
  choose: Choisir…
  more: Plus
  optional: facultatif
  cancel: Annuler
  reaction_pencil2: correction
  reaction_brain: leçon
  reaction_bookmark: préférence
  reaction_raised_hand: me consulter d’abord
  reaction_scales: décision
  reaction_x: l’agent se trompe
  reaction_eyes: je regarde
  vault: Le coffre
  vault_detail: Les fichiers que lit votre agent. Copie effacée à la fin de la démo.
  files: Fichiers
  changed: modifié
  connected: Bot connecté
  disconnected: Bot déconnecté
  stopped: La démo est arrêtée
  notice_waiting: En attente de la connexion du bot…
  notice_no_answer: Anotado n’a pas répondu en 3 secondes.
  notice_command_in_thread: Slack n’accepte pas de commande dans un fil. Mentionnez @anotado ou utilisez le raccourci.
  notice_unknown_command: "La commande {detail} n’existe pas."
  notice_command_failed: "La commande a échoué : {detail}"
  notice_no_button: Ce bouton n’est pas là. Faites les étapes précédentes.
  notice_agent_only_writes: L’agent ne fait qu’écrire des messages. Pour cela, choisissez une personne.
  notice_bad_date: Choisissez une date à venir, dans dix ans au plus.
  notice_gone: Cet élément n’est plus là.
  notice_impossible: Slack ne vous laisserait pas faire cela.
  notice_stopped: La démo est arrêtée. Relancez-la et rechargez cette page.
