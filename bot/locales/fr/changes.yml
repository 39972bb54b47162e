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
