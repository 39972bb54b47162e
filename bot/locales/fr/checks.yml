checks:
  language: fr
  'on': '{id} est appliquée. Désormais, chaque réponse :'
  'off': '{id} n’est plus vérifiée. La règle reste en vigueur.'
  could: 'On peut vérifier que chaque réponse {check}. Pour l''activer : anotado enforce {id}'
  exempt: Le code et les citations sont exemptés.
  type_it: Tapez ou collez le brouillon, puis Ctrl-D.
  passed: 'Aucune règle enfreinte. Règles vérifiées : {count}.'
  none: 'Rien n''a été vérifié : aucune règle n''est appliquée. `anotado enforce ID` en active une.'
  lapsed: Sa vérification est arrêtée, car la règle a été modifiée.
  not_checked: N'est plus vérifiée.
  offer: ':mag: Je peux vérifier que *chaque réponse* {checks}.'
  checked: ':mag: Je vérifie que chaque réponse {checks}.'
  by_a_form: ':mag: Je vérifie cette règle, sur des mots choisis par un responsable. L’onglet Accueil les montre.'
  by_the_model: '💡 Un modèle propose une vérification pour cette règle. Rien n’est vérifié sans votre accord.'
  title: 'Faire appliquer'
  form: 'Une vérification vaut partout où vaut sa règle, quelle que soit la tâche. Dans les réponses, le code et les citations sont exemptés.'
  excused: Cet écart ne compte plus. Pour que cela ne se reproduise pas, assouplissez la vérification ou arrêtez-la.
  every_reply: 'Chaque réponse {check}'
  values: Lesquels, ou combien ?
  values_hint: 'Un par ligne : une commande comme « git push --force », un chemin comme « src/genere/** », ou un texte. Pour les réponses : des mots, une phrase, un signe, un nombre, jj/mm/aaaa, EUR ou français ; rien pour les emojis et les tableaux.'
  of_a_rule: 'Cette semaine : renvoyées {back}, passées {through}'
  latest: voir la dernière
  type:
    banned: évite ces mots
    required: contient ces mots
    ending: se termine par cette phrase
    emoji: est sans émoji
    tables: est sans tableau
    punctuation: évite ces signes
    words: compte au plus tant de mots
    sentences: compte au plus tant de phrases
    lines: compte au plus tant de lignes
    bullets: compte au plus tant de puces
    date: écrit les dates dans ce format
    currency: donne les montants dans cette devise
    language: est dans cette langue
    never_run: 'Ne jamais lancer cette commande'
    ask_before: 'Demander avant cette commande ou cet outil'
    never_edit: 'Ne jamais modifier ces chemins'
    never_write: 'Ne jamais écrire ce texte'
    run_first: 'Lancer d’abord cette commande'
    none: 'Rien : désactiver'
  ended: 'La vérification de la règle précédente a pris fin, car je ne sais pas si elle convient à celle-ci.'
  on_actions: '{id} est désormais appliquée. À partir de maintenant, un agent connecté :'
  could_on_actions: 'Un programme peut veiller à ceci : un agent connecté {check}. Pour l’activer : anotado enforce {id}'
  stops: 'Est bloqué : {example}'
  passes: 'Passe : {example}'
  offer_on_actions: ':octagonal_sign: Je peux veiller à ceci : *un agent connecté* {check}.'
  checked_on_actions: ':octagonal_sign: Je veille à ceci : un agent connecté {check}.'
  from_the_quotes: 'J’ai repris ce que la règle cite : vérifiez que c’est bien cela.'
  what: 'Que vérifier'
  applies_to: 'Où, ou avant quoi ?'
  applies_to_hint: 'Pour un texte à ne jamais écrire : les chemins, comme src/**. Pour une commande à lancer d’abord : ce qu’elle précède, comme git commit, ou done pour la fin de la tâche.'
  stopped_by_a_rule: 'Actions bloquées cette semaine : {count}'
  another: 'Une autre vérification'
  would_end: ':warning: Approuver désactive la vérification de la règle, jusqu’à ce qu’on la fasse appliquer de nouveau.'
