error:
  hook_input: O cliente mandou ao hook algo que não é o JSON esperado.
  hook_slow: O hook desistiu depois de {seconds} segundos. Veja se o disco do vault responde.
  hook_crash: O hook encontrou um {type} inesperado. `anotado recall --debug TAREFA` pode mostrar onde.
  hook_token: '{url} recusou o token ({detail}). Defina ANOTADO_MCP_TOKEN onde o cliente é iniciado.'
  hook_server: '{url} não respondeu ({detail}), então o agente trabalha sem a memória.'
  not_a_rule: '{id} não é uma regra, então não há o que repetir.'
  client_syntax: '`{path}` não é {format} válido ({detail}). Nada foi alterado: conserte e tente de novo.'
  client_shape: 'Em `{path}`, `{key}` não é o que o cliente espera ali. Nada foi alterado: conserte e tente de novo.'
  client_tracked: '`{path}` está no git, e levaria para lá os caminhos desta máquina. Nada foi alterado. Rode `git rm --cached` nele e tente de novo.'
  client_file: 'Não dá para ler ou gravar `{path}` ({detail}).'
  client_busy: '`{path}` mudou enquanto era editado. Tente de novo.'
  no_project: A pasta {path} não existe.
  bad_server_url: '`{value}` não é um endereço do `anotado mcp --http`. Use um como https://memoria.example.com/mcp.'
  bad_agent_name: '`{value}` não serve como nome de agente. Use letras e números, no máximo 80.'
  nothing_to_remember: 'Não sei quais palavras devem valer além desta sessão. Comece um prompt com “salva na memória:” e depois as palavras.'
  hook_unchecked: 'Agora há uma regra fiscalizada, mas o OpenClaw começou antes disso e não confere nenhuma resposta. Rode `openclaw gateway restart`.'
  agents_shell: 'Um agente não pode fazer isso, e foi o cliente de um agente que abriu este shell ({variable} está definida). Um responsável pode fazer no Slack, ou em um terminal só seu.'
health:
  hook_failed: 'Um hook do {client} falhou em {time}:'
  caught_waiting: 'Pedidos para lembrar, digitados no chat de um agente, que esperam para ser salvos: {count}. Há nova tentativa a cada mudança.'
  caught_in_chat: 'Capturadas no chat do próprio agente: {count}. Elas valem?'
  connection_fine: '{client} está conectado como {agent} ({place}), e carregou a memória pela última vez em {time}.'
  connection_remote: '{client} está conectado como {agent} ({place}) a {url}.'
  connection_unused: '{client} está conectado como {agent} ({place}), mas ainda não carregou a memória. Abra uma sessão nova nele.'
  connection_broken: '{client} foi conectado como {agent} ({place}), mas `{path}` sumiu ou já não tem tudo. Rode `anotado connect {client}` de novo.'
  connection_unknown: 'Não dá para conferir as conexões:'
  no_connection: Nenhum cliente desta máquina está conectado. `anotado connect claude-code` conecta um; `openclaw`, `codex` e `cursor` também.
  connection_outdated: '{client} foi conectado como {agent} ({place}) por um Anotado mais antigo ou para outro `context_budget`, e pode estar sem regras ou permitir demais. Rode `anotado connect {client}` de novo, com as mesmas opções.'
  guessed_in_chat: 'Salvas sem pedido, do chat de um agente, por um Anotado anterior; só chegam aos agentes se você mantiver: {count}.'
recall:
  nothing: Nenhuma regra tem a ver com esta tarefa.
connect:
  everywhere: em todas as pastas
  done: '{client} está conectado como {agent} ({place}).'
  removed: '{client} não está mais conectado ({place}).'
  unchanged: '{client} já está conectado como {agent} ({place}). Nada foi alterado.'
  absent: '{client} não está conectado ({place}). Nada foi alterado.'
  dry_run: Nada foi alterado. Rode sem --dry-run para fazer essas mudanças.
  name_by_hand: 'O anotado.yml ficou como estava. Acrescente você `- name: {agent}` em `agents`.'
  token: Defina ANOTADO_MCP_TOKEN onde o cliente é iniciado. O token não é gravado em nenhum arquivo.
  next_claude-code: Abra uma sessão nova do Claude Code nessa pasta.
  next_codex: Abra o Codex, digite /hooks e confie nos do Anotado. Até lá, o Codex não roda nenhum hook.
  next_cursor: Reinicie o Cursor.
  next_openclaw: Rode `openclaw gateway restart`.
  project: 'Uma regra dita ali começa no projeto {name}. Um limite começa em todos.'
  no_person: 'Regras que são de uma só pessoa não vão chegar a ele. Para dizer quem digita ali, use --person com um id de membro do Slack.'
hook:
  saved: 'Salvei “{text}” ({kind}). Para desfazer: `/memory undo {id}` no Slack, ou `anotado undo {id}` num terminal fora do agente.'
  proposed: 'Propus “{text}”. Só vale depois que um responsável aprovar no Slack.'
  held: 'Ainda não foi salvo. Está guardado, e será salvo quando isto se resolver:'
  refused: 'Nada foi salvo. {why}'
  tell: 'A pessoa não vê este aviso, então repasse-o uma vez, em uma linha: {notice}'
