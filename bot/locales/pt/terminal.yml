init:
  done: 'O cofre em {path} está pronto: {created} arquivos criados, {kept} mantidos como estavam.'
  settings_kept: O anotado.yml já existia e não foi alterado; edite-o para mudar uma configuração.
  create_app: 'Este link cria o app do Slack, com o manifesto já preenchido:'
  next: Depois ponha SLACK_BOT_TOKEN e SLACK_APP_TOKEN em {path}/.env e rode `anotado doctor` e `anotado run` lá.
  reader: 'Para tirar o máximo do Anotado, deixe um modelo ler o que você diz aos agentes: ele acha muito mais regras e repetições. É opcional; veja `reader` no anotado.yml.'
  owner: Seu id de membro no Slack (Perfil → ⋮ → Copiar ID do membro)
  channel: 'O canal do resumo diário (id ou #nome)'
  model:
    why: Com um modelo, o Anotado acha muito mais das regras que você diz de passagem.
    sent: O modelo recebe o que os responsáveis dizem aos agentes e ao Anotado, as mensagens que eles respondem ou salvam, e as regras e entradas dos registros, com os segredos mascarados.
    anthropic: Anthropic
    openai: OpenAI
    other: Um servidor local ou outro, como o Ollama
    none: Nenhum por enquanto
    which: De quem é o modelo que vai ler?
    url: O endereço do servidor
    name: O nome do modelo
    key: '{model} ficou em `reader`, no anotado.yml. Se ele pedir chave, ponha-a em {path}/.env como ANOTADO_READER_KEY, nunca no anotado.yml.'
demo:
  ready: O sandbox está em {url} (Ctrl-C encerra e apaga o cofre dele).
  model: 'O modelo {model} está lendo: as mensagens e as regras da demonstração vão para ele.'
  no_model: Nenhum modelo está lendo, então as mensagens ficam nesta máquina. Para usar um, veja `anotado demo --help`.
cli:
  saved: Salvo como {id} em {path}
  proposed: Proposto como {id}. {path} só muda quando um responsável aprovar no Slack.
  masked: Um segredo foi mascarado antes de guardar.
  undone: '{id} saiu de {path} e fica no histórico.'
  withdrawn: A proposta {id} foi retirada.
  purged: '{id} foi apagada do arquivo, do histórico e do índice. As mensagens do Slack e os commits do git mantêm as cópias deles.'
  no_entries: Nada registrado.
  digest_posted: O resumo foi postado.
  captured: 'Entradas novas: {count}'
  pending: 'Propostas aguardando aprovação: {count}'
  repeated: Já estava lá como {id} em {path}; agora dito {count} vezes.
  relapsed: Já estava em vigor como {id} em {path}; agora dito {count} vezes.
  look_alike: 'Parece com {id}: “{text}”. As duas valem até um responsável escolher no Slack.'
  indexing: Indexando
  restored: '{id} voltou para {path}'
  still_in: As mesmas palavras continuam em {path}. Apague-as lá à mão.
  may_grant: Ela espera porque o texto pode dar mais autonomia a um agente.
  updated: '{id} foi atualizada em {path}'
  revoked: '{id} foi retirada, e fica no arquivo morto. `anotado restore {id}` traz de volta.'
  replaces: Substitui {id}.
  as_an_agent: 'Isto foi feito com os direitos de um agente, pois o cliente de um agente abriu este shell ({variable} está definida).'
  reverted: '{id} voltou a ser como era, em {path}'
  yes_or_no: '[s/N]'
session:
  started: A nota de hoje é {path}. Escreva ali lições, decisões e tarefas abertas, sob os títulos dela.
  logged: Registrado em {path}
  closed: 'Sessão fechada. Itens encaminhados: {filed}. Tarefas abertas levadas adiante: {tasks}.'
evolve:
  applied: Gravado em {path} como {ids}. `anotado undo ID` desfaz.
  proposed: Proposto como {id}. Aprove o cartão no Slack, ou rode `anotado evolve --apply {id}`.
  nothing: 'Nada a promover: nenhuma entrada nova foi dita {repeats} vezes.'
  suggestion: 'Sugestão: os logs dizem “{text}” {count} vezes. Se deve ficar, use `anotado add lesson`.'
  awaits: Proposto como {id}. Aprove no Slack.
maintain:
  working: Fazendo a manutenção
  archive_session: Arquivar {path}
  consolidate: 'Acrescentar sessões a {path}: {count}'
  summarise_quarter: Resumir o trimestre em {path}
  expire_lesson: 'Levar a lição sem resposta {id} ao arquivo morto: {text}'
  purge_log: Apagar o log bruto {path}
  refresh_block: Atualizar o bloco gerado em {path}
  planned: 'Passos planejados: {count}. Nada foi alterado.'
  done: 'Passos feitos: {count}. O índice está em dia.'
  restored: '{path} voltou, e fica fora do arquivo morto por {days} dias.'
tool:
  registered: A ferramenta {name} está registrada.
  unregistered: A ferramenta {name} não está mais registrada.
