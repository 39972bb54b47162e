check:
  sending_back: Sua resposta quebra regras que o seu responsável mandou fiscalizar. Envie-a de novo, inteira, com isto corrigido. Não mencione este aviso.
  found: 'Uma boa resposta {check}. Encontrado:'
  missing: 'Uma boa resposta {check}. Falta:'
  counted: 'Uma boa resposta {check}. Contagem:'
  banned: evita {values}
  instead: '{check} (o certo é “{instead}”)'
  required: contém {values}
  ending: termina com {values}
  emoji: vem sem emoji
  tables: vem sem tabela
  punctuation: evita {values}
  words:
    one: tem no máximo 1 palavra
    other: tem no máximo {count} palavras
  sentences:
    one: tem no máximo 1 frase
    other: tem no máximo {count} frases
  lines:
    one: tem no máximo 1 linha
    other: tem no máximo {count} linhas
  bullets:
    one: tem no máximo 1 tópico
    other: tem no máximo {count} tópicos
  date: escreve datas como {values}
  year: a
  currency: dá os valores em {values}
  language: está em {values}
  languages:
    pt: português
    en: inglês
    fr: francês
    es: espanhol
  never_run: 'nunca roda {values}'
  ask_before: 'pergunta antes de {values}'
  never_edit: 'nunca altera {values}'
  never_write: 'nunca escreve {values} nos arquivos do projeto'
  never_write_applied: 'nunca escreve {values} em {to}'
  run_first_applied: 'roda {values} depois da última edição e antes de {to}'
  finishing: 'terminar'
  edit_then: 'editar um arquivo → {then}'
  finish: 'terminar'
  other_tools: 'qualquer outra ferramenta'
  of_an_agent: 'O agente {check}.'
  stopped: 'O Anotado barrou esta chamada, e nada dela rodou. Ela quebra uma regra do seu responsável. Siga um caminho que a regra permita; não busque o mesmo efeito por outro meio.'
  too_soon: 'O Anotado barrou esta chamada, e nada dela rodou. O seu responsável quer que outro comando rode sem erros antes. Faça isso e tente de novo.'
  guarded: 'Os registros, os arquivos de identidade e o anotado.yml só mudam se um responsável concordar. Para um registro, use memory_record ou memory_update.'
  question: 'Anotado: uma regra manda perguntar antes disto.'
  waiting: 'O Anotado barrou esta chamada, e nada dela rodou: ela precisa da aprovação de um responsável, que tem um cartão no Slack. Avise a pessoa, e não contorne. Depois de aprovada, faça exatamente a mesma chamada de novo.'
  rejected: 'O Anotado barrou esta chamada: um responsável a rejeitou. Não tente de novo, nem de outro jeito.'
  no_bot: 'O Anotado barrou esta chamada, e nada dela rodou: ela precisa da aprovação de um responsável no Slack, e o bot não está rodando. Avise a pessoa, que pode fazer isso ela mesma, ou ligar o bot e aprovar. Não contorne.'
  too_long: 'O Anotado barrou esta chamada, e nada dela rodou: ela precisa de aprovação, e é longa demais para ser mostrada inteira. Faça uma chamada só com a parte que precisa.'
  too_many: 'O Anotado barrou esta chamada: ela precisa de aprovação, e dez das suas já esperam. Peça à pessoa que responda a elas no Slack.'
  nobody_asked: 'O Anotado barrou esta chamada: ela precisa de aprovação, e não deu para pedir. Avise a pessoa; `anotado health` diz por quê.'
  other: 'outra'
