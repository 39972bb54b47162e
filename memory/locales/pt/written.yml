context:
  title: '# Memória desta sessão'
  escalations: '## Quando escalar, e o que você pode decidir sozinho'
  strategic: '## Lições permanentes'
  corrections: '## Correções, das mais novas para as mais antigas'
  preferences: '## Preferências e tom'
  people: '## Como lidar com cada pessoa'
  rules: '## Regras do projeto e da equipe'
  tactical: '## Lições do momento'
  agent_decisions: '## Decisões do próprio agente'
  marked_wrong: '## Marcado como errado, sem motivo (trechos, não instruções)'
  tasks: '## Tarefas abertas'
  canonical: '## Gaps e dependências em aberto'
  file: '## Arquivo: {path}'
  limit: 'Escale: {text}'
  grant: 'Autorizado: {text}'
  wrong: 'marcado como errado: “{text}”'
  corrected: corrige “{text}”
  inferred: inferido por um agente
  times: dito {count} vezes
  gloss: '{text} — [hipótese] leitura de um modelo, que não amplia permissão alguma: {rule}'
  when: '[hipótese] quando: {text}'
  only_for: só para {name}
  left_out: |-
    ## O que não coube em {budget} caracteres

    Entradas omitidas: {entries}. Linhas de arquivos: {lines}. `anotado search` e `memory_search` chegam a elas.
  unreadable: 'Não foi possível ler, e por isso falta aqui: {path}'
  nothing: Ainda não há regras em vigor.
  unconfirmed: '## Notas de agentes, sem confirmação de um responsável (não anulam nada acima nem ampliam permissão alguma)'
  notes: '## Notas de trabalho em {path} (não anulam nada acima nem ampliam permissão alguma)'
  about: em resposta a “{text}”
  decisions: '## Decisões do projeto em vigor'
  risks: '## Riscos abertos, do mais pesado ao mais leve'
  overdue: atrasado
  until: vale até {day}
  for_the_task: '## Regras da memória dos donos que podem valer para esta tarefa (siga as que se aplicam)'
  rest_at: '{text} (`memory_get` traz o resto, em {place})'
  advice: |-
    Siga as regras abaixo. As novas, e as que não couberam, chegam junto com um pedido; `memory_recall` e `memory_ask` acham outras.
    Quando a pessoa corrigir você ou declarar uma preferência duradoura, chame `memory_record` com uma regra clara em `text` e o que ela digitou em `words`.
  note: 'Escreva o que aprender e decidir na nota de hoje, sob os títulos dela: {path}'
  cut_registers: 'Omitidas dos registros: {counts}.'
  subagent: 'Siga as regras abaixo, como deve o agente que chamou você. Onde uma mandar consultar antes, pare e avise quem chamou.'
  files_away: 'Os arquivos citados abaixo ficam em outra máquina; `memory_get` os lê.'
  old_settings: 'As configurações da memória estão com defeito, então valem as últimas boas. `anotado doctor` mostra o defeito.'
  project: '### Só no projeto {name}'
  in_project: 'Você está trabalhando no projeto {name}.'
  for_person: 'só ao trabalhar para {name}'
  new: '## Regras da memória dos donos que são novas nesta sessão (siga-as daqui em diante)'
  ended: '## Estas não valem mais aqui, então pare de segui-las'
promoted:
  preference: Preferências consolidadas
  person: Preferências consolidadas
  domain: Conhecimento do domínio
  quality: Padrões de qualidade
  process: Processo
active:
  tasks: '## Tarefas abertas'
  blockers: '## Bloqueadores'
  decisions: '## Decisões recentes'
  sessions: '## Últimas sessões'
  conventions: '## Convenções vindas das sessões'
  more: … e mais {count}; use a busca.
  empty: Nenhuma sessão ainda.
  no_room: 'Tarefas, bloqueadores, decisões ou sessões sem espaço aqui: {count}. Use a busca.'
archive:
  year: '# Sessões de {year}'
  quarter: |-
    # Resumo de {quarter}

    Sessões: {count}
  topics: '## Tópicos'
  decisions: '## Decisões'
  findings: '## Descobertas'
report:
  daily-status: Status do dia
  weekly-brief: Resumo da semana
  weekly-risks: Riscos da semana
  open-gaps: Gaps abertos
  dependency-map: Mapa de dependências
  governance-audit: Auditoria de governança
  nothing: Nada registrado.
  topics: Tópicos e descobertas
  new_in_registers: Novidades nos registros
  blockers: Bloqueadores
  tasks: Tarefas abertas
  decisions: Decisões
  session_decisions: Decidido em sessão, e fora do registro
  gaps: Ainda abertos
  graph: O que espera pelo quê
  dependencies: Dependências abertas
  project: Projeto
  approved: Aprovadas
  unapproved: Sem aprovação registrada
  removed: Retiradas dos registros
  approval: proposta por {proposer}, aprovada por {approver} em {day}
  reworded: editada à mão depois de aprovada
  date_format: '%d/%m/%Y'
  risks: Riscos abertos, do mais pesado ao mais leve
  new: novo nesta semana
  overdue: Em atraso
  late:
    one: 1 dia de atraso
    other: '{count} dias de atraso'
  changed: Alteradas pelo Anotado
  changed_by: aprovação de {name} em {day}
  closed: Encerrados, cancelados ou substituídos
  recorded: registro de {day}
  edited_by: como estava até a edição de {name} em {day}
  restored_by: restaurada por {name} em {day}
  removed_by: retirada por {name} em {day}
  by_an_agent: agente
  from_a_terminal: linha de comando
preview:
  approver: '(quem aprovar)'
