# French. The parts of this file are described in ../lexicon.py, and the notation in ../patterns.py.
# Phrases are separated by semicolons or line breaks. Case and accents make no difference.

abbreviations:
  s'il te plaît: stp svp
  c'est: cest c
  j'ai: jai
  toujours: tjs tjrs
  pourquoi: pk pkoi
  beaucoup: bcp
  aujourd'hui: auj ajd
  ça: cela

terms:
  # Verbs of a command.
  save: |
    (enregistre|enregistrez|enregistrer|note|notez|noter)
    (sauvegarde|sauvegardez|sauvegarder|consigne|consignez|consigner)
    (propose|proposez|proposer|mémorise|mémorisez|mémoriser|retiens|retenez)
    (retenir|inscris|inscrivez|inscrire|garde|gardez|garder|sauve); à (noter|retenir|enregistrer|consigner|garder)
    (prends|prenez) note [de]; pour mémoire; (archive|archivez|documente|documentez|logue|loggue|stocke)
    (formalise|officialise|conserve|conservez|répertorie|trace|tracer); (garde|gardez|garder) [une] trace [de]
    à (mémoriser|sauvegarder|inscrire|tracer|conserver); (prendre|prends en) note; je (note|consigne|retiens pour)
    (ajoute|mets|ajoutez|mettez) en mémoire; (acte|actez|acter)
  put: |
    [à] (ajoute|ajoutez|ajouter|rajoute|rajouter|mets|mettez|mettre|crée|créez)
    [à] (créer|ouvre|ouvrez|classe|range|marque|signale|laisse|remonte); (signaler|déclare|déclarer|soumets)
    (je|on) (signale|propose|note|remonte|acte); j'ajoute
    (inscris le|insère|intègre|intégrer|classer|classez|marquez|marquer|considère|considérez)
    (traite|lève|lever|pose|colle|verse|indique|écris|reporte|passe)
    (ouvrir|remonter|laissez|rajoutez|signalez|fais en|bascule|flague|ranger)
  saved: |
    (enregistré|enregistrée|noté|notée|consigné|consignée|inscrit|inscrite)
    (ajouté|ajoutée|tracé|documenté|figure|figurer|classé)
  remember: |
    (souviens toi|souvenez vous|rappelle toi|rappelez vous) [de]; [n'] (oublie|oubliez) (pas|jamais) [de]
    (garde|gardez) [ça] (en tête|à l'esprit); à (garder en tête|ne pas oublier|savoir); (sache|sachez)
    pour (ta|votre) gouverne; (tiens|tenez) compte; (garder|aie) [ça|bien] en tête; garde bien [ça] en tête
    (mets|mettez|garde|gardez) [ça|le] de côté; (garde|gardez) [ça|le] (sous le coude|dans un coin|au chaud)
    (souviens t'en|souvenez vous en|rappelle t'en|retiens le)
  request: |
    (peux tu|pourrais tu|pouvez vous|pourriez vous|tu peux|tu pourrais)
    (vous pouvez|merci de|veuillez|il faut|faut|pense à); est ce que tu peux; (je veux|je voudrais|j'aimerais) [que tu]
    [n'] oublie pas de; (il faudrait|faudrait|on devrait|on peut|on va|tu veux bien|n'hésite pas à)
    (pensez à|je te laisse|je propose de|je propose d'|merci d'|tu dois|il faut que tu)
  favour: (peux tu|pourrais tu|pouvez vous|pourriez vous|tu peux me|tu pourrais)
  task: |
    (traduis|traduisez|résume|résumez|relis|relisez|rédige|rédigez|reformule|réécris)
    (explique|expliquez|prépare|préparez|génère|fais|faites|calcule|imprime|transfère)
    (compare|analyse|lis|envoie|envoyez|installe|écris|crée|donne|vérifie)
  negation: |
    (ne|n'|pas|jamais); ne (pas|le|la|l'); (pas besoin|inutile|pas la peine) (de|d'); pas encore
    (ne pas|ne rien|ne jamais|surtout ne|sans|faut pas|il ne faut pas|évite de|évite d')
    (arrête|arrêtez) (de|d') [tout]
  refusal: (pas|rien|jamais|surtout pas)

  # What else a command is made of.
  pointer: |
    (ça|ceci|ce|cette|cet|ci dessus|ce qui suit|en); (cette|ce|l') (info|information|message|réponse|point|détail)
    (celle ci|celui ci|celle là|celui là|tout ça|le message au dessus|ce que je viens de dire|ce fil|cette remarque)
  as: comme; en tant (que|qu')
  in: (dans|en|au|aux|à|sous|pour)
  article: (un|une|le|la|les|l'|du|des|de|d'|ma|mon|mes|notre|nos|ta|ton|tes)
  definite: (le|la|les|l')
  qualifier: |
    (nouveau|nouvelle|nouvel|apprise|apprises|retenue|importante|autre)
    (prise|identifié|identifiée|majeur|critique|élevé|petite)
    (en attente|du jour|du projet|projet|pour demain|proposition de|à retenir|ouvert)
    (opérationnel|financier|juridique|réglementaire|technique|externe|interne|bloquante|potentiel|sérieux|gros)
    (grosse|vrai|vraie|petit|important|majeure|ouverte|détecté|détectée|repéré|repérée)
    (actée|validée|finale|officielle|perso|personnelle|générale|dernière|tirée)
    (de la semaine|d'équipe|de l'équipe|d'hier|d'aujourd'hui|pour lundi)
    (pour le projet|à noter|à suivre|à surveiller|de plus|en cours)
    (à enregistrer|à consigner|à ajouter|à garder|à tracer|du soir|du matin)
  filler: |
    (ici|là|aussi|bien|moi|quelque part|pour moi|pour plus tard)
    (pour la suite|entrée|registre|liste|fichier|règle|journal|point)
    (vite|rapidement|directement|officiellement|donc|tout de suite|suivi|tableau|carnet)
    (section|rubrique|note|notes|élément|ligne|feedback|partie)
  aside: |
    [et] (attends|attendre|en attente de|sous réserve de|pour) [ma|mon] (validation|accord|approbation)
  place: (leçons|décisions|risques|lacunes|dépendances|passation|session)
  memory: mémoire
  ambiguous: (ton|relais|écart|correctif|apprentissage|enseignement|escalade|délégation|tonalité|étalonnage)
  elsewhere: |
    (drive|pdf|excel|tableur|diapo|diapos|serveur|base de données|classeur|tiroir|clé usb|vidéo|agenda|cahier de texte)
    (le|un) dossier
  strategic: (stratégique|permanente|définitive); pour toujours
  tactical: (tactique|temporaire|provisoire)
  permission: (autorisation|autonomie)
  statement: |
    (c'est|ceci est|ça c'est|voici|voilà|on a|nous avons)
    (il y a|y a|j'ai identifié|j'ai repéré|je vois|ça devient|on a pris)
    (ça|ceci) (va dans|compte comme|mérite|fait|doit aller dans|constitue); c'est (clairement|bien|officiellement|donc)
    (j'ai|on a) (trouvé|noté|relevé|détecté|identifié|repéré); encore
  that: (que|qu'); le fait (que|qu')
  of: (de|d'|du|des)
  about: (sur|concernant|avec); (disant|autour de|lié à|liée à|à propos|au sujet)
  reason: (raison|motif|pourquoi|justification)
  courtesy: |
    (désolé|désolée|pardon|oups|euh|zut|mince); s'il (te|vous) plaît
    (merci|bonjour|salut|coucou|bon|tiens|dis|super|d'accord|au fait|pour info|attention|mdr)
    (bonsoir|hello|hé|eh|ah|oh|bah|ben|ok|voilà)
    (écoute|au passage|à propos|important|parfait|nickel|top|attends|hop|allez)
    si (tu peux|possible); quand tu peux
  connective: |
    (et|donc|alors|mais|puis|du coup|sinon|juste|bref)
    (aussi|d'ailleurs|enfin|ensuite|par contre|en tout cas|franchement|perso|personnellement|moi)
  tag: (d'accord|ça marche|compris|hein|s'il te plaît)
  subject: |
    (je|j'|il|elle|on|nous|ils|qui|vais|va|tu)
    (déjà|peut être)

  # Words that the cues below are built from.
  speaker: (j'ai|tu as|t'as|je t'ai|vous avez|déjà)
  laughter: (mdr|mdrr|ptdr|hihi|héhé)
  supposing: |
    (si|s'|si on|si je|si tu|peut être|quand on)
    (et si|imagine que|au cas où|si jamais|pas encore|dès qu'on|je ne sais pas si|rien n'est)
  reproach: d'où; combien de fois; qui t'a dit
  you: (tu as|t'as|vous avez|tu m'as|tu l'as)
  body: |
    (comité|direction|codir|copil|comex|équipe|associés|conseil|bureau|gérance|le ca|assemblée|commission|fondateurs)
  must: (doit|doivent); ne (doit|doivent|peut|peuvent) (pas|jamais)
  language: (français|anglais|espagnol|portugais)
  often: |
    (chaque|tous les|toutes les) (jour|jours|semaine|semaines|mois|matin|matins|soir|soirs|fin de)
    (chaque|tous les) (lundi|mardi|mercredi|jeudi|vendredi|lundis|mardis|mercredis|jeudis|vendredis)
  always: (toujours|systématiquement|jamais)
  do: |
    (envoie|envoyez|utilise|utilisez|mets|mettez|écris|écrivez|réponds)
    (répondez|inclus|cite|citez|montre|donne|donnez|garde)
    (évite|évitez|commence|termine|ajoute|ajoutez|indique|indiquez|précise|joins)
    (fais|faites|présente|arrondis|rédige|trie|signe|vérifie|sois)
    (parle|parlez|appelle|appelez|dis|dites|laisse|limite|regroupe|classe|numérote|nomme)
    (exporte|convertis|partage|poste|copie|répète|supprime|enlève|sépare|structure|formate|affiche)
    (mentionne|signale|souligne|résume|explique|privilégie|préviens|reste|va|prends|fournis|liste)
    (détaille|traduis|place|range|termine|finis|commencez|présentez|précisez|rédigez|soyez)
  doing: (envoyer|utiliser|mettre|écrire|répondre|ajouter|citer|répéter|appeler|inclure|indiquer)
  did: |
    (mis|écrit|utilisé|cité|dit|envoyé|pris|calculé|compté|indiqué|donné|noté|inclus|appliqué|copié|joint|repris|fait)
    (traité|attribué|additionné|facturé|classé|placé|arrondi|converti|traduit|annoncé|affiché|saisi)
    (sorti|lu|laissé|gardé|choisi|considéré|mentionné|présenté|appelé|marqué|ajouté|rédigé)
    (prévu|programmé|réservé|basé|comptabilisé|retenu|listé|daté|renvoyé|ressorti|supposé)
  reckoned: (calculé|compté|cité|utilisé|appliqué|additionné|attribué|arrondi|converti|classé|écrit|indiqué|traité)
  erred: |
    (confondu|inversé|oublié|inventé|mélangé|ignoré|omis|interverti|sauté|zappé)
    (loupé|halluciné|tort|tout faux|fait une erreur|fait erreur|commis une erreur|rien compris|pas compris|mal)
    n'aurais pas dû
  wrong: |
    (faux|fausse|fausses|incorrect|incorrecte|erroné|erronée|inexact|inversé|inversés|mauvais|mauvaise)
    (incorrects|incorrectes|erronés|erronées|inexacte|inversée|inversées)
    (périmé|périmée|obsolète|à l'envers|à côté de la plaque|hors sujet|n'importe quoi)
  hollow: |
    (non|ne|n'|pas|c'|est|était|encore|toujours|tout|du tout|tout à fait|vraiment|complètement|totalement|à nouveau)
    (tu|t'|te|vous|je|j'|m'|me|as|ai|avais|avez|es|êtes|le|la|une|que|qu'|il y a|à|là|rien)
    (trompé|trompée|trompes|erreur|tort|mal|compris|bon|bonne|juste|exact|correct|réponse|fait)
    (demandé|voulais|veux|dit|dire|refais|refaites|refaire|corrige|corrigez|recommence|recommencez|réessaie)
    (ce|ça|cette|ma|ta|question|demande|du|de|d'|un|voir|sens|aucun|faux|nul)
    (nulle|bien|très|fais|avait|attendais|cherchais|crois|pense|planté|loin|compte|comprends|réponds|essaie)
  consult: |
    (demande|demandez|consulte|consultez) moi; me (demander|consulter|demandes|consultes); (parle|parlez) m'en
    m'en (parler|parles); (vois|voir|valide|valider|vérifie|vérifier|confirme|confirmer) [ça|d'abord] avec moi
    (passe|passer|passent|passez) par moi
    (demande|demander|attends|attendre|attendez) (mon|ma) (accord|validation|feu vert|aval|autorisation)
    (remonte|escalade) [le|la|ça] moi
    (vois|voir|valide|valider|vérifie|vérifier|confirme) (le|la|les|en|toujours) avec moi
    (confirmer|check|checke|discute|discuter|voyez|validez) (le|la|les|en|toujours) avec moi
    (vois|valides|vérifies|confirmes|passes) (avec|par) moi
    (fais|faire|faites) [le|la|les] (moi valider|valider par moi)
    me (faire valider|le faire valider|soumettre|solliciter|le demandes|la soumets); (soumets|sollicite) [le|la|les] moi
    (validé|validée|validés|approuvé|approuvée|signé|relu) par moi; m'avoir (demandé|consulté|consultée)
  notify: |
    (préviens|prévenez|avertis|appelle|montre) moi; me (prévenir|préviens|montrer); m'avertir
    (alerte|contacte|informe|avertissez|appelez|ping|bipe) moi
    (m'alerter|m'alertes|m'appelles|m'appeler|m'avertis|m'informer)
    (me contacter|me remontes|me remonter|me le remontes|me le signales)
    (transfère|transmets|passe|signale|renvoie|laisse) [le|la|les] moi
    (remonte|remontent|revient|reviennent) (à|vers|chez) moi; (tiens|mets) moi (au courant|dans la boucle)
  consent: |
    (mon|ma) (accord|validation|feu vert|aval|autorisation|approbation|ok|go|permission|signature|relecture)
    (mon|ma) (avis|visa|consentement|confirmation|oui)
    que (je|j') [l'|aie|l'aie] (valide|validé|approuve|approuvé|relu|relise|vu|signe|signé|donne mon accord)
    je n'ai pas (validé|approuvé|relu|donné); (accord|validation) de ma part
  alone: |
    (seul|seule); toi même; de ton côté; en autonomie
    (de toi même|de ton propre chef|de ta propre initiative|tout seul|toute seule|vous même|librement)
  threshold: |
    (au dessus|au delà|plus de|dépasse|supérieur|tout|toute|en cas de|dès que)
    (à partir de|supérieure|supérieurs|excède|dépassant|tous les)
    (toutes les|chaque fois|au moindre|à la moindre|dans le doute)
  form: |
    (rapport|rapports|résumé|résumés|synthèse|synthèses|réponse|réponses|tableau|tableaux)
    (graphique|graphiques|diapo|diapos|texte|textes|listes|puces|compte rendu|comptes rendus)
    (récap|bilan|bilans|point hebdo|reporting|brouillon|brouillons|devis|facture|factures)
    (mail|mails|courriel|courriels|mp|fil|pièce jointe|pièces jointes|lien)
    (liens|fichier|fichiers|alerte|alertes|rappel|rappels|prévenu|prévenue)
    (notifié|notifiée|ordre du jour|planning|plannings|réunions|livrable|livrables)
    (chiffre|chiffres|montant|montants|heures|horaires|unités|décimales|pourcentage|pourcentages|euros|ht)
    (ttc|sigles|acronymes|totaux|données|ligne|lignes|paragraphe|paragraphes|phrases|titre|titres)
    (objet|colonne|colonnes|gras|émojis|en haut|en tête|trié|triés|triées)
    (formel|familier|français|anglais|anglicismes|court|courte|courts|courtes|concis)
    (concise|détaillé|détails|exemples|tutoiement|vouvoiement|recevoir|que tu|quand tu)
    (photo|photos|téléphone|résultats|calcul|calculs|fiche|fiches|tâches|nom|noms|notif|notifs|notification)
  business: |
    (réunion|fournisseur|fournisseurs|prestataire|projet|contrat|équipe|direction|comité|élèves|commande|commandes)
    (stock|carte|campagne|chantier|tarif|tarifs|prix|livraison|livraisons)
  leisure: |
    (déjeuner|déj|dîner|goûter|du thé|le thé|bière|vin|apéro|au resto|croissant|croissants|gâteau|chocolat|glace)
    (fromage|raclette|manger|boire|plage|mer|montagne|vacances|week end|foot|le match|ciné|musique|sport|vélo)
    (à pied|le train|escalier|dormir|sieste|cuisiner|hiver|météo|anniversaire|parapluie|télétravail|chats|chiens)
    (mon|ma|mes) (fils|fille|enfants|mère|père|femme|mari|copain|copine|frère|sœur|chat|chien|vie|mariage)
    (boulangerie|pharmacie|bouchons|embouteillages|fête|cadeau|nager|se marie|la voiture de)
    (mon|ma) (grand père|grand mère|oncle|tante|voisin|voisine)
  keyword: (préfère|désormais|dorénavant|toujours); (ajoute|ajouter|rajoute)

names:
  lesson: (leçon|leçons|enseignement|apprentissage|retex|leçons.md); retour d'expérience
  correction: (rectification|rectificatif|correctif); (ton|votre) erreur; erreur de ta part
  preference: (préférence|préférences)
  escalation: |
    (escalade|escalades|autorisation|délégation); règle (d'escalade|de validation)
    (règle|seuil|limite) (d'autonomie|d'approbation|de délégation|de remontée|d'autorisation); autonomie
    (règles|cas|critère) d'escalade
  handoff: |
    (passation|relais); passage de relais; (session|séance) (du jour|d'aujourd'hui); prochaine session
    (point|tâche|sujet) en (suspens|attente); (notes|journal|fichier) de session; (transmission|transmissions|relève)
    passage de (témoin|consignes)
  tone: ton; ton (de|et) voix; tonalité; (règle|consigne) de ton; ton (éditorial|rédactionnel)
  calibration: (calibrage|étalonnage)
  agent-decision: (décision|décisions) (opérationnelle|opérationnelles|de l'agent|d'agent)
  decision: (décision|décisions)
  risk: (risque|risques|risques.md)
  gap: |
    (lacune|lacunes|écart|lacunes.md); un manque; (angle mort|manque identifié|trou dans la raquette)
    (comme|nouveau) manque
  dependency: (dépendance|dépendances|dépendances.md)

endings:
  past: ifié; isé
  infinitive: dre; ttre; uire
  gerund: issant

cues:
  # What speaks against a capture.
  idiom: |
    (leçon|leçons) de (piano|conduite|vie|morale|musique|choses)
    correction (automatique|des copies|orthographique|boursière); de préférence
    décision (de justice|du tribunal|de la bce); (il|ça|elle|je|tu) risque (de|d'); à tes risques
    (prendre|prends|pris) (le|un) risque
    je préfère (ne pas|pas|ne rien|rien) [en] (commenter|dire|savoir|parler|répondre|penser); ça dépend
    (mur|salle|cours) d'escalade; comme toujours; on ne sait jamais; c'est pas faux; ce n'est pas faux
    (bonne|mauvaise) note; (si besoin|si tu as des questions|si tu as une question|si tu veux) [,] <consult> $
    (aller|venir|rentrer) <alone>
    (leçon|leçons) (de|d') (grammaire|maths|français|anglais|histoire|géographie|guitare)
    (leçon|leçons) (de|d') (natation|tennis|ski|chant|orthographe|humilité)
    (réviser|révise|apprendre|réciter|faire) (sa|ses|la) (leçon|leçons); (contrat|taxe|centre) d'apprentissage
    enseignement (supérieur|secondaire|primaire|à distance)
    correction (des|du|de l'|de la) (copies|bac|examen|exercice|exercices|dictée|contrôle|devoir|devoirs|bug|vue)
    copies en correction; (point|course de|antenne) relais; (grand|un) écart (de|entre); (faire|fait|fais) de l'escalade
    autonomie (de la batterie|du véhicule); autorisation (parentale|de sortie|de découvert|de prélèvement)
    (grossesse|patient|patients|population|zone|prime|facteur|conduite) (à|de) risque; (sans|aucun) risque
    décision (du juge|de l'arbitre|du conseil d'état|de la cour); prise de décision
    dépendance (au|à la|à l'|aux) (tabac|alcool|écrans|sucre|café|nicotine)
    (une|avec) dépendance (de _ m²|au fond|attenante); (mets à jour|installe|installer) les dépendances
    (mauvais|mauvaise) (canal|salon|fil|temps|humeur|journée|nouvelle|foi|étage|salle|numéro $|blague|souvenir)
    faux (ami|amis|pas $|départ|plafond|bond); (je me suis|je m'étais) (trompé|trompée|planté)
    <you> (bien fait|raison|assuré|géré|vu|reçu|mangé); jamais (vu|entendu|deux sans)
    (toujours pas|toujours là $|toujours aussi|pas toujours|presque toujours)
    (préviens|appelle|dis) moi (quand|dès que) (tu as|c'est|tu es|t'as|tu arrives)
    je préfère (ça|autant|pas $|ne pas $|me taire); (commencez|commence|partez|mangez) sans moi
    (<notify>|<consult>) avant de (partir|venir|sortir|passer|rentrer)
    (prépare|fais|écris|crée) une leçon (sur|de|pour)
    non [,] (merci|ça va|c'est bon|pas encore|t'inquiète|pas de souci); (bonne|mauvaise|sage) décision
    décision (t'appartient|difficile); risque (d'orage|de pluie|de neige|de verglas|zéro); je note $
    ^ (laisse|laissez) (tomber|béton); (désormais|à partir de maintenant|à partir d'aujourd'hui) [,] je (suis|serai)
    prochaine session (est|sera|commence|a lieu) (à|le|demain|prévue)
    (réserve|planifie|annule|déplace|confirme) [_ _|_ _ _] [pour] la prochaine session
    [c'est|ce n'est] pas ce que je voulais (envoyer|coller|joindre|poster); me (le demander|demander) deux fois
    (corrige|corrigez) (ça|ceci) [s'il te plaît] : ""; [la] décision est (pour|attendue|prévue|reportée)
    (enregistre|sauvegarde|garde) (la|les) (corrections|leçon|leçons|préférences) [de _|du _] (et|pour les)
    <gap> dans (son|mon|ton) (cv|agenda|planning|emploi du temps)
    merci de m'avoir (demandé|consulté|prévenu) [avant|d'abord]
    (je n'en reviens pas|j'y crois pas); (mauvais|mauvaise) (moment|timing|idée|passe|pour la santé)
    c'est pas ça qui; (corrige|corrigez) (ça|ceci) : _ _ _; à partir d'aujourd'hui (le|la|les) <business>
    ^ (reprends|continue) là où tu (en étais|t'es arrêté) $; (leçon|cours) est (à|annulée|reportée|demain)
    par défaut (le|l') (logiciel|système|appli|site); ajoute une (leçon|correction) (au|à l') (module|cours|article)
    marque (la|le|cette) <name> comme (résolue|résolu|faite|terminée)
    chaque fois que ... , (ça|il|elle) (plante|bugue|rame|bloque)
    rien à (reprendre|finir|terminer|faire|signaler)
  reported: |
    (dit|disait|disent|répondu|répond|écrit|crié|demandé|sorti) (que|qu'|:)
    (annoncé|raconté|expliqué|affirme|prétend|pense|trouve|paraît) (que|qu'|:)
    (entendu|lu|prévenu|signalé|râle|répète|lancé) (que|qu'|:); (d'après|selon) (lui|elle|eux|le|la)
    (disant|annonçant|expliquant|pour dire|pour annoncer) (que|qu'|:)
    ^ (dis|dites|écris|réponds|annonce|explique|préviens|informe) (à|au|aux|lui|leur|le|la|les|l') ... (que|qu')
    ^ (traduis|relis|reformule|réécris|améliore) ... :; (la phrase|le slogan|par exemple|exemple) :
    ^ (écris|rédige|envoie|prépare|poste|fais) [moi] (un|une|ce|cette|à|au|aux) ... :
    (imagine|imaginez|imaginons|supposons|suppose|admettons|mettons) (que|qu'|si); ^ et si; (en théorie|autrefois)
    (je croyais|je pensais|j'ai cru) (que|qu'); dans (mon|ma) (ancien|ancienne) (poste|boulot|boîte|équipe)
    ^ (selon|d'après) (_|_ _) ,; comme (dit|disait) (le|la|mon|ma); ^ (vérifie|regarde|vois) (si|s')
  bystander: |
    ^ (elle|ils|elles) _; ^ il [ne|n'] (veut|sort|part|signe|envoie|décide|demande|préfère|fait jamais|fait rien)
    ^ (mon|ma) (chef|cheffe|patron|patronne|collègue|fils|fille|mère|père|femme|mari|voisin|voisine)
    ^ (le|ce|l') (système|logiciel|site|formulaire|appli) (ne|n'); ^ (je|j') (envoie|mets|utilise|fais) toujours
  narration: |
    déjà <saved>; il suffit (d'écrire|de taper)
    <you> <saved>
  withdrawn: |
    : (aucun|aucune|rien|néant|ras) [pour l'instant|aujourd'hui] $; , (oublie|je rigole|je plaisante) $
    ^ <statement> (un|une) <name> , pas (un|une); ^ (on a|il y a) (un|une) (<escalation>|<correction>) , _
    : (voir pièce jointe|ci joint|en pièce jointe) $
  example: |
    ^ (exemple|par exemple) (,|:|.)
  eventuality: |
    ^ (si|s'|quand) ... (encore|à nouveau|se reproduit|recommence|arrive|se confirme|marche) $
    ^ si (besoin|nécessaire|tu veux|tu penses)
  joking: |
    je (rigole|plaisante|blague|déconne); (c'est|c'était) une blague; je (réfléchis|pense) (à voix haute|tout haut)
    laisse tomber $; oublie ça $
  once: |
    (cette fois|pour une fois|pour aujourd'hui|juste aujourd'hui|pour l'instant)
    (pour le moment|exceptionnellement|ce coup ci|ce midi|ce soir); (aujourd'hui|là|demain) je préfère
    préfère ... (aujourd'hui|demain); je (crois|pense) que je préfère
    quand (tu as fini|tu auras fini|tu peux|tu pourras|c'est prêt|tu as le temps); si (possible|tu peux)
  liking: ^ je préfère
  today: (aujourd'hui|demain|maintenant|hier|ce soir|cette semaine|d'ici)
  occasion: |
    (la|cette|notre) (réunion|visio) (à|lundi|mardi|mercredi|jeudi|vendredi|après|avant|plus)
    (préfère|aime mieux) (le|la|l') (premier|première|deuxième|second|seconde|troisième|autre|dernier|dernière)
    (j'aime bien|j'adore) (le|la|ce|cette|ton|ta) (nouveau|nouvelle|_ $); (envoie|prends) (celui|celle) (là|ci)
    (une minute|une seconde|deux minutes|un instant)
    (déteste|adore) (les réunions|quand le|quand la|quand il|quand elle)
    , je (suis en|suis au|suis à|vais|mets|reviens|finis); je ne (peux|sais) pas
    (ce|cet|cette) <form>; préfère attendre; avant (midi|la réunion|le déjeuner)
    aujourd'hui $
  apology: |
    (ma faute|mon erreur|au temps pour moi|autant pour moi|mea culpa); j'ai (confondu|oublié|inversé|mal)
    j'ai (regardé|ouvert|lu|pris|joint|utilisé|envoyé|collé) ... <wrong>; que j'ai (ouvert|regardé|joint|collé)
    (c'est moi $|ça vient de moi|erreur de ma part)
  blameless: |
    <you> (déjà|trouvé|repéré|signalé|relevé); bien vu; (ton|ta) <form> (mentionne|signale|suffit); de leur côté
  praise: |
    (parfait|nickel|bravo|génial|impeccable|bien joué|bon travail)
    (beau travail|c'est ça|exactement ça|j'adore|très bien|c'est top)
    (ton _|ta _|tes _|le tien|la tienne) (est|était|sont|étaient) (bon|bonne|bons|bonnes|juste|justes|correct|ok)
    tu avais raison
  complaint: |
    <wrong>; <erred>; (erreur|rien à voir|aucun sens|pas du tout ça)
    pas [du tout|tout à fait|vraiment] [la|le|ma] (ça|bon|bonne|juste|correct|exact|vrai|question|ce que)
    (ne|n') (comprends|réponds) (pas|rien); pas (demandé|dit) ça
  lasting: |
    <lesson> [est] <strategic>; c'est <strategic> $; (règle|principe) <strategic>
  general: |
    (on a appris|nous avons appris|nous a appris|on retient|dépens|à la dure|fait avoir|expérience|moralité)
    (avant|d'abord|faut|doit|mieux|marche|fonctionne|évite|sans|pas|sinon|coûte); <lesson>; (que|qu'|:) ... <form>
  news: |
    (que|qu') ... (est annulé|est annulée|est reporté|est reportée|déménage|démissionne|part en|pars en|est absent|es absent)

  # Phrases that give a kind away.
  correction: |
    (c'est|ce n'est|c'était|ce n'était) pas [du tout|tout à fait|vraiment] (ça|ce que|ce qu'|correct)
    (c'est|ce n'est|c'était|ce n'était) pas [du tout|tout à fait|vraiment] (exact|le bon|la bonne|les bons)
    pas ce que (j'ai|je); (c'est|tout est|^) [complètement|totalement|encore] (faux|incorrect|inexact|erroné) $
    je (voulais dire|parlais de|parlais du|parlais des)
    (tu t'es|tu te|vous vous êtes|t'es) (trompé|trompée|trompes|planté)
    <you> (mal|confondu|inversé|oublié|inventé|mélangé|ignoré|omis|tort|fait une erreur)
    <you> <did> ... (<wrong>|au lieu|à la place|alors que|alors qu'|mais c'est|deux fois|et non|, pas)
    (, pas|mais|et non) ... <you> <did>; ^ (refais|refaites|corrige|corrigez|recommence) ($|ça|le $|la $)
    (j'ai|j'avais|je t'ai|je t'avais) (demandé|dit) ... (, pas|et non|et pas|et tu)
    (est|sont) <wrong> ... (c'est|il faut|devrait); ^ non [,] (je voulais|j'ai demandé|j'avais)
    c'est (le|la|les) <wrong>; <you> <did> (l'ancien|l'ancienne)
    (tu|vous) (confonds|confondez|mélanges|inventes|as tout faux|fais erreur|faites erreur)
    (tu n'as|t'as|vous n'avez) (pas|rien) compris
    d'où (sors tu|tu sors|sort ce|sort cette|sortent ces|vient ce chiffre); je (ne t'ai|t'ai|n'ai) (pas|jamais) demandé
    je t'ai déjà dit; ^ (mauvais|mauvaise) <work> $; ^ (mauvais|mauvaise) _ , (c'est|je voulais|il faut|prends)
    ^ (le bon|la bonne) _ (c'est|est|, c'est)
    ^ pas du tout , (c'est|je|le|la|il); <you> [encore|tout|aussi|complètement] <erred>
    (tu t'es|vous vous êtes) (emmêlé|embrouillé|mélangé|gouré|loupé|raté|trompés)
  correction?: |
    ^ en fait [,] c'est; il y a une erreur; ^ c'est ... , pas; ne correspond pas
    ^ (le|la|les|l'|ce|cette|ces|ton|ta|tes) ... (est|sont) [tous|toutes|complètement] <wrong>; ^ non , c'est
    ^ (refais|refaites|recommence)
    (est|sont|c'est|c'était) ... (, pas|et non|et pas|, non) [le|la|les|en|à|de|du|un|une|par] _ $
    ^ (ce n'est|c'est) pas ... (, c'est|mais)
    ^ [c'est] [beaucoup|bien|un peu] trop (long|formel|familier|vague|sec|technique|verbeux|lourd); il fallait
    (n'est|c'est|ne sont) pas (le bon|la bonne|les bons|les bonnes|bon|bons); c'est (l'ancien|l'ancienne)
    ne (me semble|semble|paraît) pas (juste|correct|bon); ^ il manque (le|la|les|l') ... (demandé|dans ton|dans ta)
    ^ (je t'ai|je t'avais|j'avais) demandé (le|la|les|l'|de|d'|un|une); je (n'ai|ne t'ai) jamais (dit|demandé)
    (est|sont) mal (écrit|écrite|orthographié|calculé|calculée|traduit|classé); ^ <you> <reckoned> _; ^ erreur (:|,)
    ^ non non ,; (n'a|a) rien à voir avec; ça s'écrit; , je (voulais|demandais) (le|la|les|l'|un|une)
    ^ non , (<number>|l'autre|les autres|en _|par _|juste _ _) $; ^ pas (celui|celle|ceux|celles) (là|ci) $
    ^ (<number>|lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche|<form>) , pas (_|_ _) $; ^ j'ai dit (_|_ _) $
    ^ (le|ton|ce|les|tes|ces) (<form>|total|compte) ne (colle|collent|tombe|marche) pas; ^ ça n'existe pas $
    ^ (relis|relisez) (ma question|ma demande|mon message|la consigne) $
    ^ (mauvais|mauvaise) _ $
    ^ il manque (le|la|les|l') <form>
  preference: |
    ma préférence (est|va); ^ (ne|n') [me|m'] <do> (jamais|plus); ^ (toujours|ne jamais|ne plus) <doing>
    [à] chaque fois que (tu|vous); je (veux|voudrais) (toujours|systématiquement|recevoir); je ne veux plus
    (j'aime|je n'aime pas|j'aime pas|je déteste) [bien] quand tu; ^ (arrête|arrêtez) (de|d') [me|m'] <doing>
    ^ par défaut [,] <do>; <do> ... par défaut; la prochaine fois [,] <do>; (tutoie|vouvoie) moi
    je (préfère|préférerais) (que tu|être prévenu|être prévenue|qu'on se|toujours); ^ appelle moi _ (, pas|tout court)
    tu peux me tutoyer; avec moi [,] [c'est] toujours; ^ (pense|pensez) toujours à
    merci de (toujours|ne plus|ne jamais); (désormais|dorénavant|à l'avenir|à partir de maintenant) ... <form>
    je préfère (voir|lire|avoir) (le|la|les|l'|tout)
  preference?: |
    (je|on) (préfère|préférerais); nous préférons; j'aime mieux; ^ (évite|évitez)
    ^ (sois|soyez) (plus|moins|bref|concis|direct)
    ^ (pas de|pas d'|plus de|plus d'|jamais de|jamais d'|moins de|moins d') <work> (dans|sur|pour|$)
    <work> ... toujours (en|avec|au|à|par|sans); ^ quand (je te demande|je demande|tu) ... , <do>
    ^ (arrête|arrêtez) (de|d'); ^ <do> ... (toujours|systématiquement) _; (désormais|dorénavant|à l'avenir)
    à partir de maintenant; ^ ne (me|m') (notifie|tague|mentionne|appelle|envoie|ping|dérange) (pas|plus)
    (va|allez) droit au but
    ^ (chaque|tous les) (jour|jours|matin|matins|lundi|lundis|vendredi|vendredis) [matin] [,] (<do>|je veux)
    je ne veux pas (voir|recevoir|de|d'); ^ <do> [moi|les|le|la] (toujours|systématiquement) _
  escalation: |
    <consult> [toujours] (avant|d'abord); avant (de|d'|tout|toute) ... <consult>; toujours <consult>
    <threshold> ... <consult>; ^ (si|s'|quand) ... <consult>; <consult> (si|quand|pour tout|pour toute|en cas)
    <notify> avant (de|d'|tout|toute)
    (ne|n'|pas|jamais|rien|aucun|aucune) ... sans (<consent>|<consult>|<notify>|validation|autorisation|accord)
    (seulement|uniquement|qu'|que) (avec|après) <consent>
    (nécessite|exige|requiert|demande|besoin de|il faut|soumis à|soumise à) <consent>; (doit|doivent|dois) <consult>
    (passe|passent) par moi; c'est moi qui (décide|valide|signe|tranche)
    (ne|n') (décide|valide|fais|peux|dois) (pas|jamais|rien) ... <alone>; tu aurais dû (<consult>|<notify>)
    je veux (valider|relire|approuver) ... avant; tu n'es pas autorisé
    (ne|n'|rien|pas|jamais|aucun|aucune) ... (avant|tant|sans) <consent>; (ne|n'|rien) ... tant que <consent>
    (doit|doivent) être <consult>
    c'est (moi qui|à moi de|à moi d') (approuve|autorise|gère|réponds|décider|valider|trancher|approuver)
    (ce n'est|c'est) pas à toi (de|d'); (arrête|stoppe|tu t'arrêtes|arrête toi) [tout] et (<consult>|<notify>|tu)
    tu n'as pas (le droit|à décider|l'autorisation); j'ai le dernier mot
    je (veux|dois) (voir|valider|relire|approuver|signer) ... avant
  escalation?: |
    <notify> (avant|d'abord); avant (de|d') ... <notify>
  licence: |
    (suis|est|es|sont) [désormais] (autorisé|autorisée|autorisés|libre|habilité|permis) (à|de|d')
    (a|ai|as|donne|donné) ... (carte blanche|feu vert|autonomie|toute latitude|mains libres); (pré approuvé|préapprouvé)
    sans [lui|leur|rien] (demander|consulter|escalader|<consult>); n'hésite pas à
    sans [mon|ma|aucune|aucun|l'|la] (accord|validation|autorisation|approbation|permission|confirmation)
    (moi même|en autonomie|de façon autonome|de ma propre initiative); m'a (délégué|confié)
  may: (peux|peut|pouvez|peuvent|il suffit)
  unchecked: |
    (seul|seule|moi même|toi même|en autonomie|de façon autonome|librement|quand tu veux)
    sans [mon|ma|aucune|aucun|l'|la] (accord|validation|autorisation|approbation|permission|confirmation|relecture)
    sans (attendre|prévenir)
  waiver: |
    (pas|plus) (besoin|la peine|nécessaire|obligatoire|requise|requis); (inutile|facultatif|facultative|supprimée)
    dispensé
    (ne|n') (est|sont|a|as|ai) (pas|plus) (besoin|nécessaire|obligatoire|requise|requis|à)
    (ne|n') (nécessite|nécessitent|exige|exigent|requiert) (pas|plus|aucune)
  oversight: |
    (demander|consulter|escalader|voir avec|valider avec|vérifier avec)
    (accord|validation|autorisation|approbation|permission|confirmation|feu vert|relecture|<consent>|<consult>)
  limit: |
    (demande|demander|consulte|consulter|préviens|prévenir|vérifie avec|vérifier avec) ... (avant|d'abord)
    avant (de|d') ... (demande|demander|consulte|consulter|préviens|prévenir)
    (nécessite|nécessitent|exige|exigent|requiert|il faut) ... (accord|validation|autorisation|approbation)
    [toujours] (escalade|escalader); (doit|doivent) être (validé|validée|validés|validées|approuvé|approuvée)
    (attendre|attends|demander|demande|obtenir) [l'|la|le|un|une] (accord|validation|autorisation|feu vert)
    (ne|n'|jamais|aucun|aucune|interdit) ... sans ... (accord|validation|autorisation|feu vert|demander|consulter)
  scope: ^ (si|s'|quand|lorsque|avant|car|parce|pour|en cas|au delà|au dessus|tout|toute|même|y compris)
  ban: (^|est) (interdit|interdite); ^ (rien|aucun|aucune) ... sans
  leeway: |
    (seulement|uniquement|sauf|à moins|sinon|autrement|mais|reste|autres|ignore|ignorer|libre|directement)
    (automatiquement|si tu veux|quand tu veux|était|autrefois|après coup|silence|sans réponse|ancienne règle)
  grant: |
    (tu peux|vous pouvez) ... (<alone>|sans <consult>|sans <notify>|sans <consent>|sans demander|sans validation)
    (tu as|t'as|je te donne|je te laisse) (carte blanche|le feu vert|mon feu vert|l'autorisation)
    (tu as|t'as|je te donne|je te laisse) (le droit|toute latitude|décider)
    (tu es|t'es) (autorisé|autorisée|libre) (à|de|d'); je t'autorise
    (pas besoin|plus besoin|inutile|pas la peine) (de|d') (<consult>|<consent>|demander)
    tu peux (valider|approuver|décider|dépenser) ... (jusqu'à|moins de|en dessous)
    (en dessous de|jusqu'à|moins de|sous) ... (tu décides|tu valides|tu gères|tu peux|vas y|c'est toi qui)
    je te (fais confiance pour|laisse gérer|laisse valider|laisse juge|délègue)
    ^ (décide|gère|valide|fais le|débrouille toi) ... (<alone>|sans <consult>)
    (tu n'as|t'as) (pas|plus) (besoin de|à) (<consult>|<consent>)
    (tu peux|vous pouvez) ... sans (attendre|passer par moi|m'en parler|me le demander); ^ feu vert pour
  decision: |
    (on a|nous avons|j'ai) [finalement] (décidé|tranché|opté|acté); (on a|nous avons) (choisi|retenu|convenu|validé que)
    (il a été|c'est) (décidé|acté|tranché|convenu); (on est|nous sommes) (convenus|tombés d'accord)
    on s'est mis d'accord; la décision (est|a été); on part (sur|avec)
    <body> (a|ont) (voté|acté|retenu|opté|approuvé|décidé|validé|tranché|choisi)
    (on a|nous avons) (voté|statué|arbitré|entériné|arrêté le choix); c'est (officiel|définitif|validé|entériné) (:|,|—)
    ^ (décidé|acté|tranché) (:|,|—|en); décision (prise|actée|est prise); (nous partons|on partira) (sur|avec)
    le choix (est fait|s'est porté); (a|ont) été (retenu|retenue|acté|actée|décidée)
  decision?: |
    on (garde|reste sur|abandonne|va partir sur); on a validé
    (on|nous) (arrête|arrêtons|abandonnons|gardons|bascule|passe chez)
    (on|nous) (ne renouvelle pas|renonce|maintient|reporte|adopte|externalise)
    (a|ont) (décidé|tranché|acté) (de|d'|que|qu'); finalement [,] on (prend|garde|part|reste|choisit|va)
    (point final|fin du débat|sujet clos|on n'en parle plus); on (prend|retient|choisit) ... (finalement|plutôt que)
  lesson: |
    (j'ai|on a|nous avons) appris (que|qu'|à mes dépens|à nos dépens|à ses dépens|à la dure|à ne); ^ moralité
    morale de l'histoire; la leçon [à retenir] (c'est|est|, c'est); (nous a|m'a) appris
    (je retiens|on retient) (que|qu'); note pour moi même
    (ce que|ce qu') (j'ai|on a|on|je|nous avons) (appris|retiens|retient|en retiens); (on s'est|je me suis) fait avoir
    ça (nous|me) servira de leçon; (l'expérience|ça) (montre|a montré|nous a montré) (que|qu')
    (j'ai|on a|nous avons) (appris|compris) ... (à nos dépens|à mes dépens|à la dure); appris (un truc|une chose)
  lesson?: |
    (plus jamais|avec le recul|bon à savoir); (on s'est|je me suis) rendu compte; (j'ai|on a) découvert (que|qu')
    la prochaine fois [,] on; (on a|nous avons) (compris|constaté|remarqué|réalisé) (que|qu')
    (règle d'or|il s'avère que|on ne m'y reprendra|on aurait dû); [à] chaque fois qu'on
    (compris|découvert|réalisé|appris) [un peu|trop] tard (que|qu'); on a vu (sur le terrain|en pratique|à l'usage)
  handoff: |
    (à|pour|lors de) la prochaine session; (à reprendre|on reprend|à finir|à terminer) (demain|lundi|:)
    (je me suis|on s'est) (arrêté|arrêtée|arrêtés) (à|au|sur); reste à faire
    (reprendre|reprends|repartir|repars|continuer|continue) (à partir de|d'ici|de là|là où)
    pour (celui|celle|la personne|l'équipe) qui (reprend|prend la suite); (je passe|je te passe) (la main|le relais)
    (reste|restent) à (finir|terminer|traiter|valider|vérifier|relire); ^ prochaine session
  handoff?: |
    (reste|laisse) en (attente|suspens); ^ (demain|lundi) [,] (commence|reprends|termine|finis|continue)
    ^ pour (demain|lundi) :
  dependency: |
    (nous dépendons|on dépend) (de|d'|du|des)
    (on est|nous sommes|est|sont) (bloqué|bloqués|bloquée|tributaires|tributaire) (par|tant|jusqu'|de|du|en attendant)
    (ne peut|ne pourra|ne pouvons|peut) pas ... tant (que|qu'); est un prérequis
    (dépend|dépendent) de (la|l') (validation|livraison|signature|accord)
    (est|sont|reste) (conditionné|conditionnée|suspendu|suspendue|subordonné|subordonnée) (à|au|aux|par)
    (il nous faut|on a besoin|nous avons besoin) ... (avant de|pour pouvoir|pour démarrer|pour lancer)
    sans ... (impossible de|impossible d'|on ne peut pas|on peut pas|pas de); on est (dépendants|à la merci|coincés)
  dependency?: |
    on attend ... pour; ^ (le|la|les|l'|notre|tout|ce|cette) ... (dépend|dépendent) (de|d'|du|des)
    (on attend|nous attendons) ... (avant|pour)
  risk: |
    (il y a|y a|on a|je vois) un [vrai|gros] risque (de|d'|que|qu'|sur); (on risque|nous risquons) (de|d')
    le [principal] risque (est|c'est)
  risk?: |
    (pourrait|peut) (retarder|compromettre|bloquer); est un risque
    (pourrait|pourraient|risquent de|on pourrait) (perdre|manquer|déraper|glisser)
    (pourrait|pourraient|risquent de|on pourrait) (prendre du retard|faire capoter|nous coûter)
    (ma crainte|mon inquiétude|le danger) (est|c'est); (je crains|j'ai peur) (que|qu') ... <work>
    (met|mettre) ... en (péril|danger); ^ si ... on (perd|est bloqués|n'a plus)
  gap: (il y a|on a|j'ai identifié|j'ai repéré) (une|un) <gap> (dans|sur|de)
  gap?: |
    personne (n'est responsable|ne gère|ne suit)
    (il n'y a|on n'a) (pas de|aucun|aucune) (processus|procédure|documentation|responsable)
    (il manque|il nous manque|il n'existe pas de|il n'existe aucun|il n'existe aucune|aucun|aucune|on n'a pas de) [un|une] (processus|process|procédure|documentation|responsable|suivi|référentiel|traçabilité|protocole)
    personne (ne sait qui|ne s'occupe|ne contrôle|ne vérifie|n'est en charge)
    (n'est|ne sont) (pas|nulle part) (documenté|documentée|documentés)

  # Ideas that make a signal in pairs; see ../evidence.py.
  blame: |
    <you> [encore|aussi|pas] (<did>|<past>); (tu n'as|vous n'avez) pas _; (tu les as|tu lui as|tu nous as|tu t'es basé)
    tu (utilises|comptes|mets|indiques|écris|cites|prends|parles|annonces|donnes)
    (ton|ta|tes) (<work>|calcul|total|analyse|version)
  contrast: |
    (, pas|et non|et pas) (_ $|_ _ $|_ _ _ $|le|la|les|de|du|en|à)
    (au lieu|à la place|alors que|alors qu'|en fait|en réalité)
    (comme si|deux fois|j'avais demandé|j'ai demandé|il fallait|devrait)
    (mais|,|.) (c'est|c'était|ce sont|il est|elle est) _; n'existe (pas|plus); (l'ancien|l'ancienne|l'an dernier)
    (refais|corrige|rectifie); (n'est pas|ne sont pas|n'a pas) _; par erreur
  fact: |
    ^ (le|la|les|l'|ce|cette|ces|notre|il|elle) ... (est|sont|c'est|coûte|commence|ferme|ouvre|expire|a changé) _
    ^ c'est (le|la|les|un|une|en|du) _
  fault: |
    <wrong>; ne (correspond|correspondent|colle|collent) pas; ne (tient|tiennent) pas; (cloche|ne va pas)
  denial: |
    ^ (non|nan|non non|pas du tout|pas vraiment|faux) (,|.|—|:); ^ (non|nan) (tu|c'est)
    ^ (ah non|euh non|bah non|mais non|ben non) (,|.|—|:)
  hesitation: |
    ^ (presque|attends) (,|.|—|:)
  gate: |
    <consult>; <notify>; <consent>
  condition: |
    <threshold>; ^ (si|s'|quand|lorsque); (avant|d'abord) $; avant (de|d'|tout|toute)
    (<always>|immédiatement|tout de suite|aussitôt)
  norm: |
    ^ (chaque|tout|toute|tous|toutes|aucun|aucune) ... <must>; on ne doit (pas|jamais)
    (je veux|je voudrais|j'aimerais) que (les|mes|nos|tous|toutes|chaque); je tiens à ce que; (façon|manière) générale
    ^ (réponds|répondez|parle|parlez) [moi] [toujours] en <language>; ^ <often> ... (<do>|tu|je veux)
    ^ (ne|n') _ (jamais|plus jamais); ^ (toujours|jamais) _ _
  requirement: ^ les _ [_|_ _|_ _ _] <must> _
  duty: |
    c'est _ qui (valide|relit|décide|gère|signe|s' occupe); (passe|passent) par _ (avant|d'abord)
  custom: |
    ^ (chez nous|ici) on; ^ (notre|nos) ... , pas _
  turning: |
    on (ne|n') _ plus; (veux|va) laisser tomber
  standing: |
    (désormais|dorénavant|à l'avenir|par défaut|en règle générale|par principe); à partir (de maintenant|d'aujourd'hui)
    [à] chaque fois (que|qu'); (les prochaines fois|la prochaine fois|pour les prochains|pour les prochaines)
  habit: |
    (toujours|jamais|systématiquement)
    (chaque|tous les|toutes les) (jour|jours|semaine|semaines|mois|matin|matins|lundi|lundis|vendredi|vendredis|<work>)
  maxim: |
    ^ (toujours|jamais de|jamais d') <work>; ^ tu [me|m'] <do> toujours
    ^ <do> [moi|les|le|la] (toujours|systématiquement)
  manner: |
    ^ (quand|s'il y a|lorsque) ... , <do>; toujours $; ^ (pour moi|avec moi); je (lis|comprends|travaille) mieux
    ^ (ne|n') [me|m'] <do> pas; ça m'aide (quand|si); je ne (lis|ouvre|regarde) (pas|jamais); (suffit|suffisent) $
    <do> toujours
  instruction: |
    ^ [ne|n'] [me|m'] <do>; (désormais|dorénavant|avenir|maintenant|fois|défaut) [tu] [ne|n'] [me|m'] <do>
    (je veux|je voudrais|j'aimerais|je souhaite|je ne veux|merci de|tu me|tu m'|tu mets|tu utilises)
    ^ (pas de|plus de|pense à)
  taste: |
    (je|on) (préfère|préférerais|privilégie); nous préférons; j'aime (mieux|bien|autant|quand|avoir|recevoir|que)
    (je n'aime pas|j'aime pas|je déteste|j'ai horreur|je ne supporte pas|m'agace|m'agacent|m'énerve|m'énervent)
    (me va|me convient|me conviennent) mieux; plus (lisible|pratique|clair) pour moi
  matter: |
    <work>
  output: |
    <form>
  blocked: |
    (impossible|pas moyen|pas possible) (de|d')
    (ne peut|ne pourra|ne pouvons|ne pourrons|ne peuvent|on peut) (pas|rien|_ que|_ qu')
    ne (démarre|démarrera|part|partira|sort|sortira|commence|commencera|se fera) (pas|que|qu')
    (bloqué|bloquée|bloqués|à l'arrêt|au point mort|gelé|gelée|en stand by|rien ne bouge)
  awaited: |
    tant (que|qu'); (une fois|après|avant) (que|qu'); jusqu'à ce (que|qu')
    (en attendant|on attend|en attente de|en attente du|dans l'attente)
    (sans|avant|après|une fois) (le|la|l'|les|leur) (feu vert|validation|accord|livraison|signature|permis)
    (sans|avant|après|une fois) (le|la|l'|les|leur) (accès|autorisation|retour|certificat|contrat)
    avant (le|la|l') _ (du|de|des)
  mishap: |
    (on a perdu|nous a coûté|on s'est plantés|on s'est planté)
    (c'était une erreur|on a dû refaire|la dernière fois|on a raté)
  moral: |
    (plus jamais|la prochaine fois|il faut toujours|il ne faut jamais|mieux vaut)
    (il vaut mieux|conclusion :|toujours <infinitive>|ne jamais)
  leftover: |
    (il reste|reste à|restent|le reste|il manque encore|en suspens|à moitié|inachevé); pas (fini|terminé|eu le temps)
    (j'en suis|on en est|arrêté à|arrêtée à|fait jusqu'à); (à reprendre|à finir|à terminer|reprendre)
    (là où|qui reprend|la main|le relais|prend la suite); <work> ... prochaine session; prochaine session ... <work>
    prochaine session [,|:] (<do>|<infinitive>|on|tu|il faut)
    reste (le|la|les|l'|<number>); (restant|restants|restante|restantes|à traiter)
  later: |
    pour (demain|lundi|la prochaine fois|aujourd'hui|ce soir); demain (on|tu|matin|il faut|:|,)
    (finir|terminer|reprendre|faire|reprend|continue) (demain|lundi)
    (prochaine session|fin de journée|je m'arrête|j'arrête|je file|je décroche)

  # Questions; see ../questions.py.
  asking: |
    ^ [de|sur|pour|à] (quel|quels|quelle|quelles|qui|quoi|combien|pourquoi|comment); ^ qu'est ce
    ^ (qu'a|qu'avons|qu'ai|que sait|que sais|que reste); ^ où (en|on)
    ^ (y a t il|a t on|avons nous|est ce qu'on|est ce qu'il|est ce que j'|c'est quoi|c'était quoi)
    ^ [peux tu|tu peux] [me] (liste|lister|montre|montrer|affiche|cherche|donne|rappelle|rappeler) [moi] [toutes|tous] [les|mes|nos|la] (<name>|ce que|ce qu')
    ^ (tu as|t'as|on a|il y a|y a|il reste|on avait) [_] quoi
    ^ (cherche|recherche|regarde|vérifie|retrouve|consulte) [moi] (dans|ce que|ce qu'|les|si)
    ^ (rappelle|redis|redonne|dis|ressors|sors|résume) moi (pourquoi|comment|quand|qui|quel|quelle|quels|quelles)
    ^ (rappelle|redis|redonne|dis|ressors|sors|résume) moi (où|ce|les|la|le|mes|nos)
    ^ (est ce que|as tu|avez vous|ai je|sais tu|te souviens tu)
    ^ (tu te souviens|tu te rappelles|qu'as tu|qu'est ce qui|que t'ai|qu'y a); ^ est ce qu'; ^ on (avait|a) _ quoi
    ^ (résumé|liste|récap) (des|de nos|de mes) <name>
  recall: |
    (décidé|convenu|acté|tranché|choisi|appris|retenu|enregistré)
    (enregistrés|enregistrée|enregistrées|noté|notés|notées|mémoire|corrigé)
    (je préfère|j'aime|en attente|en suspens|on dépend|dépend on|dépendons)
    (tu te souviens|te souviens tu|tu te rappelles); je t'ai (dit|demandé); (dernière session|session d'hier)
    (sais tu|sait on|tu sais) (sur|de); (règle|règles) (pour|sur); (quel ton|notre ton); (dois je|je dois) valider
    (abandonné|écarté|opté|validé|arrêtés|arrêté hier|en était|en est resté|en étions|reste à faire|restait|bloque)
    (bloquent|dépend|dépendent|sauvegardé|consigné|consignés|mémorisé|notée|tes notes|gardé|ouverts|ouvertes)
    (ma|mes|ta|notre|nos) (règle|règles|consigne|consignes|limite|politique|position|plafond)
    (t'ai je|je t'avais|j'avais) (dit|demandé); (as tu|tu as|t'as) le droit; (dois tu|tu dois) (me|m')
    (peux tu|tu peux) ... sans; on sait; (on avait|on a|avait on|a t on) (dit|prévu|parlé)
    pourquoi (on a|a t on|avons nous)
  trivia: (que signifie|veut dire|différence entre); c'est quoi (un|une); qu'est ce qu'un; (traduis|traduire)
  telling: |
    ^ (ce que|ce qu') ... c'est (que|qu')
