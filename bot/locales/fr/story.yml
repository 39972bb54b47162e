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
  by_hand: Écrite à la main dans le fichier, sans auteur enregistré.
  said: '{at} · dite par {name}'
  approved: '{at} · approuvée par {name}'
  rejected: '{at} · rejetée par {name}'
  withdrawn: '{at} · retirée par {name}'
  edited: '{at} · modifiée par {name} ; elle disait « {before} »'
  undone: '{at} · annulée par {name}'