progress:
  question: '*Est-ce que ça s''améliore ?*'
  first: 'Trop tôt pour le dire : il n''y a pas deux semaines à comparer.'
  better: 'Oui : moins d''erreurs vous sont parvenues que la semaine d''avant.'
  worse: 'Pas encore : plus d''erreurs vous sont parvenues que la semaine d''avant.'
  mixed: 'En partie : certains chiffres baissent, d''autres montent.'
  same: 'Pas encore : c''est comme la semaine d''avant.'
  clean: 'Ça tient : aucune erreur comptée en deux semaines.'
  week: 'Cette semaine : réponses vérifiées *{checked}*, renvoyées *{sent_back}*, écarts passés *{got_through}*, choses à redire *{said_again}*.'
  unchecked_week: 'Cette semaine : choses à redire *{said_again}*. Aucune réponse n''a été vérifiée.'
  by_week: Semaine par semaine
  checked: vérifiées {trend}
  sent_back: renvoyées {trend}
  got_through: passées {trend}
  said_again: redites {trend}
  stopped_this_week: 'Actions bloquées : *{count}*.'
  stopped: 'bloquées {trend}'
error:
  check_narrow: 'Cette règle reste sans vérification : elle semble ne valoir que dans certains cas (“{words}”), et la vérification porterait sur chaque réponse.'
  check_judgement: 'Je n’ai rien trouvé dans cette règle qu’un programme puisse vérifier sur une réponse, comme « pas d’emoji » ou « ne dis jamais "synergie" ». Si elle porte sur une commande ou un fichier, dites lequel : appuyez sur Faire appliquer… dans Slack, ou voyez `anotado enforce --help`.'
  check_not_a_rule: '{id} n’est pas une règle sur la façon de travailler ou de répondre, et n’a donc pas de vérification.'
  check_not_in_force: '{id} n''est pas en vigueur, et reste donc sans vérification.'
  check_shared: '{id} est dans la mémoire de l''équipe, que d''autres coffres lisent. Enregistrez-la comme votre règle, et appliquez celle-ci.'
  check_reader_gave_way: Je n'ai pas trouvé de vérification dans cette règle, et le modèle n'a pas donné de réponse utilisable. Le bilan de santé dit pourquoi.
  check_same_words: Le bon mot et le mauvais ne diffèrent que par la casse ou les accents, que la vérification ignore.
  check_takes_type: Choisissez quoi vérifier.
  check_takes_words: Une vérification prend 1 à 20 mots ou phrases, de 200 caractères en tout.
  check_takes_phrase: Une fin est une seule phrase, de 200 caractères au plus.
  check_takes_marks: Tapez les signes eux-mêmes, séparés par des espaces, comme ! ;
  check_takes_number: Une limite est un nombre entier, comme 5.
  check_takes_date: Tapez un format comme jj/mm/aaaa ou aaaa-mm-jj.
  check_takes_currency: La devise est BRL, USD, EUR, GBP ou CHF, avec au besoin un exemple comme 1.234,56.
  check_takes_language: La langue est le portugais, l'anglais, le français ou l'espagnol.
  draft_too_long: 'Le brouillon n''a pas été vérifié : il dépasse {most} caractères.'
  draft_not_utf8: 'Le brouillon n''a pas été vérifié : ce n''est pas du texte en UTF-8.'
  check_takes_commands: 'Une commande est un programme et certains de ses mots, comme git push --force, sans tube, enchaînement ni joker. Donnez chacune à part. Une vérification en prend 1 à 20, de 200 caractères en tout.'
  check_takes_paths: 'Donnez chaque chemin à part, depuis la racine du projet, comme src/genere/** ou *.lock, sans ! ni .. dedans. Une vérification en prend 1 à 20, de 200 caractères en tout.'
  check_takes_texts: 'Dites quel texte ne doit jamais être écrit. Une vérification en prend 1 à 20, de 200 caractères en tout.'
  check_takes_before: 'Dites ce qu’elle doit précéder : une autre commande, comme git commit, ou done.'
  check_takes_no_more: 'Laissez vide : cela ne sert que pour un texte à ne jamais écrire, ou une commande à lancer d’abord.'
  check_too_many: 'Une règle peut avoir {most} vérifications. Recommencez avec `anotado enforce {id} --off`, et répétez une option pour donner plusieurs valeurs à une seule.'
  check_has_a_secret: 'Cela ressemble à un secret, que je ne conserve jamais. N’en donnez que le début, comme sk_live_.'
call:
  title: ':raised_hand: *{agent} veut faire ceci*'
  for: 'pour {name}'
  because: 'C’est bloqué parce que :'
  guarded: 'Cela modifie un registre, un fichier d’identité ou `anotado.yml`.'
  once: 'Approuver laisse passer exactement ceci, une fois, dans l’heure.'
  approved: ':white_check_mark: *Approuvé* par {name}. Cela peut passer une fois, jusqu’à {time} : dites à {agent} de réessayer.'
  rejected: ':no_entry_sign: *Rejeté* par {name}.'
  expired: 'Personne n’a répondu en un jour : ce n’est donc pas passé.'
