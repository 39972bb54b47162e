checks:
  language: pt
  'on': '{id} agora é fiscalizada. Daqui em diante, toda resposta:'
  'off': As respostas não são conferidas contra {id}. A regra continua valendo.
  could: 'Dá para conferir se toda resposta {check}. Para ligar: anotado enforce {id}'
  exempt: Código e citações ficam de fora.
  type_it: Digite ou cole o rascunho e termine com Ctrl-D.
  passed: 'Nenhuma regra quebrada. Regras conferidas: {count}.'
  none: 'Nada foi conferido: nenhuma regra é fiscalizada. `anotado enforce ID` liga uma.'
  lapsed: A conferência foi desligada, porque a regra foi editada.
  not_checked: Não é mais conferida.
  offer: ':mag: Posso conferir se *toda resposta* {checks}.'
  checked: ':mag: Confiro se toda resposta {checks}.'
  by_a_form: ':mag: Confiro toda resposta, pelas palavras que um responsável escolheu.'
  by_the_model: '💡 O modelo leu esta regra. Nada é conferido até você mandar.'
  title: Conferir respostas
  form: O que você definir aqui vale para toda resposta, seja qual for o assunto. Código e citações ficam de fora.
  excused: Esse deslize não conta mais. Para não se repetir, afrouxe a conferência ou desligue-a.
  every_reply: Toda resposta…
  values: Quais, ou quantas?
  values_hint: Palavras separadas por vírgula; ou uma frase, um sinal, um número, dd/mm/aaaa, R$, português. Deixe vazio para emoji e tabela.
  of_a_rule: 'Nesta semana: devolvidas {back}, passaram {through}'
  latest: ver a última
  type:
    banned: evita estas palavras
    required: contém estas palavras
    ending: termina com esta frase
    emoji: vem sem emoji
    tables: vem sem tabela
    punctuation: evita estes sinais
    words: tem no máximo tantas palavras
    sentences: tem no máximo tantas frases
    lines: tem no máximo tantas linhas
    bullets: tem no máximo tantos tópicos
    date: escreve datas neste formato
    currency: dá os valores nesta moeda
    language: está neste idioma
    none: 'não é conferida: desligar'
  ended: 'A conferência da regra anterior terminou, porque este texto não a pede.'
progress:
  question: '*Está melhorando?*'
  first: 'Cedo para dizer: ainda não há duas semanas para comparar.'
  better: 'Sim: menos erros chegaram a você do que na semana anterior.'
  worse: 'Ainda não: mais erros chegaram a você do que na semana anterior.'
  mixed: 'Em parte: alguns números caíram, e outros subiram.'
  same: 'Ainda não: está como na semana anterior.'
  clean: 'Está firme: nenhum erro foi contado em duas semanas.'
  week: 'Nesta semana: respostas conferidas *{checked}*, devolvidas *{sent_back}*, deslizes que passaram *{got_through}*, coisas que você teve de repetir *{said_again}*.'
  unchecked_week: 'Nesta semana: coisas que você teve de repetir *{said_again}*. Nenhuma resposta foi conferida.'
  by_week: Semana a semana
  checked: conferidas {trend}
  sent_back: devolvidas {trend}
  got_through: passaram {trend}
  said_again: repetidas {trend}
error:
  check_narrow: 'Esta regra fica sem conferência: parece valer só em alguns casos (“{words}”), e a conferência valeria para toda resposta.'
  check_judgement: 'Esta regra fica sem conferência: exige julgamento, ou não achei nas palavras dela nada que um programa possa verificar. Uma regra como “sem emoji” ou “nunca diga "sinergia"” pode ter.'
  check_not_a_rule: '{id} não é uma regra sobre como responder, então fica sem conferência.'
  check_not_in_force: '{id} não está em vigor, então fica sem conferência.'
  check_shared: '{id} está na memória da equipe, que outros cofres leem. Salve como regra sua e fiscalize essa.'
  check_reader_gave_way: Não achei conferência nas palavras desta regra, e o modelo não deu resposta utilizável. O relatório de saúde diz por quê.
  check_same_words: A palavra certa e a errada só diferem em maiúsculas ou acentos, que a conferência ignora.
  check_takes_type: Escolha o que conferir.
  check_takes_words: A conferência aceita de 1 a 20 palavras ou frases, com 200 caracteres ao todo.
  check_takes_phrase: Um final é uma frase, de até 200 caracteres.
  check_takes_marks: Digite os próprios sinais, separados por espaço, como ! ;
  check_takes_number: Um limite é um número inteiro, como 5.
  check_takes_date: Digite um formato como dd/mm/aaaa ou aaaa-mm-dd.
  check_takes_currency: A moeda é BRL, USD, EUR, GBP ou CHF, com um exemplo opcional como 1.234,56.
  check_takes_language: O idioma é português, inglês, francês ou espanhol.
  draft_too_long: 'O rascunho não foi conferido: tem mais de {most} caracteres.'
  draft_not_utf8: 'O rascunho não foi conferido: não é texto em UTF-8.'
