error:
  outside_vault: '{path} is outside the vault. Give a path from the vault''s root, as a search shows it.'
  hidden_file: '{path} is a hidden file or lies in a hidden folder, so it is not read.'
  not_a_note: '{path} is not a text note. Only Markdown, plain text and the memory''s JSON files are read.'
  no_such_note: There is no note at {path}. Search for it to get its path.
  semantic_not_installed: Search by meaning is on but not installed, so only keywords were used. Install Anotado with its `semantic` extra, or turn the `semantic` setting off.
  semantic_model: The model {model} cannot be used ({detail}), so only keywords were used. Check `semantic_model` and the network, then start again.
  semantic_reranker: The model {model} cannot be used ({detail}), so some reworded questions may go unanswered. Check `semantic_reranker` and the network, then start again, or set it to `off` to do without.
