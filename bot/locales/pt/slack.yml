date_format: '%d/%m/%Y'
left_out:
  one: … e mais 1 item, que não coube aqui.
  other: … e mais {count} itens, que não couberam aqui.
age:
  today: hoje
  days:
    one: há 1 dia
    other: há {count} dias
by:
  agent: agente {name}
  terminal: linha de comando
  system: manutenção do Anotado
kind:
  lesson: Lição
  correction: Correção
  preference: Preferência
  escalation: Escalonamento
  handoff: Pendência
  tone: Tom de voz
  calibration: Calibração
  agent-decision: Decisão do agente
  decision: Decisão
  risk: Risco
  gap: Gap
  dependency: Dependência
  rule: Regra
entry:
  line: '*{kind}* · {text}'
  line_marked_wrong: '*{kind}* · “{text}” foi marcado como errado, ainda sem motivo [gap]'
  strategic: 🔒 permanente
  tactical: ⏳ tática
  grant: 🔓 concede autonomia
  agent: só para {name}
  inferred: inferido
  times: dito {count} vezes
  source: ver no Slack
  about: 'Sobre: “{text}”'
  no_reason: _Marcado como errado, ainda sem motivo_ [gap]
receipt:
  saved: ':white_check_mark: *Anotado* · {kind} em `{path}`'
  updated: ':white_check_mark: *Atualizado* · {kind} em `{path}`'
  undone: ':leftwards_arrow_with_hook: *Desfeito* · saiu de `{path}` e fica no histórico'
  proposed: ':hourglass_flowing_sand: *Proposta enviada* · `{path}` só muda quando um responsável aprovar'
  withdrawn: ':leftwards_arrow_with_hook: Proposta retirada.'
  dismissed: Tudo bem, fica como está.
  whole: o texto inteiro está no arquivo
  masked: ':lock: Mascarei um segredo antes de guardar. Ele continua na mensagem do Slack: vale trocá-lo.'
  failed: ':warning: *Nada foi salvo.* {why}'
  held: ':warning: *Ainda não foi salvo.* {why} Guardei o seu pedido, e ele entra sozinho depois do conserto.'
  broke: ':warning: *Não consegui terminar,* e pode ser que nada tenha sido salvo: confira com `/memory list`. {why}'
  not_understood: 'Nada foi salvo: não vi aí um pedido. Tente `/memory salva como lição: …`, ou `/memory help`.'
  repeated: ':repeat: *Já estava anotado* · {kind} em `{path}`'
  unrepeated: ':leftwards_arrow_with_hook: *Desfeito* · a repetição não conta mais, e a entrada segue em `{path}`'
  replaced: ':white_check_mark: *Substituída* · vale a nova; a de baixo saiu de `{path}` e fica no histórico'
  merged: ':white_check_mark: *É a mesma coisa* · vale a anterior; a de baixo saiu de `{path}`'
  archived: ':white_check_mark: *Arquivada* · foi de `{path}` para o arquivo morto'
  kept: ':white_check_mark: *Mantida* · {kind} em `{path}`'
  kept_both: ':white_check_mark: As duas seguem em vigor.'
  promoted: ':white_check_mark: *Promovida* para `{path}`'
  stays: ':information_source: *Tirar a reação não mudou nada.* {why}'
  done: ':white_check_mark: Feito.'
question:
  which_kind: '*Guardo isso como o quê?*'
  grant: '*Isso parece dar autonomia ao agente.* Para valer como autorização, escolha Escalonamento.'
  edited: ':pencil2: *A mensagem que virou esta entrada de `{path}` foi editada.*'
  now_says: 'Agora ela diz:'
  deleted: ':wastebasket: *A mensagem que virou esta entrada de `{path}` foi apagada.*'
  alike: ':eyes: *Isso se parece com algo já registrado.* As duas valem até você escolher.'
  newer: '*Nova*'
  earlier: '*Anterior* · {kind} `{id}` em `{path}`'
  which_message: '*De qual mensagem você está falando?* Ainda não salvei nada. Se for outra, reaja a ela ou encaminhe para mim.'
  written_by: '— {name}'
  picked: Certo, essa.
card:
  entry: ':scales: *Proposta* · {kind} em `{path}`'
  removal: ':scales: *Proposta* · tirar {id} de `{path}`'
  purge: ':scales: *Proposta* · apagar {id} de `{path}` e do histórico'
  as_written: 'Como fica no arquivo:'
  proposed_by: Proposta por {name}
  edited_by: editada por {name}
  written: ':white_check_mark: *Aprovada* por {name} e gravada como {id}'
  approved: ':white_check_mark: *Aprovada* por {name}'
  rejected: ':x: *Rejeitada* por {name}. Nada foi gravado.'
  withdrawn: ':leftwards_arrow_with_hook: *Retirada* por {name}. Nada foi gravado.'
  confirm_undo: A entrada sai de {path} e fica no histórico.
  promotion: ':scales: *Proposta* · promover para `{path}`'
  twin: ':repeat: `{path}` já diz isso, em `{id}`. Aprovar só conta mais uma vez.'
  alike: ':eyes: Parece com `{id}` (`{path}`).'
  command: ':scales: *Proposta* · deixar os agentes rodarem este comando de shell como a ferramenta `{name}`'
  script: ':scales: *Proposta* · deixar os agentes rodarem `{path}`, mostrado aqui inteiro, como a ferramenta `{name}`'
  for_squad: squad {squad}
  may_grant: '🔓 pode dar mais autonomia a um agente'
  moves: Até a aprovação, o texto continua valendo como `{id}`.
