health:
  title: Saúde da memória
  fine: Nada precisa de atenção.
  file_problem: Um arquivo precisa de conserto.
  held_captures: 'Pedidos retidos até isto ser resolvido: {count}.'
  failed_requests: 'Pedidos que falharam: {count}.'
  delayed_replies: 'Respostas esperando entrega: {count}.'
  undelivered_replies: 'Respostas, cartões ou resumos não entregues: {count}.'
  never_ran: O bot ainda não rodou neste cofre.
  not_running: O bot não está rodando.
  disconnected: O bot perdeu a conexão com o Slack e está tentando de novo.
  several_connections: O Slack contou {count} conexões deste app, e entrega cada evento a uma só. Pare a outra cópia do bot.
  pending_proposals: 'Propostas aguardando um responsável: {count}, a mais antiga desde {since}.'
  missing_reasons: 'Correções sem motivo: {count}. O agente aprende mais com ele.'
  follow_up: O arquivo de regras ou o índice está desatualizado.
  edited_block: Uma edição dentro do bloco gerado de `{path}` foi substituída. Ela está guardada em `{copy}`; escreva fora do bloco.
  drift: Os blocos de `{index}` e `{path}` divergiram.
  oversize: '`{path}` tem {lines} linhas, acima do limite de {most}. Enxugue a parte escrita à mão.'
  look_alikes: 'Pares de entradas parecidas, ambas em vigor: {count}.'
  relapses_loaded: 'Regras que você precisou repetir nesta semana, mesmo com o agente as tendo carregado: {count}. Reescreva, promova ou mantenha como está.'
  relapses_unloaded: 'Regras que você precisou repetir nesta semana, e que o agente talvez nem tenha visto: {count}.'
  no_relapses: 'Nenhuma regra precisou ser repetida nesta semana. Recaídas nas três anteriores: {earlier}.'
  never_served: 'Regras sem carregamento registrado: {count}.'
  ready_to_evolve: 'Entradas repetidas o bastante para promover: {count}.'
  reviews_due: 'Entradas para revisar: {count}. Abra a aba Início do Anotado, ou digite `/memory revisar`.'
  review_inferred: 'Entradas que agentes escreveram ou inferiram: {count}. Elas valem?'
  review_unread: 'Entradas sem carregamento recente registrado: {count}. Ainda importam?'
  review_recurring: 'Retornos que vivem voltando: {count}. Promover a um arquivo curado, ou propor como decisão?'
  lessons_due: 'Lições táticas com {days} dias ou mais: {count}. Renove, torne permanente ou arquive cada uma no Slack; sem resposta, ela vai ao arquivo morto {grace} dias depois da pergunta no resumo.'
  lessons_expired: 'Lições levadas ao arquivo morto por falta de resposta: {count}.'
  idle_agent: O agente {name} não deixa rastro há {days} dias.
  idle_squad: O squad {name} está parado há {days} dias.
  broken_tool: A ferramenta {name} não pode rodar.
  missed_maintenance: A manutenção rodou pela última vez há {days} dias.
  never_maintained: 'A manutenção nunca rodou aqui; sessões à espera do arquivo morto: {count}.'
  maintenance_failed: Um passo da última manutenção falhou.
  not_searched: Um arquivo ficou fora da busca.
  edited_report: Um relatório novo substituiu `{path}`, que tinha texto não escrito aqui pelo Anotado. Esse texto ficou em `{copy}`.
  conflict_copy: '`{copy}` parece uma cópia de conflito de `{path}`, feita por um programa de sincronização. Entradas que só estão nela, e por isso não valem: {count}. Passe as que quiser para `{path}` e apague a cópia.'
  overdue: 'Em atraso nos registros: {count}.'
  due_soon: 'Vencendo nos próximos {days} dias: {count}.'
  rules_ended: 'Regras que chegaram à data final, e que os agentes não recebem mais: {count}.'
  contested_grants: 'Autorizações suspensas, porque um limite posterior pode contradizê-las: {count}.'
  lapsed_grants: 'Autorizações suspensas, porque o texto delas diz que já terminaram: {count}.'
  reader_gave_way: 'Pedidos atendidos sem o modelo em {day}: {count}.'
  slips: 'Regras fiscalizadas que alguma resposta ou ação quebrou nesta semana: {count}.'
  checks_lapsed: 'Regras que deixaram de ser conferidas, porque foram editadas: {count}.'
  undated_grants: 'Autorizações suspensas até um responsável informar o último dia: {count}.'
  people_in_git: 'O git acompanha `{path}`, que é de notas sobre pessoas. O Anotado não faz commit de mudanças nele, e guarda as notas novas fora dele.'
  calls_waiting: 'Ações que esperam um responsável, num cartão na DM dele: {count}.'
