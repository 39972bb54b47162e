why:
  state:
    in_force: Em vigor.
    inactive: O arquivo a marca como concluída, aposentada ou ainda não aprovada.
    undone: Desfeita.
    deleted: Apagada do arquivo à mão.
    open: Proposta, aguardando um responsável.
    approved: Aprovada.
    rejected: Rejeitada.
    withdrawn: Retirada.
  by_hand: Escrita à mão no arquivo, sem autor registrado.
  said: '{at} · dita por {name}'
  approved: '{at} · aprovada por {name}'
  rejected: '{at} · rejeitada por {name}'
  withdrawn: '{at} · retirada por {name}'
  edited: '{at} · alterada por {name}; dizia “{before}”'
  undone: '{at} · desfeita por {name}'
