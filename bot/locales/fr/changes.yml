change:
  text: Texte
  status: Statut
  done: Faite
  date: Date
  until: Valable jusqu'au
  ticked: oui
  unticked: non
  empty: (vide)
  no_end: (sans fin)
  unknown_end: '(à préciser)'
  starts: 'Valable à partir du'
  agent: 'Agent'
  project: 'Projet'
  person: 'Personne'
  all: '(tous)'
  at_once: '(tout de suite)'
