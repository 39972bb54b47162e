overview:
  title: '*{what}: {count}*'
  unmatched: Não achei nada sobre esse assunto. *{what}:*
  only_proposals: Nenhuma tarefa, gap ou dependência em aberto.
  in_home: 'Aprove ou rejeite no cartão de cada uma. Os responsáveis também as acham na aba Início do Anotado.'
  withheld: ':lock: Suspensa até um responsável confirmar; nenhum agente a recebe.'
  owner: 'Quem cuida de {id}: *{value}*.'
  no_owner: '{id} está sem dono no registro.'
  due: O prazo de {id} é *{value}*.
  no_due: '{id} está sem prazo no registro.'
  what:
    decision: Decisões em vigor
    risk: Riscos abertos
    gap: Gaps abertos
    dependency: Dependências em aberto
    handoff: Pendências
    preference: Preferências em vigor
    correction: Correções em vigor
    lesson: Lições em vigor
    rules: Regras em vigor
    entries: Entradas em vigor
    grants: O que o agente pode fazer sozinho
    limits: Quando o agente precisa consultar antes
    pending: Pendente
    closed: Já encerrados
    any: Abertos e encerrados
  none:
    grants: 'Nenhuma autorização em vigor: você não liberou nada para o agente fazer sozinho.'
    of_these: '*{what}:* nada. Outras entradas registradas: {count}.'
  none_on_subject: 'Nenhuma é sobre esse assunto. Entradas desse tipo em vigor: {count}.'
  not_quoted: 'Não mostradas, por passarem do limite ou estarem suspensas: {count}.'
  none_so: 'Nenhuma se encaixa na pergunta. Outras entradas desse tipo: {count}.'
  not_among: 'Não achei nada sobre esse assunto. {what}: {count}.'
  see_them: Ver a lista
  only_near: 'Nenhuma resposta direta. Estas são as mais próximas:'
  unread: 'Não entendi “{words}”, então a lista não foi filtrada por isso.'
filter:
  menu_owner: 'Dono…'
  menu_status: 'Status…'
  menu_due: 'Prazo…'
  menu_period: 'Período…'
  by_owner: 'Dono: {value}'
  by_not_owner: 'Dono não é: {value}'
  by_due: 'Prazo: {value}'
  by_period: 'Período: {value}'
  by_impact: 'Impacto: {value}'
  by_subject: 'Assunto: {value}'
  all: 'qualquer'
  me: 'você'
  nobody: 'ninguém'
  open: 'em aberto'
  closed: 'encerrados'
  any: 'abertos e encerrados'
  late: 'em atraso'
  not_late: 'sem atraso'
  due_soon: 'em atraso ou vencendo'
  undated: 'sem prazo'
  today: 'hoje'
  yesterday: 'ontem'
  this_week: 'esta semana'
  last_week: 'semana passada'
  next_week: 'semana que vem'
  this_month: 'este mês'
  last_month: 'mês passado'
  menu_project: 'Projeto…'
  by_project: 'Projeto: {value}'
