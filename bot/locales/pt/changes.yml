change:
  text: Texto
  status: Status
  done: Feita
  date: Data
  until: Vale até
  ticked: sim
  unticked: não
  empty: (vazio)
  no_end: (sem fim)
  unknown_end: '(a informar)'
  starts: 'Vale a partir de'
  agent: 'Agente'
  project: 'Projeto'
  person: 'Pessoa'
  all: '(todos)'
  at_once: '(já)'
