setup:
  which: Quelle mémoire Anotado doit-il utiliser ? (1-{most})
  memory: 'Mémoire utilisée : {path}'
  working: Lecture du coffre
  dry_run: 'Rien n''a été écrit. Fichiers que `init` créerait : {count}.'
health:
  gives_entries:
    one: '{path} : 1 entrée'
    other: '{path} : {count} entrées'
  gives_some_entries:
    one: '{path} : 1 entrée, pas en vigueur'
    other: '{path} : {count} entrées, dont {in_force} en vigueur'
  read_only: '{path} : lu, jamais modifié'
  served_whole: '{path} : servi tel quel aux agents'
  daily_notes: '{path} : notes par jour ({count}) ; celles d''aujourd''hui et d''hier sont servies'
  explains_folder: '{path} : laissé de côté, car c''est un index ou un modèle'
  not_read: '{path} : non lu, car ce n''est pas une note Markdown ou pas une fiche'
  unknown_status: 'Décisions tenues pour en vigueur, alors qu''Anotado ne connaît pas leur statut : {count}, comme `{path}`. Commencez-le par un mot tel que acceptée, proposée ou rejetée.'
  superseded_by_another: '{old} n’est pas donnée aux agents, car {new} dit la remplacer. Son propre statut ne le dit pas.'
  may_be_superseded: '{new} semble remplacer tout ou partie de {old}, et les agents reçoivent les deux. Donnez à la plus ancienne le statut « Remplacée par … » ou « Remplacée en partie par … ».'
  names_a_successor: '{old} cite une décision qui la remplace, mais son statut la garde en vigueur. Corrigez l’un ou l’autre.'
  ignored: '{path} : exclu, comme le dit `sources`'
  not_used: '{path} ressemble à de la mémoire, mais n''est pas donné aux agents. Pour l''ajouter, mettez ceci sous `sources:` dans anotado.yml : {line}'
  no_entries: '`{path}` contient du texte mais ne donne aucune entrée : les agents n''en reçoivent rien. Pour indiquer sa forme, mettez ceci en tête de `sources:` dans anotado.yml : `{line}`'
  source_missing: '`{path}` figure sous `sources` dans anotado.yml, mais n''existe pas. Corrigez ou retirez cette ligne.'
error:
  superseded_elsewhere: '`{path}` dit remplacer {id}. Retirez d’abord cette mention.'
  unread_fields: '`{path}`, ligne {line} : Anotado ne peut pas lire {fields} dans cette entrée, qui vaut comme si cela n’y était pas. Corrigez-le ou retirez-le.'
  unread_comment: '`{path}`, ligne {line} : Anotado ne peut pas lire son commentaire. Cette entrée vaut donc pour tous les agents, sans date de fin ni vérification. Rétablissez le commentaire ou retirez-le.'
  copied_fields: '`{path}`, ligne {line} : cette entrée n’a pas d’identifiant à elle, donc ces champs sont ignorés : {fields}. Retirez-les et enregistrez-la de nouveau avec Anotado.'
  several_memories: 'Il y a plusieurs mémoires ici : {choices}. Choisissez avec --agent NOM ou --memory DOSSIER.'
  no_such_agent: 'Aucun dossier n’appartient à un agent nommé « {name} ». Les mémoires sont : {choices}. Choisissez avec --agent NOM ou --memory DOSSIER.'
  path_not_recorded: 'anotado.yml mène à `{expected}`, qui manque, alors que `{found}` existe. Indiquez lequel utiliser sous `paths`, par exemple `{name}: {found}`.'
  bad_env: 'La ligne {line} de `{path}` est illisible. Écrivez-la sous la forme NOM=valeur, et fermez les guillemets.'
