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
  starts: 'Holds from'
  agent: 'Agent'
  project: 'Project'
  person: 'Person'
  all: '(all)'
  at_once: '(at once)'
