change:
  text: Text
  status: Status
  done: Done
  date: Date
  until: Holds until
  ticked: yes
  unticked: no
  empty: (empty)
  no_end: (no end)
  unknown_end: '(to be given)'
