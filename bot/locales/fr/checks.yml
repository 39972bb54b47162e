checks:
  language: fr
  'on': '{id} est appliquée. Désormais, chaque réponse :'
  'off': Les réponses ne sont pas vérifiées selon {id}. La règle demeure.
  could: 'On peut vérifier que chaque réponse {check}. Pour l''activer : anotado enforce {id}'
  exempt: Le code et les citations sont exemptés.
  type_it: Tapez ou collez le brouillon, puis Ctrl-D.
  passed: 'Aucune règle enfreinte. Règles vérifiées : {count}.'
  none: 'Rien n''a été vérifié : aucune règle n''est appliquée. `anotado enforce ID` en active une.'
  lapsed: Sa vérification est arrêtée, car la règle a été modifiée.
  not_checked: N'est plus vérifiée.
  offer: ':mag: Je peux vérifier que *chaque réponse* {checks}.'
  checked: ':mag: Je vérifie que chaque réponse {checks}.'
  by_a_form: ':mag: Je vérifie chaque réponse, selon les mots choisis par un responsable.'
  by_the_model: '💡 Le modèle a lu cette règle. Rien n''est vérifié sans votre accord.'
  title: Vérifier les réponses
  form: Ce que vous fixez ici vaut pour chaque réponse, quel que soit le sujet. Le code et les citations sont exemptés.
  excused: Cet écart ne compte plus. Pour que cela ne se reproduise pas, assouplissez la vérification ou arrêtez-la.
  every_reply: Chaque réponse…
  values: Lesquels, ou combien ?
  values_hint: Des mots séparés par des virgules ; ou une phrase, un signe, un nombre, jj/mm/aaaa, EUR, français. Laissez vide pour les émojis et les tableaux.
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
    none: 'n''est pas vérifiée : arrêter'
  ended: 'La vérification de la règle précédente a pris fin, car ce texte ne la demande pas.'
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
error:
  check_narrow: 'Cette règle reste sans vérification : elle semble ne valoir que dans certains cas (“{words}”), et la vérification porterait sur chaque réponse.'
  check_judgement: 'Cette règle reste sans vérification : elle demande du jugement, ou je n''y ai rien trouvé qu''un programme puisse vérifier. Une règle comme “pas d''émoji” ou “ne dis jamais "synergie"” peut en avoir une.'
  check_not_a_rule: '{id} n''est pas une règle sur la façon de répondre, et reste donc sans vérification.'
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
