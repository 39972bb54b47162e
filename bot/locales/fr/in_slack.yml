# Each replaces, in Slack, the key of the same name.
in_slack:
  error:
    unknown_id: Aucune entrée n'a l'identifiant `{id}`. Demandez-moi ce qui existe, par exemple « quels risques sont ouverts ? » ; un responsable peut aussi taper `/memory list`.
    not_retired: '`{id}` n''a pas été retirée de la mémoire : il n''y a rien à restaurer.'
    check_judgement: 'Je n’ai rien trouvé dans cette règle qu’un programme puisse vérifier sur une réponse, comme « pas d’emoji ». Si elle porte sur une commande ou un fichier, appuyez sur le bouton et dites lequel.'
    check_too_many: 'Une règle peut avoir {most} vérifications. Appuyez sur Changer la vérification, et désactivez-en une.'
