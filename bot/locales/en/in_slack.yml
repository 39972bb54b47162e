# Each replaces, in Slack, the key of the same name.
in_slack:
  error:
    unknown_id: No entry has the id `{id}`. Ask me what there is, as in “which risks are open?”; an owner can also type `/memory list`.
    not_retired: '`{id}` was not taken out of the memory, so there is nothing to restore.'
