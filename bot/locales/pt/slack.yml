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
  line_marked_wrong: '*{kind}* · “{text}” foi marcado como errado, ainda sem motivo'
  strategic: 🔒 permanente
  tactical: ⏳ tática
  grant: 🔓 concede autonomia
  agent: só para {name}
  inferred: inferido
  times: dito {count} vezes
  source: ver no Slack
  about: 'Sobre: “{text}”'
  no_reason: _Marcado como errado, ainda sem motivo_
  until: 📅 vale até {day}
  ended: 📅 valeu até {day}
  late:
    one: ':warning: *1 dia de atraso*'
    other: ':warning: *{count} dias de atraso*'
  due_today: '*vence hoje*'
  gloss: '💡 Regra, na leitura do modelo [hipótese]: “{text}”'
  no_end: '📅 sem data para acabar'
  end_unknown: '⏸️ suspensa até um responsável informar o último dia'
  starts: '📅 a partir de {day}'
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
  refused: ':information_source: {why}'
  unchanged: ':warning: *Nada mudou.* {why}'
  revoked: ':white_check_mark: *Retirada* · os agentes não recebem mais isto; fica no arquivo morto'
  ticked: ':white_check_mark: *Concluída* · marcada como feita em `{path}`'
  reverted: ':leftwards_arrow_with_hook: *Desfeito* · voltou a ser como era'
  restored: ':white_check_mark: *Restaurada* · {kind} em `{path}`'
  replaces: Substitui `{id}`, que volta se você desfizer.
  passed_on: ':hourglass_flowing_sand: Passei o seu pedido aos responsáveis. Nada muda até um deles concordar.'
  this_time: 'Desta vez você disse assim. Vale a redação de cima, a menos que você prefira esta:'
  reason_added: ':white_check_mark: *Motivo anotado* · {kind} em `{path}`'
  enforced: ':white_check_mark: *Fiscalizada* · {kind} em `{path}`'
  unenforced: ':white_check_mark: *Sem conferência* · {kind} em `{path}`, ainda em vigor'
  no_end: 'Vale sem data para acabar. Se for só por um tempo, escolha o último dia.'
  waiting: ':hourglass_flowing_sand: *Já estava proposto* · a mesma mudança em `{path}` aguarda um responsável'
  refiled: ':white_check_mark: *Mudou de tipo* · saiu de `{path}`'
  other_words: 'O texto foi alterado em outro lugar, por isso não aparece aqui.'
  still_proposed: ':leftwards_arrow_with_hook: Seu pedido foi retirado. Outra pessoa propôs o mesmo, então o cartão continua.'
  minutes: ':white_check_mark: Linhas aproveitadas da ata: {count}. Cada uma recebe o seu recibo ou cartão.'
  card_changed: ':pencil2: Alterei o cartão. Ele continua aguardando aprovação.'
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
  which_entry: '*De qual você está falando?* Ainda não mudei nada.'
  no_such_entry: '*Não achei nenhuma com essas palavras,* então nada mudou. É uma destas?'
  contested: ':lock: *Este limite pode contradizer uma autorização.* Os agentes não recebem a autorização até você escolher.'
  limit: '*O limite*'
  held_grant: '*A autorização, suspensa*'
  member_withdraws: '*{name} pede para encerrar uma entrada, e não sei dizer qual.* Se você concordar, peça para mim com as suas palavras.'
  related: ':eyes: *Isso tem a ver com uma regra que já existe?* Ainda não salvei nada.'
  which_rule: ':eyes: *Parece que você já disse isso antes. Foi uma destas?* Ainda não salvei nada.'
  which_rule_saved: ':eyes: *Parece que você já disse isso antes. Foi uma destas?* Se foi, conto como recaída.'
  in_force: '*Em vigor* · {kind} `{id}`'
  no_request: '*Nada foi salvo:* não tenho certeza do que você quer.'
  no_answer: Nada registrado sobre isso, e *nada foi salvo.* Se era para guardar, escolha como.
  one_off: '*Nada foi salvo:* parece valer só para agora. Se é uma regra, escolha como guardar.'
  your_message: sua mensagem
  enough: Já fiz {count} perguntas que não serviram, então paro de perguntar nas conversas com agentes por um dia. Para guardar algo, reaja à mensagem ou diga _salva como lição_.
  undo_this: '*É para desfazer isto?* Ainda não desfiz nada. Foi a última coisa que você salvou ou mudou:'
  last_day: '*Até quando isso vale?* Pode ser só por um tempo, e não tenho certeza da data. Nenhum agente recebe até você escolher abaixo.'
  about_the_last: '*É sobre a última entrada?* Nada foi salvo nem alterado.'
  last_saved: 'Você acabou de salvar isto:'
  near: 'Pode ser sobre uma destas:'
  not_whole: '*Confira no formulário.* Pode haver aí mais do que o texto da entrada, então ainda não salvei nada.'
  no_words: '*O que é para guardar?* Não sei a que texto você se refere, então ainda não salvei nada.'
  minutes: '*Estas {count} linhas podem ser várias entradas.* Nada é salvo até você escolher o que é cada uma.'
  unread: '*Fiquei em dúvida com “{words}”,* então nada mudou. O formulário já vem com o que entendi.'
  reason: ':pencil2: *É esse o motivo da sua correção?*'
