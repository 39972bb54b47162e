date_format: '%d/%m/%Y'
left_out:
  one: … et 1 autre, qui ne tenait pas ici.
  other: … et {count} autres, qui ne tenaient pas ici.
age:
  today: aujourd'hui
  days:
    one: il y a 1 jour
    other: il y a {count} jours
by:
  agent: l'agent {name}
  terminal: la ligne de commande
  system: l'entretien d'Anotado
kind:
  lesson: Leçon
  correction: Correction
  preference: Préférence
  escalation: Escalade
  handoff: Passation
  tone: Ton
  calibration: Calibration
  agent-decision: Décision de l'agent
  decision: Décision
  risk: Risque
  gap: Lacune
  dependency: Dépendance
  rule: Règle
entry:
  line: '*{kind}* · {text}'
  line_marked_wrong: '*{kind}* · « {text} » a été marqué comme faux, encore sans motif'
  strategic: 🔒 permanente
  tactical: ⏳ tactique
  grant: 🔓 accorde de l'autonomie
  agent: pour {name} seulement
  inferred: déduit
  times: dit {count} fois
  source: voir dans Slack
  about: 'À propos de : « {text} »'
  no_reason: _Marqué comme faux, encore sans motif_
  until: 📅 valable jusqu'au {day}
  ended: 📅 a pris fin le {day}
  late:
    one: ':warning: *1 jour de retard*'
    other: ':warning: *{count} jours de retard*'
  due_today: '*échéance aujourd''hui*'
  gloss: '💡 La règle, selon le modèle (non confirmée) : « {text} »'
  no_end: '📅 sans date de fin'
  end_unknown: '⏸️ suspendue jusqu''à ce qu''un responsable donne son dernier jour'
  starts: '📅 à partir du {day}'
receipt:
  saved: ':white_check_mark: *Noté* · {kind} dans `{path}`'
  updated: ':white_check_mark: *Mis à jour* · {kind} dans `{path}`'
  undone: ':leftwards_arrow_with_hook: *Annulé* · retiré de `{path}` et gardé dans l''historique'
  proposed: ':hourglass_flowing_sand: *Proposition envoyée* · `{path}` ne change que si un responsable approuve'
  withdrawn: ':leftwards_arrow_with_hook: Proposition retirée.'
  dismissed: Entendu, rien ne change.
  whole: le texte entier est dans le fichier
  masked: ':lock: J''ai masqué un secret avant d''enregistrer. Il reste dans le message Slack : mieux vaut le changer.'
  failed: ':warning: *Rien n''a été enregistré.* {why}'
  held: ':warning: *Pas encore enregistré.* {why} Je garde votre demande : elle passera d''elle-même après la réparation.'
  broke: ':warning: *Je n''ai pas pu terminer,* et il se peut que rien ne soit enregistré : vérifiez avec `/memory list`. {why}'
  repeated: ':repeat: *Déjà noté* · {kind} dans `{path}`'
  unrepeated: ':leftwards_arrow_with_hook: *Annulé* · cette répétition ne compte plus, et l''entrée reste dans `{path}`'
  replaced: ':white_check_mark: *Remplacée* · la nouvelle vaut ; celle ci-dessous a quitté `{path}` et reste dans l''historique'
  merged: ':white_check_mark: *La même chose* · l''antérieure vaut ; celle ci-dessous a quitté `{path}`'
  archived: ':white_check_mark: *Archivée* · déplacée de `{path}` vers l''archive'
  kept: ':white_check_mark: *Maintenue* · {kind} dans `{path}`'
  kept_both: ':white_check_mark: Les deux restent en vigueur.'
  promoted: ':white_check_mark: *Promue* dans `{path}`'
  stays: ':information_source: *Retirer la réaction n''a rien changé.* {why}'
  done: ':white_check_mark: C''est fait.'
  refused: ':information_source: {why}'
  unchanged: ':warning: *Rien n''a changé.* {why}'
  revoked: ':white_check_mark: *Retirée* · les agents ne la reçoivent plus ; elle reste dans l''archive'
  ticked: ':white_check_mark: *Terminée* · cochée dans `{path}`'
  reverted: ':leftwards_arrow_with_hook: *Annulé* · tout est comme avant'
  restored: ':white_check_mark: *Restaurée* · {kind} dans `{path}`'
  replaces: Elle remplace `{id}`, qu'Annuler ramène.
  passed_on: ':hourglass_flowing_sand: J''ai transmis votre demande aux responsables. Rien ne change sans leur accord.'
  this_time: 'Cette fois vous l''avez dit ainsi. La formulation ci-dessus reste, sauf si vous préférez celle-ci :'
  reason_added: ':white_check_mark: *Motif ajouté* · {kind} dans `{path}`'
  enforced: ':white_check_mark: *Appliquée* · {kind} dans `{path}`'
  unenforced: ':white_check_mark: *Plus vérifiée* · {kind} dans `{path}`, toujours en vigueur'
  no_end: 'Cela vaut sans date de fin. Si c''est pour un temps, choisissez son dernier jour.'
  waiting: ':hourglass_flowing_sand: *Déjà proposé* · le même changement dans `{path}` attend un responsable'
  refiled: ':white_check_mark: *Classé sous un autre type* · retiré de `{path}`'
  other_words: 'Son texte a été modifié ailleurs, il n''est donc pas affiché ici.'
  still_proposed: ':leftwards_arrow_with_hook: Votre demande est retirée. Une autre personne a proposé la même chose, sa carte reste donc.'
  minutes: ':white_check_mark: Lignes retenues du compte rendu : {count}. Chacune reçoit son reçu ou sa carte.'
  card_changed: ':pencil2: J’ai modifié la carte. Elle attend toujours une approbation.'
