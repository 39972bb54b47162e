error:
  outside_vault: '{path} fica fora do cofre. Informe o caminho a partir da raiz do cofre, como a busca mostra.'
  hidden_file: '{path} é um arquivo oculto ou está em uma pasta oculta, por isso não é lido.'
  not_a_note: '{path} não é uma nota de texto. Só são lidos Markdown, texto simples e os arquivos JSON da memória.'
  no_such_note: Não há nota em {path}. Faça uma busca para achar o caminho.
  semantic_not_installed: A busca por significado está ligada, mas não instalada, então só as palavras foram usadas. Instale o Anotado com o extra `semantic` ou desligue a opção `semantic`.
  semantic_model: O modelo {model} não pode ser usado ({detail}), então só as palavras foram usadas. Confira `semantic_model` e a rede, e inicie de novo.
  semantic_reranker: O modelo {model} não pode ser usado ({detail}), então algumas perguntas com outras palavras podem ficar sem resposta. Confira `semantic_reranker` e a rede e inicie de novo, ou use `off` para dispensá-lo.
