setup:
  which: Qual memória o Anotado deve usar? (1-{most})
  memory: Usando a memória em {path}
  entries:
    one: '{path}: 1 entrada'
    other: '{path}: {count} entradas'
  protected: '{path}: só leitura, nunca escrita'
  passed_over: '{path} também parece um registro, e não está em uso. Para usá-lo, indique-o em `paths` no anotado.yml.'
error:
  several_memories: 'Há mais de uma memória aqui: {choices}. Escolha com --agent NOME ou --memory PASTA.'
  no_such_agent: 'Nenhuma pasta aqui é de um agente chamado “{name}”. As memórias são: {choices}. Escolha com --agent NOME ou --memory PASTA.'
  path_not_recorded: 'O anotado.yml leva a `{expected}`, que não existe, mas `{found}` existe. Diga qual usar em `paths`, como em `{name}: {found}`.'
  bad_env: 'Não dá para ler a linha {line} de `{path}`. Escreva-a como NOME=valor e feche as aspas.'