in_slack:
  operator: Avise quem cuida do Anotado para você.
  never_ran: Avise quem cuida do Anotado para você.
  not_running: Avise quem cuida do Anotado para você.
  disconnected: Avise quem cuida do Anotado para você.
  pending_proposals: Elas estão na aba Início do Anotado.
  drift: A próxima manutenção diária conserta.
  relapses_unloaded: Peça a quem configurou o agente para conferir se ele carrega a memória.
  never_served: Peça a quem configurou o agente para conferir se ele carrega a memória.
  ready_to_evolve: '`/memory saúde` mostra cada uma.'
  idle_agent: Peça a quem configurou o agente para conferir se ele carrega a memória.
  idle_squad: Avise quem cuida do Anotado para você.
  missed_maintenance: Avise quem cuida do Anotado para você.
  never_maintained: Avise quem cuida do Anotado para você.
  sync_delayed: Avise quem cuida do Anotado para você.
  overdue: Feche, ou edite o prazo.
  rules_ended: Para prorrogar, edite a data.
  slips: A aba Início do Anotado mostra cada uma, em Conferências.
  checks_lapsed: Fiscalize de novo ou desligue cada uma na aba Início do Anotado.
  guessed_in_chat: 'A aba Início do Anotado lista todas, em Revisões.'
  people_in_git: 'Avise quem cuida do Anotado para você.'
in_a_terminal:
  never_ran: Inicie com `anotado run`.
  not_running: Inicie com `anotado run`.
  disconnected: Se continuar, confira a rede e o SLACK_APP_TOKEN.
  pending_proposals: Aprove ou rejeite no Slack.
  missing_reasons: Use “Adicionar motivo” no Slack.
  drift: Rode `anotado maintain`.
  look_alikes: Escolha É a mesma, Substituir ou Manter as duas no Slack.
  relapses_unloaded: Conecte-o com `anotado connect`, ou veja se ele roda `anotado context --agent NAME`.
  never_served: 'Um cliente conectado, `anotado context` e o MCP registram; ler os arquivos, não.'
  ready_to_evolve: Rode `anotado evolve`.
  lessons_expired: '`anotado restore ID` traz uma de volta.'
  idle_agent: Confira a conexão com `anotado doctor`, ou se ainda roda `anotado session start`.
  idle_squad: Revise as regras dele, ou tire-o de `agents` no anotado.yml.
  missed_maintenance: Rode `anotado maintain`.
  never_maintained: Rode `anotado maintain`.
  maintenance_failed: Rode `anotado maintain` depois do conserto.
  sync_delayed: Rode `anotado sync` depois de resolver.
  overdue: Feche, ou mude o prazo, com `anotado update`.
  contested_grants: Um responsável resolve cada uma no Slack.
  lapsed_grants: Um responsável resolve cada uma no Slack.
  slips: A aba Início do Anotado, no Slack, tem as contagens e os links.
  checks_lapsed: Rode `anotado enforce ID`, ou com `--off`.
  undated_grants: 'Um responsável resolve cada uma no Slack.'
  guessed_in_chat: 'Digite `/memory review` no Slack.'
  people_in_git: 'Na máquina do bot, rode `git rm --cached "{path}"` e faça commit: o arquivo fica lá, e os commits anteriores mantêm sua cópia. Para compartilhar essas notas, ponha `people: true` em `git` no anotado.yml.'
