error:
  ambiguous_session: 'Há várias sessões arquivadas de {name}. Use uma destas: {choices}.'
  damaged_original: '`{path}` está danificado, e essa sessão não pode ser descompactada. Recupere o arquivo do git ou de um backup.'
  no_such_script: O arquivo `{path}` não existe. Informe o caminho a partir da pasta atual ou da raiz do cofre.
  not_executable: '`{path}` não é um script Python, Node ou shell, nem é executável. Rode `chmod +x` nele.'
  no_interpreter: '`{path}` precisa de `{program}`, que não está no PATH. Instale-o.'
  tool_too_long: Um cartão mostra no máximo {most} caracteres de um comando ou script, e {description} de uma descrição. Encurte, ou peça a um responsável que rode `anotado tool register`.
  tool_input_too_long: A entrada tem {size} bytes, e uma ferramenta aceita {most}. Grave-a em um arquivo e passe o caminho.
  message_too_long: O `text` da linha {line} tem mais de {most} caracteres, o máximo de uma mensagem do Slack. Encurte ou divida.
maintain:
  nothing: Nada a fazer.
  incomplete: 'Problemas: {count}. Conserte e rode `anotado maintain` de novo.'
  summary_kept: O resumo dela tinha sido editado à mão, e está guardado em {path}
  spared_logs: 'Logs antigos mantidos, pois o Anotado não tem como provar que os escreveu: {count}, como {path}.'
tool:
  none: Nenhuma ferramenta registrada. `anotado tool register` adiciona uma.
