error:
  ambiguous_session: 'Plusieurs sessions archivées datent du {name}. Choisissez parmi : {choices}.'
  damaged_original: '`{path}` est endommagé, et cette session ne peut pas être décompressée. Récupérez le fichier dans git ou une sauvegarde.'
  no_such_script: Le fichier `{path}` n'existe pas. Donnez un chemin depuis le dossier courant ou la racine du coffre.
  not_executable: '`{path}` n''est ni un script Python, Node ou shell, ni un exécutable. Lancez `chmod +x` dessus.'
  no_interpreter: '`{path}` a besoin de `{program}`, absent du PATH. Installez-le.'
  tool_too_long: Une carte montre au plus {most} caractères d'une commande ou d'un script, et {description} d'une description. Raccourcissez, ou demandez à un responsable de lancer `anotado tool register`.
  tool_input_too_long: L'entrée fait {size} octets, et un outil en accepte {most}. Mettez-la dans un fichier et passez son chemin.
  message_too_long: Le `text` de la ligne {line} dépasse {most} caractères, le maximum d'un message Slack. Raccourcissez ou scindez.
maintain:
  nothing: Rien à faire.
  incomplete: 'Problèmes : {count}. Réparez, puis relancez `anotado maintain`.'
  summary_kept: Son résumé avait été modifié à la main ; il est gardé dans {path}
  spared_logs: 'Anciens journaux conservés, car Anotado ne peut pas prouver qu''il les a écrits : {count}, dont {path}.'
tool:
  none: Aucun outil n'est enregistré. `anotado tool register` en ajoute un.
