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
    replaced: Substituída.
    merged: Contada como repetição de outra entrada.
    archived: Arquivada.
    expired: Chegou à data final.
    upcoming: O primeiro dia ainda não chegou.
    withheld: Nenhum agente recebe isto até um responsável resolver.
    revoked: Retirada.
  by_hand: Escrita à mão no arquivo, sem autor registrado.
  said: '{at} · dita por {name}'
  marked: '{at} · palavras de {author}, guardadas por {name}'
  approved: '{at} · aprovada por {name}'
  rejected: '{at} · rejeitada por {name}'
  withdrawn: '{at} · retirada por {name}'
  edited: '{at} · alterada por {name}; dizia “{before}”'
  undone: '{at} · desfeita por {name}'
  origin: Promovida a partir de {id}.
  replaces: Substituiu {id}.
  repeated: '{at} · dita de novo por {name}.'
  kept: '{at} · mantida por {name}'
  promoted: '{at} · promovida como {id} por {name}'
  shared: '{at} · levada à equipe como {id} por {name}'
  replaced: '{at} · substituída por {id}, por {name}'
  merged: '{at} · contada como repetição de {id} por {name}'
  archived: '{at} · arquivada por {name}'
  loaded:
    one: Entregue a {agent} 1 vez, em {at}
    other: Entregue a {agent} {count} vezes, a última em {at}
  unnamed: um agente sem nome
  never_loaded: Nenhum carregamento registrado. Um agente que só lê os arquivos não deixa registro.
  restored: '{at} · restaurada por {name}'
  worded: 'Nestas palavras: “{text}”'
  until: O último dia dela é {day}.
  updated: '{at} · alterada por {name}. {changes}'
  revoked: '{at} · retirada por {name}'
  first_worded: 'Dita primeiro assim: “{text}”'
  checked: 'Fiscalizada: toda resposta {check}.'
  enforced: '{at} · fiscalização ligada por {name}'
  unenforced: '{at} · conferência desligada por {name}'
  no_end: 'Concede autonomia, sem data para acabar.'
  end_unknown: 'Concede autonomia, talvez só por um tempo. Nenhum agente a recebe até um responsável informar o último dia no Slack.'
  starts: 'O primeiro dia é {day}.'
  checked_on_actions: 'Fiscalizada: um agente conectado {check}.'
relapse:
  loaded:
    one: 'Recaída: um agente carregou esta regra 1 vez desde que foi dita, e mesmo assim foi preciso repeti-la. Deixe-a mais específica, ou promova-a.'
    other: 'Recaída: agentes carregaram esta regra {count} vezes desde que foi dita, e mesmo assim foi preciso repeti-la. Deixe-a mais específica, ou promova-a.'
  unloaded: Recaída, sem nenhum carregamento registrado desde a última vez que foi dita. Veja se o agente carrega a memória; quem só lê os arquivos não deixa registro.
