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
