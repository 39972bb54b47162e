error:
  outside_vault: '{path} est hors du coffre. Donnez le chemin depuis la racine du coffre, tel que la recherche l''affiche.'
  hidden_file: '{path} est un fichier caché ou se trouve dans un dossier caché ; il n''est donc pas lu.'
  not_a_note: '{path} n''est pas une note de texte. Seuls le Markdown, le texte brut et les fichiers JSON de la mémoire sont lus.'
  no_such_note: Il n'y a pas de note à {path}. Lancez une recherche pour trouver son chemin.
  semantic_not_installed: La recherche par le sens est activée mais pas installée ; seuls les mots ont servi. Installez Anotado avec l'extra `semantic`, ou désactivez le réglage `semantic`.
  semantic_model: Le modèle {model} est inutilisable ({detail}) ; seuls les mots ont servi. Vérifiez `semantic_model` et le réseau, puis relancez.
  semantic_reranker: Le modèle {model} est inutilisable ({detail}) ; des questions reformulées peuvent rester sans réponse. Vérifiez `semantic_reranker` et le réseau, puis relancez, ou mettez `off` pour vous en passer.
