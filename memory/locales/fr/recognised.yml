section:
  topics: sujets, sujet, themes, resume
  decisions: decisions du projet
  agent_decisions: decisions de l agent, decisions operationnelles
  lessons: lecons, lecon, apprentissages
  corrections: corrections recues
  preferences: preferences exprimees
  escalations: escalades
  feedback: retours
  risks: risques
  gaps: lacunes
  dependencies: dependances
  findings: decouvertes, constats
  errors: erreurs resolues, erreurs
  blockers: blocages, bloquants
  tasks: taches, passation, prochaines etapes, a faire
  conventions: conventions du projet
  metrics: metriques
  files: fichiers modifies
  debt: dette technique
  negation: non, pas
  filler: de, du, la, cette, session, seance, jour, identifiee
group:
  process: processus, avant de, apres, d abord, etape, lancer, deployer, approuver, planifier, envoyer, prevenir, demander, chaque semaine
  quality: qualite, verifier, relire, valider, tester, citer, orthographe, doublon, mise en forme
  preference: prefere, familier, vouvoyer, tutoyer
  domain: domaine
dependency:
  waiting: bloque, requis par
  needed: depend de, fournisseur
  verb: dépend de, dépend du, dépend des, attend, nécessite
pointing:
  words: ca, cela, ceci, cette, ainsi
  message: message, reponse
  by: de, du
  the: le, la, ce
report_names:
  daily-status: jour, quotidien
  weekly-brief: semaine, hebdomadaire, resume
  weekly-risks: risques, risque
  open-gaps: lacunes
  dependency-map: dependances, carte
  governance-audit: gouvernance
