# What `init` recognises. Each is a regular expression over a name in lower case, without accents, punctuation,
# leading numbers or extension.
names:
  memory: memoires?
  decisions: ((registre|journal|releve) des? )?decisions( du projet)?
  risks: ((registre|matrice|liste) des )?risques( du projet)?
  gaps: ((registre|liste) des )?(lacunes|ecarts)( du projet)?
  dependencies: ((registre|liste) des )?dependances( du projet)?
  index: memoire
  active_context: contexte actif
  lessons: lecons( apprises)?|enseignements
  tone: ton(( et| de)? voix)?
  calibration: calibrage( (des |par )?personnes?)?
  project_map: (carte|plan)( du)? projet
  project_context: contexte( du)? projet
  product_context: contexte( du)? produit
  agent_decisions: decisions( de l| de| d)? \w+
  corrections: corrections
  preferences: preferences
  escalations: escalades
  context: contextes?
  feedback: retours
  sessions: seances
  integrations: integrations
  rules: regles
  archive: archives
  prompt: (prompt|invite) systeme
  model: modele (operationnel|operatoire)
  guardrails: garde fous
  contract: contrat( de)? memoire
  persona: identite
  briefing: (\w+ )?passation
  decision_records: decisions (d architecture|techniques)
  daily: quotidien|notes quotidiennes
  work: taches|contexte|projet|gouvernance
  memory_like: (.* )?(memoire|lecons|regles|consignes|contexte|risques)( .*)?
  people: personnes|annuaire
  architecture: architecture( \w+)?
  set_aside: anciens|modeles|gabarits|exemples|corbeille|reunions
# A missing register is named in the language of those beside it.
register_file:
  decisions: decisions.md
  risks: risques.md
  gaps: lacunes.md
  dependencies: dependances.md
