setup:
  which: Qual memória o Anotado deve usar? (1-{most})
  memory: Usando a memória em {path}
  working: Lendo o cofre
  dry_run: 'Nada foi gravado. Arquivos que o `init` criaria: {count}.'
health:
  gives_entries:
    one: '{path}: 1 entrada'
    other: '{path}: {count} entradas'
  gives_some_entries:
    one: '{path}: 1 entrada, fora de vigor'
    other: '{path}: {count} entradas, {in_force} em vigor'
  read_only: '{path}: lido, nunca alterado'
  served_whole: '{path}: entregue aos agentes como está'
  daily_notes: '{path}: notas por dia ({count}); as de hoje e de ontem são entregues'
  explains_folder: '{path}: deixado de lado, por ser índice ou modelo'
  not_read: '{path}: não é lido, pois não é uma nota em Markdown ou não é um registro'
  unknown_status: 'Decisões que contam como em vigor, embora o Anotado não conheça o status delas: {count}, como `{path}`. Comece o status com uma palavra como aceita, proposta ou rejeitada.'
  superseded_by_another: '{old} não é entregue aos agentes, pois {new} diz que a substitui. O status dela não diz isso.'
  may_be_superseded: '{new} parece substituir {old}, no todo ou em parte, e os agentes recebem as duas. Dê à mais antiga o status "Substituída por …" ou "Substituída em parte por …".'
  names_a_successor: '{old} cita uma decisão que a substitui, mas o status a mantém em vigor. Corrija uma coisa ou a outra.'
  ignored: '{path}: fica de fora, como diz `sources`'
  not_used: '{path} parece memória, mas não chega aos agentes. Para incluir, ponha isto em `sources:` no anotado.yml: {line}'
  no_entries: '`{path}` tem texto, mas não rende nenhuma entrada, então nada dele chega aos agentes. Para dizer o formato, ponha isto no início de `sources:` no anotado.yml: `{line}`'
  source_missing: '`{path}` está em `sources` no anotado.yml, mas não existe. Corrija ou tire essa linha.'
error:
  superseded_elsewhere: '`{path}` diz que substitui {id}. Apague isso primeiro.'
  unread_fields: '`{path}`, linha {line}: o Anotado não consegue ler {fields} nesta entrada, que vale como se isso não existisse. Corrija ou apague.'
  unread_comment: '`{path}`, linha {line}: o Anotado não consegue ler o próprio comentário, então esta entrada vale para todos os agentes, sem data de fim e sem verificação. Restaure o comentário ou apague-o.'
  copied_fields: '`{path}`, linha {line}: esta entrada não tem id próprio, então estes campos são ignorados: {fields}. Apague-os e salve-a de novo pelo Anotado.'
  several_memories: 'Há mais de uma memória aqui: {choices}. Escolha com --agent NOME ou --memory PASTA.'
  no_such_agent: 'Nenhuma pasta aqui é de um agente chamado “{name}”. As memórias são: {choices}. Escolha com --agent NOME ou --memory PASTA.'
  path_not_recorded: 'O anotado.yml leva a `{expected}`, que não existe, mas `{found}` existe. Diga qual usar em `paths`, como em `{name}: {found}`.'
  bad_env: 'Não dá para ler a linha {line} de `{path}`. Escreva-a como NOME=valor e feche as aspas.'