question:
  which_kind: '*Je garde cela comme quoi ?*'
  grant: '*Cela semble donner de l''autonomie à l''agent.* Pour en faire une autorisation, choisissez Escalade.'
  edited: ':pencil2: *Le message à l''origine de cette entrée de `{path}` a été modifié.*'
  now_says: 'Il dit maintenant :'
  deleted: ':wastebasket: *Le message à l''origine de cette entrée de `{path}` a été supprimé.*'
  alike: ':eyes: *Cela ressemble à une entrée existante.* Les deux valent jusqu''à votre choix.'
  newer: '*Nouvelle*'
  earlier: '*Antérieure* · {kind} `{id}` dans `{path}`'
  which_message: '*De quel message parlez-vous ?* Rien n''est encore enregistré. Pour un autre, réagissez-y ou transférez-le-moi.'
  written_by: '— {name}'
  picked: Entendu, celui-là.
  which_entry: '*De laquelle parlez-vous ?* Rien n''a encore changé.'
  no_such_entry: '*Je n''en trouve aucune avec ces mots,* donc rien n''a changé. Est-ce l''une de celles-ci ?'
  contested: ':lock: *Cette limite contredit peut-être une autorisation.* Les agents ne reçoivent plus l''autorisation d''ici votre choix.'
  limit: '*La limite*'
  held_grant: '*L''autorisation, suspendue*'
  member_withdraws: '*{name} demande de mettre fin à une entrée, et je ne sais pas laquelle.* Si vous êtes d''accord, dites-le-moi avec vos mots.'
  related: ':eyes: *Est-ce lié à une règle existante ?* Rien n''est encore enregistré.'
  which_rule: ':eyes: *On dirait que vous l''avez déjà dit. Est-ce l''une de celles-ci ?* Rien n''est encore enregistré.'
  which_rule_saved: ':eyes: *On dirait que vous l''avez déjà dit. Est-ce l''une de celles-ci ?* Si oui, je compte une rechute.'
  in_force: '*En vigueur* · {kind} `{id}`'
  no_request: '*Rien n’a été enregistré :* je ne suis pas sûr de ce que vous voulez.'
  no_answer: Rien n'est noté à ce sujet, et *rien n'a été enregistré.* Pour le garder, choisissez un type.
  one_off: '*Rien n''a été enregistré :* cela semble ponctuel. Si c''est une règle, choisissez un type.'
  your_message: votre message
  enough: 'J''ai posé {count} questions inutiles : je n''en pose plus dans les échanges avec les agents pendant un jour. Pour garder quelque chose, réagissez au message ou dites _enregistre comme leçon_.'
  undo_this: '*Faut-il annuler ceci ?* Rien n''est encore annulé. C''est la dernière chose que vous avez enregistrée ou modifiée :'
  last_day: '*Jusqu''à quand cela vaut-il ?* C''est peut-être pour un temps, et je ne suis pas sûr de la date. Aucun agent ne le reçoit avant votre choix ci-dessous.'
  about_the_last: '*S’agit-il de la dernière entrée ?* Rien n’a été enregistré ni modifié.'
  last_saved: 'Vous venez d’enregistrer ceci :'
  near: 'Il s’agit peut-être de l’une de celles-ci :'
  not_whole: '*Vérifiez dans le formulaire.* Il y a peut-être là plus que le texte de l’entrée : rien n’est encore enregistré.'
  no_words: '*Que dois-je enregistrer ?* Je ne sais pas de quel texte il s’agit : rien n’est encore enregistré.'
  minutes: '*Ces {count} lignes sont peut-être plusieurs entrées.* Rien n’est enregistré avant que vous choisissiez le type de chacune.'
  unread: '*J’ai un doute sur « {words} »,* donc rien n’a changé. Le formulaire contient ce que j’ai compris.'
  reason: ':pencil2: *Est-ce la raison de votre correction ?*'