card:
  entry: ':scales: *Proposta* · {kind} em `{path}`'
  removal: ':scales: *Proposta* · tirar {id} de `{path}`'
  purge: ':scales: *Proposta* · apagar {id} de `{path}` e do histórico'
  as_written: 'Como fica no arquivo, com o próximo número livre:'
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
  change: ':scales: *Proposta* · alterar {id} em `{path}`'
  close: ':scales: *Proposta* · fechar {id}, que continua em `{path}`'
  reopen: ':scales: *Proposta* · reabrir {id} em `{path}`'
  revoke: ':scales: *Proposta* · retirar a regra {id} de `{path}`'
  own_rule_change: ':scales: *Proposta* · alterar ou retirar uma regra'
  replaces_row: '*Substitui {id},* que continua em `{path}`, marcada como substituída:'
  replaces_rule: '*Substitui {id},* que sai de `{path}` e fica no histórico:'
  gap: '[gap] marca um campo que ninguém preencheu. Use Editar para preencher.'
  revert: Desfazer a alteração
  confirm_revert: '{id} volta a ser como era antes.'
  reworded: A redação é de um modelo, a partir das várias vezes em que isso foi dito. As suas palavras continuam na entrada de origem.
  yours_rejected: ':x: *{name} rejeitou a sua proposta.* Nada foi gravado.'
  yours_approved: ':white_check_mark: *{name} aprovou a sua proposta.*'
  no_reader: ':warning: *Sua proposta foi retirada.* Uma nota sobre alguém nunca é mostrada a essa pessoa, e ela pode ser qualquer dos responsáveis que aprovariam. Se for sobre outra pessoa, diga de novo e mencione-a com @.'
  private_now: ':lock: Esta proposta mudou e agora cita um texto privado, então foi por DM aos responsáveis.'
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
  close: Fechar
  tick: Marcar como feita
  reopen: Reabrir
  withdraw: Retirar
  restore: Restaurar
  undo_change: Desfazer
  pick_entry: Esta
  none_of_these: Nenhuma destas
  end_grant: Retirar a autorização
  previous: ← Anteriores
  next: Próximas →
  use_wording: Usar esta redação
  different: 'É outra: salvar também'
  enforce: Fiscalizar
  stop_checking: Desligar
  read_for_a_check: Perguntar ao modelo
  set_check: Fiscalizar…
  change_check: Mudar a conferência…
  not_a_slip: Não foi deslize
  last_day: 'Último dia…'
  no_end: 'Não tem fim'
  see_rest: 'Ver o restante'
  use_reason: 'Usar como motivo'
  not_the_reason: 'Não é'
  open_form: 'Abrir formulário'
  new_entry: 'Nova entrada…'
  open_minutes: 'Escolher linha por linha'
  type_it: 'Escrever o texto'
  leave_it: 'Deixar como está'
  make_it: 'Mudar para {kind}'
  save_as: 'Salvar o que escrevi como {kind}'
  change_scope: 'Para quem vale'
  widen: 'Passar para todos os agentes'
  leave: 'Deixar como está'
  accept: 'Guardar'
  accept_instead: 'Substituir essa regra'
  edit_suggestion: 'Editar'
  dismiss_suggestion: 'Descartar'
  undo_suggestion: 'Desfazer'
  keep_all: 'Guardar todas estas'
  more_suggestions: 'Mais'
  send_history: 'Pode enviar'
  send_nothing: 'Não enviar'
  enforce_quoted: 'Fiscalizar…'
  approve_call: 'Aprovar'
  reject_call: 'Rejeitar'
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
  edit_is_no_approval: 'Editar não aprova: o cartão volta com as suas mudanças.'
  replaces: Entra no lugar de
  due_hint: Por exemplo 15/12, sexta ou fim do mês.
  until_hint: O último dia, como 15/01 ou sexta. Em branco, a regra não tem fim.
  minutes_title: 'Ata'
  line: 'Linha {number}'
  leave_out: 'Deixar de fora'
  starts_hint: 'Deixe vazio para uma regra que já vale.'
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
  range: '{first} a {last} de {count}'
