# The first content of each file in a new vault. <name> becomes the path with that name in the settings.
settings: |
  # Réglages d'Anotado. Aucun secret ici : les jetons vont dans l'environnement ou dans .env.
  version: {version}

  # Qui approuve les propositions et consulte la mémoire privée (identifiants de membre Slack).
  owners: [{owners}]
  # Où paraît le résumé quotidien. Il cite des entrées : un canal privé vaut mieux.
  channel: {channel}
  language: {language}
  timezone: {timezone}
  digest_time: "{digest_time}"

  # Tant que cette liste est vide, tout autre bot compte comme un agent.
  # agents:
  #   - name: atlas
  #     slack_id: U0123456789
  #     squad: donnees

  # Une règle dite dans le canal d'un projet vaut dans ce projet. Les approbateurs ne décident que pour les registres.
  # projects:
  #   - name: web
  #     channels: ['#web']
  #     approvers: [U0123456789]

  # Un modèle comme second lecteur. Il reçoit ce que les responsables disent aux agents, et les règles en vigueur.
  # Sa clé va dans ANOTADO_READER_KEY, dans .env. Un modèle d'Anthropic se passe d'url.
  # reader:
  #   url: http://localhost:11434/v1
  #   model: qwen3:4b-instruct
  #   seconds: 60
decisions: |
  # Décisions

  > Ce que le projet a décidé. Anotado n'ajoute que ce qu'un responsable a approuvé dans Slack.

  | ID | Décision | Responsable | Date | Statut |
  |---|---|---|---|---|
risks: |
  # Risques

  > Ce qui peut mal tourner. Anotado n'ajoute que ce qu'un responsable a approuvé dans Slack.

  | ID | Risque | Responsable | Impact | Probabilité | Échéance | Statut | Date |
  |---|---|---|---|---|---|---|---|
gaps: |
  # Lacunes

  > Ce qu'il reste à savoir, obtenir ou définir. Anotado n'ajoute que ce qu'un responsable a approuvé dans Slack.

  | ID | Lacune | Responsable | Échéance | Statut | Date |
  |---|---|---|---|---|---|
dependencies: |
  # Dépendances

  > De qui et de quoi le projet dépend. Anotado n'ajoute que ce qu'un responsable a approuvé dans Slack.

  | ID | Dépendance | Responsable | Échéance | Statut | Date |
  |---|---|---|---|---|---|
index: |
  # Mémoire

  > L'index que l'agent lit en premier. Écrivez librement : Anotado ne touche qu'au bloc balisé.

  Pour savoir **ce qui** vaut dans le projet, voir `<decisions>`, `<risks>`, `<gaps>` et `<dependencies>`.
  Pour savoir **comment** travailler, suivre `<rules_in_force>`.
active_context: |
  # Contexte actif

  > Tâches ouvertes et décisions récentes, tirées des sessions. Ce que vous écrivez hors du bloc balisé reste.

  ## Conventions
lessons: |
  # Leçons

  > Ce que le travail a appris. Les leçons stratégiques restent ; les tactiques sont revues au bout d'un temps.

  ## 🔒 Stratégiques

  ## ⏳ Tactiques
tone: |
  # Ton et voix

  > Comment écrire et parler dans chaque situation, une règle par puce.
calibration: |
  # Calibration par personne

  > Comment s'y prendre avec chacun. Les rôles et coordonnées vont dans l'annuaire, pas ici.
project_map: |
  # Carte du projet

  > Dans quel dossier ou quelle note du coffre chercher chaque sujet.
project_context: |
  # Contexte du projet

  > Connaissances du domaine et exigences de qualité revenues assez souvent pour devenir des règles.
agent_decisions: |
  # Décisions de l'agent

  > Les choix de l'agent sur sa propre façon de travailler. Ceux du projet sont dans `<decisions>`.
rules_in_force: |
  # Règles en vigueur

  > Anotado réécrit le bloc ci-dessous à chaque changement. Pour modifier une règle, éditez son fichier d'origine.
process: |
  # Règles de processus

  > Des étapes revenues assez souvent pour devenir des règles.
feedback: |
  {
    "entries": [
      {
        "date": "AAAA-MM-JJ",
        "context": "le message ou la situation à l'origine du retour",
        "decision": "reject, accept, authorize ou require_escalation",
        "reason": "les mots de la personne ; ce qui est déduit porte [hipótese], ce qui manque [gap]",
        "tags": [],
        "confidence": "declarado ou inferido"
      }
    ]
  }
session: |
  # Session — {{date}}

  > Une puce par sujet. À la clôture de la session, chaque puce rejoint le fichier de sa section.

  ## Sujets

  ## Décisions du projet

  ## Décisions de l'agent

  ## Leçons

  ## Corrections

  ## Préférences

  ## Risques

  ## Lacunes

  ## Dépendances

  ## Découvertes

  ## Erreurs résolues

  ## Blocages

  ## Tâches en attente
obsidian: |
  # Le coffre dans Obsidian

  Les fichiers font foi et peuvent être modifiés pendant qu'Anotado tourne. Le commentaire HTML en fin d'entrée porte
  son identifiant et sa source, et le mode lecture le masque ; sans lui, l'entrée compte comme écrite à la main.

  `<outputs>` ne contient que des rapports dérivés : ce n'est pas de la mémoire.
slack: |
  # Slack

  C'est là qu'on parle à la mémoire ; rien n'y est conservé seulement. `/lesson` enregistre une leçon, `/decision`
  propose une décision et `/memory help` montre le reste.

  Anotado ne voit pas les messages directs d'une personne avec une autre app. Les commandes, le raccourci de message
  et MCP y fonctionnent.
