# Each replaces, in Slack, the key of the same name.
in_slack:
  error:
    unknown_id: Nenhuma entrada tem o id `{id}`. Pergunte o que existe, como em “quais riscos estão abertos?”; um responsável também pode digitar `/memory list`.
    not_retired: '`{id}` não foi retirada da memória, então não há o que restaurar.'