subcommand:
  help: ajuda
  list: lista listar
  undo: desfaz desfazer
  why: porque origem
  health: saude
  review: revisao revisar
  report: relatorio
  learn: 'aprender aprende aprenda'
  suggestions: 'sugestoes'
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
    *Para consultar*
    Pergunte: _quais riscos estão abertos?_ · _o que está atrasado?_ · _quem é o dono do R-003?_ · _como prefiro ser avisado sobre risco novo?_
    Para responsáveis: `/memory lista [tipo]` · `/memory origem ID` · `/memory desfazer [ID]` · `/memory revisar` · `/memory relatório` · `/memory saúde`
    Para tirar regras do que você já disse aos agentes: `/memory aprender [#canal]` · `/memory sugestões`
  limits: Decisões, riscos, gaps e dependências só entram com o clique de um responsável. Eu não enxergo a sua DM com outro app, e os comandos não funcionam em threads nem no painel de um agente; lá, encaminhe a mensagem ou use o atalho.
  change: |-
    *Para mudar*
    _fecha o R-002_ · _muda o prazo do G-001 para 15/12_ · _DEP-001 entregue_ · _…, substitui a D-003_ · _esquece a regra do dólar_
    Uma regra com _até sexta_ termina sozinha.
  hint: Diga _ajuda_ para ver o que eu faço.
  greeting: Oi! Eu guardo o que o seu agente não pode esquecer. Diga algo como _prefiro respostas curtas_, ou _ajuda_.
  nod: ':slightly_smiling_face: Qualquer coisa, é só chamar.'
answer:
  title: '*Isto é o que está registrado*'
  nothing: Nada registrado sobre isso.
  nothing_shared: Nada registrado sobre isso nos registros do projeto. Só responsáveis consultam a memória privada.
  near: '*Não achei uma resposta direta.* Estas são as mais próximas:'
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
  deadlines: Prazos
  checks: Conferências
report:
  written: O relatório completo está em `{path}`
  which: '*Qual relatório?*'
  unknown: Não existe o relatório “{name}”. *É um destes?*
  name:
    daily-status: Status do dia
    weekly-brief: Resumo da semana
    weekly-risks: Riscos
    open-gaps: Gaps
    dependency-map: Dependências
    governance-audit: Auditoria
outcome:
  kept: ':white_check_mark: *Mantida* por {name}'
  edited: ':white_check_mark: *Alterada* por {name}'
  promoted: ':white_check_mark: *Promovida* por {name}'
  archived: ':white_check_mark: *Arquivada* por {name}'
  merged: ':white_check_mark: *Contada como repetição* por {name}'
  replaced: ':white_check_mark: *Substituída* por {name}'
  undone: ':leftwards_arrow_with_hook: *Desfeita* por {name}'
  updated: ':white_check_mark: *Alterada* por {name}'
  revoked: ':white_check_mark: *Retirada* por {name}'
  enforced: ':white_check_mark: *Fiscalizada* por {name}'
  unenforced: ':white_check_mark: *Conferência desligada* por {name}'
  deleted: ':wastebasket: *Não está mais no arquivo*'
  by_hand: ':pencil2: *Alterada à mão no arquivo*'
  awaited: ':hourglass_flowing_sand: *Uma mudança nela aguarda aprovação*'
menu:
  edit: Editar…
  close: Fechar…
  reopen: Reabrir…
  withdraw: Retirar…
  pick_entry: Outra…
rest:
  see: 'Ver o restante ({count})'
  title: 'Também aguardando'