card:
  entry: ':scales: *Proposition* · {kind} dans `{path}`'
  removal: ':scales: *Proposition* · retirer {id} de `{path}`'
  purge: ':scales: *Proposition* · effacer {id} de `{path}` et de l''historique'
  as_written: 'Tel que ce sera écrit, sous le prochain numéro libre :'
  proposed_by: Proposée par {name}
  edited_by: modifiée par {name}
  written: ':white_check_mark: *Approuvée* par {name} et inscrite sous {id}'
  approved: ':white_check_mark: *Approuvée* par {name}'
  rejected: ':x: *Rejetée* par {name}. Rien n''a été écrit.'
  withdrawn: ':leftwards_arrow_with_hook: *Retirée* par {name}. Rien n''a été écrit.'
  confirm_undo: L'entrée quitte {path} et reste dans l'historique.
  promotion: ':scales: *Proposition* · promouvoir dans `{path}`'
  twin: ':repeat: `{path}` le dit déjà, sous `{id}`. Approuver ne fait que le compter à nouveau.'
  alike: ':eyes: Elle ressemble à `{id}` (`{path}`).'
  command: ':scales: *Proposition* · laisser les agents lancer cette commande shell comme outil `{name}`'
  script: ':scales: *Proposition* · laisser les agents lancer `{path}`, montré ici en entier, comme outil `{name}`'
  for_squad: équipe {squad}
  may_grant: '🔓 pourrait donner plus d''autonomie à un agent'
  moves: D'ici l'approbation, le texte reste en vigueur sous `{id}`.
  change: ':scales: *Proposition* · modifier {id} dans `{path}`'
  close: ':scales: *Proposition* · clore {id}, qui reste dans `{path}`'
  reopen: ':scales: *Proposition* · rouvrir {id} dans `{path}`'
  revoke: ':scales: *Proposition* · retirer la règle {id} de `{path}`'
  own_rule_change: ':scales: *Proposition* · modifier ou retirer une règle'
  replaces_row: '*Remplace {id},* qui reste dans `{path}`, marquée comme remplacée :'
  replaces_rule: '*Remplace {id},* qui quitte `{path}` et reste dans l''historique :'
  gap: '[gap] marque un champ que personne n''a rempli. Utilisez Modifier pour le remplir.'
  revert: Défaire la modification
  confirm_revert: '{id} redevient comme avant.'
  reworded: Un modèle a rédigé ceci à partir des fois où cela a été dit. Vos mots restent dans l'entrée d'origine.
  yours_rejected: ':x: *{name} a rejeté votre proposition.* Rien n''a été écrit.'
  yours_approved: ':white_check_mark: *{name} a approuvé votre proposition.*'
  no_reader: ':warning: *Votre proposition a été retirée.* Une note sur une personne ne lui est jamais montrée, et ce pourrait être n''importe lequel des responsables. S''il s''agit de quelqu''un d''autre, redites-la en le mentionnant avec @.'
  private_now: ':lock: Cette proposition a changé et cite maintenant un texte privé : elle a été envoyée aux responsables en message privé.'
