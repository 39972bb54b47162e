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
  by_hand: Written by hand in the file, so no author is on record.
  said: '{at} · said by {name}'
  approved: '{at} · approved by {name}'
  rejected: '{at} · rejected by {name}'
  withdrawn: '{at} · withdrawn by {name}'
  edited: '{at} · changed by {name}; it said “{before}”'
  undone: '{at} · undone by {name}'