button:
  approve: Aprovar
  edit: Editar
  reject: Rejeitar
  undo: Desfazer
  reason: Adicionar motivo
  make_permanent: Tornar permanente
  show_card: Ver proposta inteira
  dismiss: Não salvar
  keep: Manter
  as_other: Outro tipo…
  edit_update: Atualizar a entrada
  undo_remove: Remover a entrada
  change_kind: Mudar o tipo…
  same: É a mesma
  replace: Substituir a anterior
  keep_both: Manter as duas
  promote: Promover
  propose_decision: Propor como decisão
  archive: Arquivar
  renew: Renovar
  share: Levar à equipe
  home_previous: ← Anterior
  home_next: Próxima →
  pick_message: Esta
form:
  save: Salvar
  cancel: Cancelar
  new_lesson: O que ficou de aprendizado?
  new_decision: O que foi decidido?
  span: Por quanto tempo vale?
  needs_approval: Só entra no registro depois que um responsável aprovar.
  message_title: Salvar na memória
  kind: Guardar como
  own_words: Nas suas palavras
  own_words_hint: Em branco, fica a própria mensagem. Numa correção, diga o que é o certo.
  text: Texto
  reason: O que é o certo, ou por que está errado?
  edit_is_no_approval: 'Editar não aprova: o cartão volta com o texto novo.'
digest:
  title: Memória · {day}
  private_title: Memória · {day} · só para você
  quiet: ':white_check_mark: Memória em {day}: nada novo, nada pendente, nada errado.'
  captured:
    one: '*1 entrada nova*'
    other: '*{count} entradas novas*'
  pending:
    one: '*1 proposta aguarda aprovação*'
    other: '*{count} propostas aguardam aprovação*'
  withheld:
    one: ':lock: 1 item privado foi por DM aos responsáveis.'
    other: ':lock: {count} itens privados foram por DM aos responsáveis.'
  all_decided: '*Todas estas propostas já foram decididas*'
list:
  empty: Nada registrado ainda.
  title:
    one: '*1 entrada em vigor*'
    other: '*{count} entradas em vigor,* das mais novas para as mais antigas'
subcommand:
  help: ajuda
  list: lista listar
  undo: desfaz desfazer
  why: porque origem
  health: saude
  review: revisao revisar
  report: relatorio
help:
  title: Como usar o Anotado
  save: |-
    *Para salvar*
    • `/lesson texto` guarda uma lição; `/decision texto` propõe uma decisão.
    • Por DM, me mencionando ou na thread de um agente: _salva como lição: …_, _não era isso, …_, _prefiro …_, _me consulta antes de …_
    • Da sua DM com um agente: *encaminhe* a mensagem dele para mim, com _salva isso como lição_ ou _tá errado, …_
    • Em qualquer mensagem: menu ⋮ → _Save to memory_.
  react: |-
    *Com uma reação* (tire-a para desfazer)
    {emoji}
  look: |-
    *Para consultar* (só responsáveis)
    Pergunte: _como prefiro ser avisado sobre risco novo?_
    `/memory list [tipo]` · `/memory why ID` · `/memory undo [ID]` · `/memory review` · `/memory report NAME` · `/memory health`
  limits: Decisões, riscos, gaps e dependências só entram com o clique de um responsável. Eu não enxergo a sua DM com outro app, e os comandos não funcionam em threads nem no painel de um agente; lá, encaminhe a mensagem ou use o atalho.
answer:
  title: '*Isto é o que está registrado*'
  nothing: Nada registrado sobre isso.
  nothing_shared: Nada registrado sobre isso nos registros do projeto. Só responsáveis consultam a memória privada.
review:
  all: Revisão
  weekly: Revisão da semana
  monthly: Revisão do mês
  quarterly: Revisão do trimestre
  done: ':white_check_mark: Nada mais para revisar.'
home:
  desk: Visão geral
  pending: Aprovações
  reviews: Revisões
  relapses: Recaídas
  recent: Recentes
  search: Resultados
  search_label: Buscar na memória
  search_hint: Digite e tecle Enter
  see_all: Ver as {count}
  page: Página {page} de {pages} · {count} no total
  empty: Nada por aqui.
  yours: Suas propostas, aguardando um responsável
  choose_again: Escolha uma aba para ver a lista como está agora.
report:
  written: '*O relatório está em* `{path}`'
outcome:
  kept: ':white_check_mark: *Mantida* por {name}'
  edited: ':white_check_mark: *Alterada* por {name}'
  promoted: ':white_check_mark: *Promovida* por {name}'
  archived: ':white_check_mark: *Arquivada* por {name}'
  merged: ':white_check_mark: *Contada como repetição* por {name}'
  replaced: ':white_check_mark: *Substituída* por {name}'
  undone: ':leftwards_arrow_with_hook: *Desfeita* por {name}'
