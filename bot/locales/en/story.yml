why:
  state:
    in_force: In force.
    inactive: Its file marks it as finished, retired or not yet approved.
    undone: Undone.
    deleted: Deleted from its file by hand.
    open: Proposed, and waiting for an owner.
    approved: Approved.
    rejected: Rejected.
    withdrawn: Withdrawn.
    replaced: Replaced.
    merged: Counted as a repeat of another entry.
    archived: Archived.
    expired: It has reached its end date.
    upcoming: Its first day is yet to come.
    withheld: No agent is served this until an owner settles it.
    revoked: Withdrawn.
  by_hand: Written by hand in the file, so no author is on record.
  said: '{at} · said by {name}'
  marked: '{at} · words of {author}, saved by {name}'
  approved: '{at} · approved by {name}'
  rejected: '{at} · rejected by {name}'
  withdrawn: '{at} · withdrawn by {name}'
  edited: '{at} · changed by {name}; it said “{before}”'
  undone: '{at} · undone by {name}'
  origin: Promoted from {id}.
  replaces: It replaced {id}.
  repeated: '{at} · said again by {name}.'
  kept: '{at} · kept by {name}'
  promoted: '{at} · promoted as {id} by {name}'
  shared: '{at} · shared with the team as {id} by {name}'
  replaced: '{at} · replaced with {id} by {name}'
  merged: '{at} · counted as a repeat of {id} by {name}'
  archived: '{at} · archived by {name}'
  loaded:
    one: Served to {agent} once, on {at}
    other: Served to {agent} {count} times, last on {at}
  unnamed: an unnamed agent
  never_loaded: No recorded load. An agent that only reads the files leaves no record.
  restored: '{at} · restored by {name}'
  worded: 'In these words: “{text}”'
  until: Its last day is {day}.
  updated: '{at} · changed by {name}. {changes}'
  revoked: '{at} · withdrawn by {name}'
  first_worded: 'First put like this: “{text}”'
  checked: 'Enforced: every reply {check}.'
  enforced: '{at} · enforced by {name}'
  unenforced: '{at} · check turned off by {name}'
  no_end: 'It grants autonomy, with no end.'
  end_unknown: 'It grants autonomy, perhaps only for a time. No agent is served it until an owner gives its last day in Slack.'
  starts: 'Its first day is {day}.'
  checked_on_actions: 'Enforced: a connected agent {check}.'
relapse:
  loaded:
    one: 'A relapse: an agent loaded this rule once since it was last said, and it still had to be repeated. Make it more specific, or promote it.'
    other: 'A relapse: agents loaded this rule {count} times since it was last said, and it still had to be repeated. Make it more specific, or promote it.'
  unloaded: A relapse, with no recorded load since it was last said. Check that the agent loads the memory; one that only reads the files leaves no record.
