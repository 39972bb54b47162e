# Each replaces, in Slack, the key of the same name.
in_slack:
  error:
    unknown_id: Aucune entrée n'a l'identifiant `{id}`. Demandez-moi ce qui existe, par exemple « quels risques sont ouverts ? » ; un responsable peut aussi taper `/memory list`.
    not_retired: '`{id}` n''a pas été retirée de la mémoire : il n''y a rien à restaurer.'
