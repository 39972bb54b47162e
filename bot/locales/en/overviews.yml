overview:
  title: '*{what}: {count}*'
  unmatched: I found none on that subject. *{what}:*
  only_proposals: No task, gap or dependency is open.
  in_home: 'Approve or reject each on its card. Owners also find them in Anotado''s Home tab.'
  withheld: ':lock: On hold until an owner confirms it, so no agent is served it.'
  owner: The owner of {id} is *{value}*.
  no_owner: '{id} has no owner on record.'
  due: '{id} is due on *{value}*.'
  no_due: '{id} has no due date on record.'
  what:
    decision: Decisions in force
    risk: Open risks
    gap: Open gaps
    dependency: Open dependencies
    handoff: Open tasks
    preference: Preferences in force
    correction: Corrections in force
    lesson: Lessons in force
    rules: Rules in force
    entries: Entries in force
    grants: What an agent may do alone
    limits: When an agent must ask first
    pending: Pending
    closed: No longer in force
    any: Open and closed
  none:
    grants: 'No authorisation is in force: you have not let an agent do anything alone.'
    of_these: '*{what}:* none. Other entries on record: {count}.'
  none_on_subject: 'None is on that subject. Entries of that kind in force: {count}.'
  not_quoted: 'Not shown, being over the limit or on hold: {count}.'
  none_so: 'None fits the question. Other entries of that kind: {count}.'
  not_among: 'I found none on that subject. {what}: {count}.'
  see_them: See them
  only_near: 'No plain answer was found. These are the nearest:'
  unread: 'I did not understand “{words}”, so the list is not narrowed by that.'
filter:
  menu_owner: 'Owner…'
  menu_status: 'Status…'
  menu_due: 'Due…'
  menu_period: 'Recorded…'
  by_owner: 'Owner: {value}'
  by_not_owner: 'Owner is not: {value}'
  by_due: 'Due: {value}'
  by_period: 'Recorded: {value}'
  by_impact: 'Impact: {value}'
  by_subject: 'About: {value}'
  all: 'any'
  me: 'you'
  nobody: 'nobody'
  open: 'open'
  closed: 'closed'
  any: 'open and closed'
  late: 'overdue'
  not_late: 'not overdue'
  due_soon: 'overdue or due soon'
  undated: 'none'
  today: 'today'
  yesterday: 'yesterday'
  this_week: 'this week'
  last_week: 'last week'
  next_week: 'next week'
  this_month: 'this month'
  last_month: 'last month'
  menu_project: 'Project…'
  by_project: 'Project: {value}'
