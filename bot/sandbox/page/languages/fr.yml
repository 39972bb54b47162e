opening:
  question: "Atlas, une cliente veut être remboursée au bout de trois semaines. Quel est notre délai de remboursement ?"
  answer: "Notre délai est de *30 jours*, elle y a donc droit. J’ai préparé un e-mail qui lui promet un remboursement intégral."

# The fields of a suggestion are described in ../script.py.
suggestions:
  - title: Corrigez l’agent
    reply: "c’est faux, le délai de remboursement est de 14 jours"
  - title: Enregistrez une leçon
    say: "/lesson Vérifier les conditions avant de promettre un remboursement"
  - title: Proposez une décision
    say: "/decision Après 14 jours, le remboursement devient un avoir"
  - title: Signalez par une réaction
    react: pencil2
  - title: Une préférence, en privé
    say: "je préfère des réponses courtes, avec leur source"
    in: dm
  - title: Restez vague
    say: "@anotado retiens ça : le vendredi est réservé au support"
  - title: Une leçon, en tant que membre
    say: "/lesson Demander d’abord le numéro de commande"
    as: member

wording:
  title: Bac à sable d’Anotado
  not_slack: Ceci n’est pas Slack.
  not_slack_detail: C’est un simulateur sur votre machine, relié au vrai bot.
  acting_as: Vous êtes
  role_owner: responsable
  role_member: membre
  post_digest: Publier le résumé
  conversations: Conversations
  unread: nouveaux messages
  home: Accueil
  things_to_try: À essayer
  about_general: Atlas est un agent IA, et il vient de se tromper.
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
  notice_no_answer: Anotado n’a pas répondu en 3 secondes.
  notice_command_in_thread: Slack n’accepte pas de commande dans un fil. Mentionnez @anotado ou utilisez le raccourci.
  notice_unknown_command: "La commande {detail} n’existe pas."
  notice_digest_failed: "Le résumé n’a pas été publié : {detail}"
  notice_gone: Cet élément n’est plus là.
  notice_impossible: Slack ne vous laisserait pas faire cela.
  notice_stopped: La démo est arrêtée. Relancez-la et rechargez cette page.
