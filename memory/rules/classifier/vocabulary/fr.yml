# French. The parts of this file are described in ../lexicon.py, and the notation in ../patterns.py.
# Phrases are separated by semicolons or line breaks. Case and accents make no difference.

abbreviations:
  s'il te plaît: stp svp
  c'est: cest
  j'ai: jai
  toujours: tjs tjrs
  pourquoi: pk pkoi
  beaucoup: bcp
  aujourd'hui: auj ajd
  ça: cela

terms:
  # Verbs of a command.
  save: |
    (enregistre|enregistrez|enregistrer|note|notez|noter|sauvegarde|sauvegardez|sauvegarder|consigne|consignez|consigner)
    (propose|proposez|proposer|mémorise|mémorisez|mémoriser|retiens|retenez|retenir|inscris|inscrivez|inscrire|garde|gardez|garder|sauve)
    à (noter|retenir|enregistrer|consigner|garder); (prends|prenez) note [de]; pour mémoire
  put: |
    [à] (ajoute|ajoutez|ajouter|rajoute|rajouter|mets|mettez|mettre|crée|créez|créer|ouvre|ouvrez|classe|range|marque|signale|laisse|remonte)
    (acte|actez|acter|signaler|déclare|déclarer|soumets); (je|on) (signale|propose|note|remonte|acte); j'ajoute
  remember: |
    (souviens toi|souvenez vous|rappelle toi|rappelez vous) [de]; [n'] (oublie|oubliez) (pas|jamais) [de]
    (garde|gardez) [ça] (en tête|à l'esprit)
  request: |
    (peux tu|pourrais tu|pouvez vous|pourriez vous|tu peux|tu pourrais|vous pouvez|merci de|veuillez|il faut|faut|pense à)
    est ce que tu peux; (je veux|je voudrais|j'aimerais) [que tu]; [n'] oublie pas de
  favour: (peux tu|pourrais tu|pouvez vous|pourriez vous|tu peux me|tu pourrais)
  negation: (ne|n'|pas|jamais); ne (pas|le|la|l'); (pas besoin|inutile|pas la peine) (de|d'); pas encore
  refusal: (pas|rien|jamais|surtout pas)

  # What else a command is made of.
  pointer: |
    (ça|ceci|ce|cette|cet|ci dessus|ce qui suit|en); (cette|ce|l') (info|information|message|réponse|point|détail)
  as: comme; en tant (que|qu')
  in: (dans|en|au|aux|à|sous|pour)
  article: (un|une|le|la|les|l'|du|des|de|d'|ma|mon|mes|notre|nos|ta|ton|tes)
  qualifier: |
    (nouveau|nouvelle|nouvel|apprise|apprises|retenue|importante|autre|prise|identifié|identifiée|majeur|critique|élevé|petite)
    (en attente|du jour|du projet|projet|pour demain|proposition de|à retenir|ouvert)
  filler: |
    (ici|là|aussi|bien|moi|quelque part|pour moi|pour plus tard|pour la suite|entrée|registre|liste|fichier|règle|journal|point)
  aside: |
    [et] (attends|attendre|en attente de|sous réserve de|pour) [ma|mon] (validation|accord|approbation)
  place: (leçons|décisions|risques|lacunes|dépendances|passation|session)
  memory: mémoire
  strategic: (stratégique|permanente|définitive); pour toujours
  tactical: (tactique|temporaire|provisoire)
  permission: (autorisation|autonomie)
  statement: |
    (c'est|ceci est|ça c'est|voici|voilà|on a|nous avons|il y a|y a|j'ai identifié|j'ai repéré|je vois|ça devient|on a pris)
  that: (que|qu'); le fait (que|qu')
  of: (de|d'|du|des)
  about: (sur|concernant|avec)
  reason: (raison|motif|pourquoi|justification)
  courtesy: |
    (désolé|désolée|pardon|oups|euh|zut|mince)
    s'il (te|vous) plaît; (merci|bonjour|salut|coucou|bon|tiens|dis|super|d'accord|au fait|pour info|attention|mdr)
  connective: (et|donc|alors|mais|puis|du coup|sinon|juste|bref)
  tag: (d'accord|ça marche|compris|hein|s'il te plaît)
  subject: (je|j'|il|elle|on|nous|ils|qui|vais|va|tu)

  # Words that the cues below are built from.
  speaker: (j'ai|tu as|t'as|je t'ai|vous avez|déjà)
  laughter: (mdr|ptdr|je rigole|je plaisante)
  supposing: (si|s'|si on|si je|si tu|peut être|quand on)
  you: (tu as|t'as|vous avez|tu m'as|tu l'as)
  always: (toujours|systématiquement|jamais)
  do: |
    (envoie|envoyez|utilise|utilisez|mets|mettez|écris|écrivez|réponds|répondez|inclus|cite|citez|montre|donne|donnez|garde)
    (évite|évitez|commence|termine|ajoute|ajoutez|indique|indiquez|précise|joins|fais|faites|présente|arrondis|rédige|trie|signe|vérifie|sois)
  doing: (envoyer|utiliser|mettre|écrire|répondre|ajouter|citer|répéter|appeler|inclure|indiquer)
  did: |
    (mis|écrit|utilisé|cité|dit|envoyé|pris|calculé|compté|indiqué|donné|noté|inclus|appliqué|copié|joint|repris|fait)
  wrong: (faux|fausse|fausses|incorrect|incorrecte|erroné|erronée|inexact|inversé|inversés|mauvais|mauvaise)
  hollow: |
    (non|ne|n'|pas|c'|est|était|encore|toujours|tout|du tout|tout à fait|vraiment|complètement|totalement|à nouveau)
    (tu|t'|te|vous|je|j'|m'|me|as|ai|avais|avez|es|êtes|le|la|une|que|qu'|il y a|à|là|rien)
    (trompé|trompée|trompes|erreur|tort|mal|compris|bon|bonne|juste|exact|correct|réponse|fait)
    (demandé|voulais|veux|dit|dire|refais|refaites|refaire|corrige|corrigez|recommence|recommencez|réessaie)
  consult: |
    (demande|demandez|consulte|consultez) moi; me (demander|consulter|demandes|consultes); (parle|parlez) m'en; m'en (parler|parles)
    (vois|voir|valide|valider|vérifie|vérifier|confirme|confirmer) [ça|d'abord] avec moi; (passe|passer|passent|passez) par moi
    (demande|demander|attends|attendre|attendez) (mon|ma) (accord|validation|feu vert|aval|autorisation); (remonte|escalade) [le|la|ça] moi
  notify: (préviens|prévenez|avertis|appelle|montre) moi; me (prévenir|préviens|montrer); m'avertir
  consent: (mon|ma) (accord|validation|feu vert|aval|autorisation|approbation|ok|go|permission|signature|relecture)
  alone: (seul|seule); toi même; de ton côté; en autonomie
  threshold: (au dessus|au delà|plus de|dépasse|supérieur|tout|toute|en cas de|dès que)
  keyword: (préfère|désormais|dorénavant|toujours)

names:
  lesson: (leçon|leçons|enseignement|apprentissage|retex|leçons.md); retour d'expérience
  correction: (rectification|rectificatif|correctif)
  preference: (préférence|préférences)
  escalation: (escalade|escalades|autorisation|délégation); règle (d'escalade|de validation)
  handoff: (passation|relais); passage de relais; (session|séance) (du jour|d'aujourd'hui); prochaine session
  tone: ton; ton (de|et) voix; tonalité
  calibration: (calibrage|étalonnage)
  agent-decision: (décision|décisions) (opérationnelle|opérationnelles|de l'agent|d'agent)
  decision: (décision|décisions)
  risk: (risque|risques|risques.md)
  gap: (lacune|lacunes|écart|lacunes.md); un manque
  dependency: (dépendance|dépendances|dépendances.md)

cues:
  idiom: |
    (leçon|leçons) de (piano|conduite|vie|morale|musique|choses); correction (automatique|des copies|orthographique|boursière)
    de préférence; décision (de justice|du tribunal|de la bce); (il|ça|elle|je|tu) risque (de|d'); à tes risques; (prendre|prends|pris) (le|un) risque
    je préfère (ne pas|pas|ne rien|rien) [en] (commenter|dire|savoir|parler|répondre|penser); ça dépend; (mur|salle|cours) d'escalade
    comme toujours; on ne sait jamais; c'est pas faux; ce n'est pas faux; (bonne|mauvaise) note
    (si besoin|si tu as des questions|si tu veux) [,] <consult> $; (aller|venir|rentrer) <alone>
  reported: |
    (dit|disait|disent|répondu|répond|écrit|crié|demandé|sorti) (que|qu'|:)
  lasting: <lesson> [est] <strategic>; c'est <strategic> $; (règle|principe) <strategic>

  correction: |
    (c'est|ce n'est|c'était|ce n'était) pas [du tout|tout à fait|vraiment] (ça|ce que|ce qu'|correct|exact|le bon|la bonne|les bons)
    pas ce que (j'ai|je); (c'est|tout est|^) [complètement|totalement|encore] (faux|incorrect|inexact|erroné) $; je (voulais dire|parlais de|parlais du|parlais des)
    (tu t'es|tu te|vous vous êtes|t'es) (trompé|trompée|trompes|planté); <you> (mal|confondu|inversé|oublié|inventé|mélangé|ignoré|omis|tort|fait une erreur)
    <you> <did> ... (<wrong>|au lieu|à la place|alors que|alors qu'|mais c'est|deux fois|et non|, pas); (, pas|mais|et non) ... <you> <did>
    ^ (refais|refaites|corrige|corrigez|recommence) ($|ça|le $|la $); (j'ai|j'avais|je t'ai|je t'avais) (demandé|dit) ... (, pas|et non|et pas|et tu)
    (est|sont) <wrong> ... (c'est|il faut|devrait); ^ non [,] (je voulais|j'ai demandé|j'avais)
    c'est (le|la|les) <wrong>; <you> <did> (l'ancien|l'ancienne)
  correction?: |
    (est|sont) <wrong>; ^ (refais|refaites|corrigez|recommence|réécris); ^ non , (c'est|le|la|il); ^ en fait [,] c'est; il y a une erreur; ^ c'est ... , pas; ne correspond pas
  preference: |
    (je|on) (préfère|préférerais); nous préférons; j'aime mieux; ma préférence (est|va); (désormais|dorénavant); à partir de maintenant; à l'avenir
    ^ <do> [moi|les|le|la] (toujours|systématiquement); ^ (ne|n') [me|m'] <do> (jamais|plus); ^ (toujours|ne jamais|ne plus) <doing>
    [à] chaque fois que (tu|vous); je (veux|voudrais) (toujours|systématiquement|recevoir); je ne veux plus; (j'aime|je n'aime pas|j'aime pas|je déteste) [bien] quand tu
    ^ (arrête|arrêtez) (de|d') [me|m'] <doing>; ^ par défaut [,] <do>; <do> ... par défaut; la prochaine fois [,] <do>; (tutoie|vouvoie) moi
  preference?: (je n'aime pas|j'aime pas|je déteste); ^ (évite|évitez); ^ sois plus; à partir d'aujourd'hui
  escalation: |
    <consult> [toujours] (avant|d'abord); avant (de|d'|tout|toute) ... <consult>; toujours <consult>; <threshold> ... <consult>; ^ (si|s'|quand) ... <consult>
    <consult> (si|quand|pour tout|pour toute|en cas); <notify> avant (de|d'|tout|toute)
    (ne|n'|pas|jamais|rien|aucun|aucune) ... sans (<consent>|<consult>|<notify>|validation|autorisation|accord)
    (seulement|uniquement|qu'|que) (avec|après) <consent>; (nécessite|exige|requiert|demande|besoin de|il faut|soumis à|soumise à) <consent>
    (doit|doivent|dois) <consult>; (passe|passent) par moi; c'est moi qui (décide|valide|signe|tranche); (ne|n') (décide|valide|fais|peux|dois) (pas|jamais|rien) ... <alone>
    tu aurais dû (<consult>|<notify>); je veux (valider|relire|approuver) ... avant; tu n'es pas autorisé
  escalation?: <notify> (avant|d'abord); avant (de|d') ... <notify>
  grant: |
    (tu peux|vous pouvez) ... (<alone>|sans <consult>|sans <notify>|sans <consent>|sans demander|sans validation)
    (tu as|t'as|je te donne|je te laisse) (carte blanche|le feu vert|mon feu vert|l'autorisation|le droit|toute latitude|décider)
    (tu es|t'es) (autorisé|autorisée|libre) (à|de|d'); je t'autorise; (pas besoin|plus besoin|inutile|pas la peine) (de|d') (<consult>|<consent>|demander)
    tu peux (valider|approuver|décider|dépenser) ... (jusqu'à|moins de|en dessous)
  decision: |
    (on a|nous avons|j'ai) [finalement] (décidé|tranché|opté|acté); (on a|nous avons) (choisi|retenu|convenu|validé que); (il a été|c'est) (décidé|acté|tranché|convenu)
    (on est|nous sommes) (convenus|tombés d'accord); on s'est mis d'accord; la décision (est|a été); on part (sur|avec); (comité|direction|codir|copil|équipe) a (décidé|validé|tranché|choisi)
  decision?: on (garde|reste sur|abandonne|va partir sur); on a validé
  lesson: |
    (j'ai|on a|nous avons) appris (que|qu'|à mes dépens|à nos dépens|à ses dépens|à la dure|à ne); ^ moralité; morale de l'histoire
    la leçon [à retenir] (c'est|est|, c'est); (nous a|m'a) appris; (je retiens|on retient) (que|qu'); note pour moi même
  lesson?: |
    (plus jamais|avec le recul|bon à savoir); (on s'est|je me suis) rendu compte; (j'ai|on a) découvert (que|qu'); la prochaine fois [,] on
  handoff: |
    (à|pour|lors de) la prochaine session; (à reprendre|on reprend|à finir|à terminer) (demain|lundi|:); (je me suis|on s'est) (arrêté|arrêtée|arrêtés) (à|au|sur); reste à faire
  handoff?: il reste à; (reste|laisse) en (attente|suspens)
  dependency: |
    (nous dépendons|on dépend) (de|d'|du|des); (on est|nous sommes|est|sont) (bloqué|bloqués|bloquée|tributaires|tributaire) (par|tant|jusqu'|de|du|en attendant)
    (ne peut|ne pourra|ne pouvons|peut) pas ... tant (que|qu'); est un prérequis; (dépend|dépendent) de (la|l') (validation|livraison|signature|accord)
  dependency?: _ (dépend|dépendent) (de|d'|du|des); on attend ... pour
  risk: |
    (il y a|y a|on a|je vois) un [vrai|gros] risque (de|d'|que|qu'|sur); (on risque|nous risquons) (de|d'); le [principal] risque (est|c'est)
  risk?: (pourrait|peut) (retarder|compromettre|bloquer); est un risque
  gap: (il y a|on a|j'ai identifié|j'ai repéré) (une|un) <gap> (dans|sur|de)
  gap?: |
    personne (n'est responsable|ne gère|ne suit); (il n'y a|on n'a) (pas de|aucun|aucune) (processus|procédure|documentation|responsable)

  asking: |
    ^ [de|sur|pour|à] (quel|quels|quelle|quelles|qui|quoi|combien|pourquoi|comment); ^ qu'est ce; ^ (qu'a|qu'avons|qu'ai|que sait|que sais|que reste); ^ où (en|on)
    ^ (y a t il|a t on|avons nous|est ce qu'on|est ce qu'il|est ce que j'|c'est quoi|c'était quoi)
    ^ [peux tu|tu peux] [me] (liste|lister|montre|montrer|affiche|cherche|donne|rappelle|rappeler) [moi] [toutes|tous] [les|mes|nos|la] (<name>|ce que|ce qu')
  recall: |
    (décidé|convenu|acté|tranché|choisi|appris|retenu|enregistré|enregistrés|enregistrée|enregistrées|noté|notés|notées|mémoire|corrigé)
    (je préfère|j'aime|en attente|en suspens|on dépend|dépend on|dépendons); (tu te souviens|te souviens tu|tu te rappelles); je t'ai (dit|demandé)
    (dernière session|session d'hier); (sais tu|sait on|tu sais) (sur|de); (règle|règles) (pour|sur)
    (quel ton|notre ton); (dois je|je dois) valider
  trivia: (que signifie|veut dire|différence entre); c'est quoi (un|une); qu'est ce qu'un; (traduis|traduire)
