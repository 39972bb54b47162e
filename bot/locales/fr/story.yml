why:
  state:
    in_force: En vigueur.
    inactive: Son fichier la marque comme terminée, retirée ou pas encore approuvée.
    undone: Annulée.
    deleted: Supprimée de son fichier à la main.
    open: Proposée, en attente d'un responsable.
    approved: Approuvée.
    rejected: Rejetée.
    withdrawn: Retirée.
    replaced: Remplacée.
    merged: Comptée comme répétition d'une autre entrée.
    archived: Archivée.
    expired: Elle a atteint sa date de fin.
    upcoming: Son premier jour est à venir.
    withheld: Aucun agent ne reçoit ceci tant qu’un responsable n’a pas tranché.
    revoked: Retirée.
  by_hand: Écrite à la main dans le fichier, sans auteur enregistré.
  said: '{at} · dite par {name}'
  marked: '{at} · mots de {author}, enregistrés par {name}'
  approved: '{at} · approuvée par {name}'
  rejected: '{at} · rejetée par {name}'
  withdrawn: '{at} · retirée par {name}'
  edited: '{at} · modifiée par {name} ; elle disait « {before} »'
  undone: '{at} · annulée par {name}'
  origin: Promue à partir de {id}.
  replaces: Elle a remplacé {id}.
  repeated: '{at} · redite par {name}.'
  kept: '{at} · maintenue par {name}'
  promoted: '{at} · promue sous {id} par {name}'
  shared: '{at} · partagée avec l''équipe sous {id} par {name}'
  replaced: '{at} · remplacée par {id}, par {name}'
  merged: '{at} · comptée comme répétition de {id} par {name}'
  archived: '{at} · archivée par {name}'
  loaded:
    one: Servie à {agent} une fois, le {at}
    other: Servie à {agent} {count} fois, la dernière le {at}
  unnamed: un agent sans nom
  never_loaded: Aucun chargement enregistré. Un agent qui ne fait que lire les fichiers ne laisse pas de trace.
  restored: '{at} · restaurée par {name}'
  worded: 'En ces termes : « {text} »'
  until: Son dernier jour est le {day}.
  updated: '{at} · modifiée par {name}. {changes}'
  revoked: '{at} · retirée par {name}'
  first_worded: 'D''abord formulée ainsi : « {text} »'
  checked: 'Appliquée : chaque réponse {check}.'
  enforced: '{at} · appliquée par {name}'
  unenforced: '{at} · vérification arrêtée par {name}'
  no_end: 'Cela accorde de l''autonomie, sans date de fin.'
  end_unknown: 'Cela accorde de l''autonomie, peut-être pour un temps. Aucun agent ne le reçoit tant qu''un responsable n''a pas donné son dernier jour dans Slack.'
  starts: 'Son premier jour est le {day}.'
  checked_on_actions: 'Appliquée : un agent connecté {check}.'
relapse:
  loaded:
    one: 'Rechute : un agent a chargé cette règle une fois depuis qu''elle a été dite, et il a quand même fallu la répéter. Précisez-la, ou promouvez-la.'
    other: 'Rechute : des agents ont chargé cette règle {count} fois depuis qu''elle a été dite, et il a quand même fallu la répéter. Précisez-la, ou promouvez-la.'
  unloaded: Rechute, sans chargement enregistré depuis qu'elle a été dite. Vérifiez que l'agent charge la mémoire ; celui qui ne lit que les fichiers ne laisse pas de trace.
