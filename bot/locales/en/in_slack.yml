# Each replaces, in Slack, the key of the same name.
in_slack:
  error:
    unknown_id: No entry has the id `{id}`. Ask me what there is, as in “which risks are open?”; an owner can also type `/memory list`.
    not_retired: '`{id}` was not taken out of the memory, so there is nothing to restore.'
    check_judgement: 'I found nothing in this rule’s words that a program can verify on a reply, as it can “no emoji”. If it is about a command or a file, press the button and say which.'
    check_too_many: 'A rule can have {most} checks. Press Change the check, and turn one off.'
