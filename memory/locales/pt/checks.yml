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
