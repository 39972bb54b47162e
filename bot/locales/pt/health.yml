health:
  title: Saúde da memória
  fine: Nada precisa de atenção.
  file_problem: Um arquivo precisa de conserto.
  held_captures: 'Pedidos retidos até isto ser resolvido: {count}.'
  failed_requests: 'Pedidos que falharam: {count}.'
  delayed_replies: 'Respostas esperando entrega: {count}.'
  undelivered_replies: 'Respostas, cartões ou resumos não entregues: {count}.'
  never_ran: O bot ainda não rodou neste cofre. Inicie com `anotado run`.
  not_running: O bot não está rodando. Inicie com `anotado run`.
  disconnected: O bot perdeu a conexão com o Slack e está tentando de novo. Se continuar, confira a rede e o SLACK_APP_TOKEN.
  several_connections: O Slack contou {count} conexões deste app, e entrega cada evento a uma só. Pare a outra cópia do bot.
  pending_proposals: 'Propostas aguardando um responsável: {count}; a mais antiga há {days} d. Aprove ou rejeite no Slack.'
  missing_reasons: 'Correções sem motivo: {count}. O agente aprende mais se você usar “Adicionar motivo” no Slack.'
  follow_up: O arquivo de regras ou o índice está desatualizado.
  edited_block: Uma edição dentro do bloco gerado de `{path}` foi substituída. Ela está guardada em `{copy}`; escreva fora do bloco.
  drift: Os blocos de `{index}` e `{path}` divergiram. `anotado maintain` conserta.
  oversize: '`{path}` tem {lines} linhas, acima do limite de {most}. Enxugue a parte escrita à mão.'
  look_alikes: 'Pares de entradas parecidas, ambas em vigor: {count}. Escolha É a mesma, Substituir ou Manter as duas no Slack.'
  relapses_loaded: 'Recaídas nesta semana em regras que os agentes tinham carregado: {count} (carregamentos: {loads}; todas as recaídas por semana: {trend}). Reescreva-as, ou promova-as.'
  relapses_unloaded: 'Recaídas nesta semana em regras sem carregamento registrado: {count} (todas as recaídas por semana: {trend}). Veja se o agente roda `anotado context --agent NAME` ou usa o MCP.'
  no_relapses: 'Nenhuma recaída nesta semana (por semana: {trend}).'
  never_served: 'Regras sem carregamento registrado: {count}. `anotado context` e o MCP registram; ler os arquivos, não.'
  ready_to_evolve: 'Entradas repetidas o bastante para promover: {count}. Rode `anotado evolve`.'
  reviews_due: 'Entradas para revisar: {count}. Abra a aba Home do Anotado, ou digite `/memory review`.'
  review_inferred: 'Entradas que agentes escreveram ou inferiram: {count}. Elas valem?'
  review_unread: 'Entradas sem carregamento recente registrado: {count}. Ainda importam?'
  review_recurring: 'Retornos que vivem voltando: {count}. Promover a um arquivo curado, ou propor como decisão?'
  lessons_due: 'Lições táticas com {days} dias ou mais: {count}. Renove, torne permanente ou arquive cada uma no Slack; sem resposta, ela vai ao arquivo morto {grace} dias depois da pergunta no resumo.'
  lessons_expired: 'Lições levadas ao arquivo morto por falta de resposta: {count}. `anotado restore ID` traz uma de volta.'
  idle_agent: O agente {name} não deixa rastro há {days} dias. Veja se ainda roda `anotado session start` ou usa o MCP.
  idle_squad: O squad {name} está parado há {days} dias. Revise as regras dele, ou tire-o de `agents` no anotado.yml.
  broken_tool: A ferramenta {name} não pode rodar.
  missed_maintenance: A manutenção rodou pela última vez há {days} dias. Rode `anotado maintain`.
  never_maintained: 'A manutenção nunca rodou aqui; sessões à espera do arquivo morto: {count}. Rode `anotado maintain`.'
  maintenance_failed: Um passo da última manutenção falhou; rode `anotado maintain` depois do conserto.
  not_searched: Um arquivo ficou fora da busca.
  edited_report: Um relatório novo substituiu `{path}`, que tinha texto não escrito aqui pelo Anotado. Esse texto ficou em `{copy}`.
  conflict_copy: '`{copy}` parece uma cópia de conflito de `{path}`, feita por um programa de sincronização. Entradas que só estão nela, e por isso não valem: {count}. Passe as que quiser para `{path}` e apague a cópia.'