button:
  approve: Approuver
  edit: Modifier
  reject: Rejeter
  undo: Annuler
  reason: Ajouter un motif
  make_permanent: Rendre permanente
  show_card: Voir toute la proposition
  dismiss: Ne pas enregistrer
  keep: Garder
  as_other: Autre type…
  edit_update: Mettre l'entrée à jour
  undo_remove: Retirer l'entrée
  change_kind: Changer de type…
  same: Identique
  replace: Remplacer l'antérieure
  keep_both: Garder les deux
  promote: Promouvoir
  propose_decision: Proposer comme décision
  archive: Archiver
  renew: Renouveler
  share: Partager avec l'équipe
  home_previous: ← Précédent
  home_next: Suivant →
  pick_message: Celui-ci
  close: Clore
  tick: Marquer comme faite
  reopen: Rouvrir
  withdraw: Retirer
  restore: Restaurer
  undo_change: Annuler
  pick_entry: Celle-ci
  none_of_these: Aucune
  end_grant: Retirer l'autorisation
  previous: ← Précédentes
  next: Suivantes →
  use_wording: Garder cette formulation
  different: 'Une autre : enregistrer aussi'
  enforce: Faire appliquer
  stop_checking: Arrêter
  read_for_a_check: Demander au modèle
  set_check: Faire appliquer…
  change_check: Changer la vérification…
  not_a_slip: Ce n'est pas un écart
  last_day: 'Dernier jour…'
  no_end: 'Sans fin'
  see_rest: 'Voir le reste'
  use_reason: 'Utiliser comme raison'
  not_the_reason: 'Non'
  open_form: 'Ouvrir le formulaire'
  new_entry: 'Nouvelle entrée…'
  open_minutes: 'Choisir ligne par ligne'
  type_it: 'Saisir le texte'
  leave_it: 'Laisser tel quel'
  make_it: 'Changer en {kind}'
  save_as: 'Enregistrer mon texte comme {kind}'
  change_scope: 'Pour qui'
  widen: 'Les donner à tous les agents'
  leave: 'Laisser ainsi'
  accept: 'Garder'
  accept_instead: 'Remplacer cette règle'
  edit_suggestion: 'Modifier'
  dismiss_suggestion: 'Écarter'
  undo_suggestion: 'Annuler'
  keep_all: 'Les garder toutes'
  more_suggestions: 'Plus'
  send_history: 'Les envoyer'
  send_nothing: 'Ne rien envoyer'
  enforce_quoted: 'Faire appliquer…'
  approve_call: 'Approuver'
  reject_call: 'Rejeter'
form:
  save: Enregistrer
  cancel: Fermer
  new_lesson: Qu'a-t-on appris ?
  new_decision: Qu'a-t-on décidé ?
  span: Pour combien de temps ?
  needs_approval: Elle n'entre au registre qu'après l'accord d'un responsable.
  message_title: Garder en mémoire
  kind: Garder comme
  own_words: Avec vos mots
  own_words_hint: Laissez vide pour garder le message lui-même. Pour une correction, dites ce qui est juste.
  text: Texte
  reason: Qu'est-ce qui est juste, ou pourquoi est-ce faux ?
  edit_is_no_approval: 'Modifier n''approuve pas : la carte revient avec vos changements.'
  replaces: Elle prend la place de
  due_hint: Par exemple 15/12, vendredi ou fin du mois.
  until_hint: Son dernier jour, comme 15/01 ou vendredi. Laissez vide pour une règle sans fin.
  minutes_title: 'Compte rendu'
  line: 'Ligne {number}'
  leave_out: 'Ne pas garder'
  starts_hint: 'Laissez vide pour une règle qui vaut tout de suite.'
digest:
  title: Mémoire · {day}
  private_title: Mémoire · {day} · pour vous seulement
  quiet: ':white_check_mark: Mémoire au {day} : rien de neuf, rien en attente, rien d''anormal.'
  captured:
    one: '*1 nouvelle entrée*'
    other: '*{count} nouvelles entrées*'
  pending:
    one: '*1 proposition attend un accord*'
    other: '*{count} propositions attendent un accord*'
  withheld:
    one: ':lock: 1 élément privé est parti aux responsables en message direct.'
    other: ':lock: {count} éléments privés sont partis aux responsables en message direct.'
  all_decided: '*Toutes ces propositions ont été tranchées*'
list:
  empty: Rien d'enregistré pour l'instant.
  title:
    one: '*1 entrée en vigueur*'
    other: '*{count} entrées en vigueur,* les plus récentes d''abord'
  range: '{first} à {last} sur {count}'
subcommand:
  help: aide
  list: liste lister
  undo: annule annuler
  why: pourquoi
  health: sante
  review: revue revoir
  report: rapport
  learn: 'apprendre apprends'
  suggestions: 'suggestions'
