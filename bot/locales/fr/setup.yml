setup:
  which: Quelle mémoire Anotado doit-il utiliser ? (1-{most})
  memory: 'Mémoire utilisée : {path}'
  entries:
    one: '{path} : 1 entrée'
    other: '{path} : {count} entrées'
  protected: '{path} : lecture seule'
  passed_over: '{path} ressemble aussi à un registre, et n’est pas utilisé. Pour l’utiliser, indiquez-le sous `paths` dans anotado.yml.'
error:
  several_memories: 'Il y a plusieurs mémoires ici : {choices}. Choisissez avec --agent NOM ou --memory DOSSIER.'
  no_such_agent: 'Aucun dossier n’appartient à un agent nommé « {name} ». Les mémoires sont : {choices}. Choisissez avec --agent NOM ou --memory DOSSIER.'
  path_not_recorded: 'anotado.yml mène à `{expected}`, qui manque, alors que `{found}` existe. Indiquez lequel utiliser sous `paths`, par exemple `{name}: {found}`.'
  bad_env: 'La ligne {line} de `{path}` est illisible. Écrivez-la sous la forme NOM=valeur, et fermez les guillemets.'
