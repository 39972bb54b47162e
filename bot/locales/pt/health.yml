health:
  title: Saúde da memória
  fine: Nada precisa de atenção.
  file_problem: Um arquivo precisa de conserto.
  state_problem: O estado do próprio Anotado precisa de conserto.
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