help:
  title: Comment utiliser Anotado
  save: |-
    *Pour enregistrer*
    • `/lesson texte` garde une leçon ; `/decision texte` propose une décision.
    • En message direct, en me mentionnant ou dans le fil d'un agent : _enregistre comme leçon : …_, _c'est faux, …_, _je préfère …_, _demande-moi avant de …_
    • Depuis votre message direct avec un agent : *transférez*-moi son message, avec _enregistre ça comme leçon_ ou _c'est faux, …_
    • Sur tout message : le menu ⋮ → _Save to memory_.
  react: |-
    *Avec une réaction* (retirez-la pour annuler)
    {emoji}
  look: |-
    *Pour consulter*
    Demandez-moi : _quels risques sont ouverts ?_ · _qu'est-ce qui est en retard ?_ · _qui est responsable du R-003 ?_ · _qu'a-t-on décidé pour le budget ?_
    Pour les responsables : `/memory liste [type]` · `/memory pourquoi ID` · `/memory annuler [ID]` · `/memory revue` · `/memory rapport` · `/memory santé`
    Pour tirer des règles de ce que vous avez déjà dit aux agents : `/memory apprendre [#canal]` · `/memory suggestions`
  limits: Décisions, risques, lacunes et dépendances n'entrent que par le clic d'un responsable. Je ne vois pas vos messages directs avec une autre app, et les commandes ne marchent ni dans un fil ni dans le panneau d'un agent ; transférez alors le message ou utilisez le raccourci.
  change: |-
    *Pour modifier*
    _ferme le R-002_ · _change l'échéance de G-001 au 15/12_ · _DEP-001 livrée_ · _…, remplace la D-003_ · _oublie la règle du dollar_
    Une règle avec _jusqu'à vendredi_ prend fin d'elle-même.
  hint: Dites _aide_ pour voir ce que je fais.
  greeting: Bonjour ! Je garde ce que votre agent ne doit pas oublier. Dites par exemple _je préfère les réponses courtes_, ou _aide_.
  nod: ':slightly_smiling_face: Je suis là si besoin.'
answer:
  title: '*Voici ce qui est enregistré*'
  nothing: Rien d'enregistré à ce sujet.
  nothing_shared: Rien d'enregistré à ce sujet dans les registres du projet. Seuls les responsables interrogent la mémoire privée.
  near: '*Je n’ai pas trouvé de réponse directe.* Voici les plus proches :'
review:
  all: Revue
  weekly: Revue de la semaine
  monthly: Revue du mois
  quarterly: Revue du trimestre
  done: ':white_check_mark: Plus rien à revoir.'
home:
  desk: Aperçu
  pending: Approbations
  reviews: Revues
  relapses: Rechutes
  recent: Récentes
  search: Résultats
  search_label: Chercher dans la mémoire
  search_hint: Tapez, puis Entrée
  see_all: Voir les {count}
  page: Page {page} sur {pages} · {count} en tout
  empty: Rien ici.
  yours: Vos propositions, en attente d'un responsable
  choose_again: Choisissez un onglet pour voir la liste à jour.
  deadlines: Échéances
  checks: Vérifications
report:
  written: Le rapport complet est dans `{path}`
  which: '*Quel rapport ?*'
  unknown: Le rapport « {name} » n'existe pas. *Est-ce l'un de ceux-ci ?*
  name:
    daily-status: Point du jour
    weekly-brief: Résumé de la semaine
    weekly-risks: Risques
    open-gaps: Lacunes
    dependency-map: Dépendances
    governance-audit: Audit
outcome:
  kept: ':white_check_mark: *Conservée* par {name}'
  edited: ':white_check_mark: *Modifiée* par {name}'
  promoted: ':white_check_mark: *Promue* par {name}'
  archived: ':white_check_mark: *Archivée* par {name}'
  merged: ':white_check_mark: *Comptée comme répétition* par {name}'
  replaced: ':white_check_mark: *Remplacée* par {name}'
  undone: ':leftwards_arrow_with_hook: *Annulée* par {name}'
  updated: ':white_check_mark: *Modifiée* par {name}'
  revoked: ':white_check_mark: *Retirée* par {name}'
  enforced: ':white_check_mark: *Appliquée* par {name}'
  unenforced: ':white_check_mark: *Vérification arrêtée* par {name}'
  deleted: ':wastebasket: *N''est plus dans son fichier*'
  by_hand: ':pencil2: *Modifiée à la main dans son fichier*'
  awaited: ':hourglass_flowing_sand: *Un changement attend une approbation*'
menu:
  edit: Modifier…
  close: Clore…
  reopen: Rouvrir…
  withdraw: Retirer…
  pick_entry: Une autre…
rest:
  see: 'Voir le reste ({count})'
  title: 'Également en attente'
