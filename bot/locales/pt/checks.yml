checks:
  language: pt
  'on': '{id} agora é fiscalizada. Daqui em diante, toda resposta:'
  'off': '{id} não é mais conferida. A regra continua valendo.'
  could: 'Dá para conferir se toda resposta {check}. Para ligar: anotado enforce {id}'
  exempt: Código e citações ficam de fora.
  type_it: Digite ou cole o rascunho e termine com Ctrl-D.
  passed: 'Nenhuma regra quebrada. Regras conferidas: {count}.'
  none: 'Nada foi conferido: nenhuma regra é fiscalizada. `anotado enforce ID` liga uma.'
  lapsed: A conferência foi desligada, porque a regra foi editada.
  not_checked: Não é mais conferida.
  offer: ':mag: Posso conferir se *toda resposta* {checks}.'
  checked: ':mag: Confiro se toda resposta {checks}.'
  by_a_form: ':mag: Confiro esta regra, pelas palavras que um responsável escolheu. A aba Início mostra quais.'
  by_the_model: '💡 Um modelo propõe uma conferência para esta regra. Nada é conferido até você mandar.'
  title: 'Fiscalizar uma regra'
  form: 'A conferência vale onde a regra vale, seja qual for a tarefa. Nas respostas, código e citações ficam de fora.'
  excused: Esse deslize não conta mais. Para não se repetir, afrouxe a conferência ou desligue-a.
  every_reply: 'Toda resposta {check}'
  values: Quais, ou quantas?
  values_hint: 'Um por linha: um comando como “git push --force”, um caminho como “src/gerado/**”, ou um texto. Para respostas: palavras, uma frase, um sinal, um número, dd/mm/aaaa, R$ ou português; nada para emoji e tabela.'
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
    never_run: 'Nunca rodar este comando'
    ask_before: 'Perguntar antes deste comando ou ferramenta'
    never_edit: 'Nunca alterar estes caminhos'
    never_write: 'Nunca escrever este texto'
    run_first: 'Rodar este comando primeiro'
    none: 'Nada: desligar'
  ended: 'A conferência da regra anterior terminou, porque não sei se ela serve para esta.'
  on_actions: '{id} agora é fiscalizada. Daqui em diante, um agente conectado:'
  could_on_actions: 'Dá para garantir que um agente conectado {check}. Para ligar: anotado enforce {id}'
  stops: 'É barrado: {example}'
  passes: 'Passa: {example}'
  offer_on_actions: ':octagonal_sign: Posso garantir que *um agente conectado* {check}.'
  checked_on_actions: ':octagonal_sign: Garanto que um agente conectado {check}.'
  from_the_quotes: 'Preenchi com o que a regra cita: veja se é isso mesmo.'
  what: 'O que conferir'
  applies_to: 'Onde, ou antes do quê?'
  applies_to_hint: 'Para um texto que nunca se escreve: os caminhos, como src/**. Para um comando que vem primeiro: o que vem depois, como git commit, ou done para o fim da tarefa.'
  stopped_by_a_rule: 'Ações barradas nesta semana: {count}'
  another: 'Outra conferência'
  would_end: ':warning: Aprovar desliga a conferência da regra, até ela ser fiscalizada de novo.'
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
  stopped_this_week: 'Ações barradas: *{count}*.'
  stopped: 'barradas {trend}'
error:
  check_narrow: 'Esta regra fica sem conferência: parece valer só em alguns casos (“{words}”), e a conferência valeria para toda resposta.'
  check_judgement: 'Não achei nas palavras desta regra nada que um programa possa verificar numa resposta, como “sem emoji” ou “nunca diga "sinergia"”. Se ela é sobre um comando ou um arquivo, diga qual: aperte Fiscalizar… no Slack, ou veja `anotado enforce --help`.'
  check_not_a_rule: '{id} não é uma regra sobre como trabalhar ou responder, então fica sem conferência.'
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
  check_takes_commands: 'Um comando é um programa e algumas das suas palavras, como git push --force, sem pipe, encadeamento ou curinga. Dê cada um em separado. A conferência aceita de 1 a 20, com 200 caracteres ao todo.'
  check_takes_paths: 'Dê cada caminho em separado, a partir da raiz do projeto, como src/gerado/** ou *.lock, sem ! nem .. nele. A conferência aceita de 1 a 20, com 200 caracteres ao todo.'
  check_takes_texts: 'Diga qual texto nunca deve ser escrito. A conferência aceita de 1 a 20, com 200 caracteres ao todo.'
  check_takes_before: 'Diga antes do que ele deve vir: outro comando, como git commit, ou done.'
  check_takes_no_more: 'Deixe vazio: isto só serve para um texto que nunca se escreve, ou um comando que vem primeiro.'
  check_too_many: 'Uma regra pode ter {most} conferências. Recomece com `anotado enforce {id} --off`, e repita uma opção para dar vários valores a uma só.'
  check_has_a_secret: 'Isso parece um segredo, que eu nunca guardo. Dê só o começo dele, como sk_live_.'
call:
  title: ':raised_hand: *{agent} quer fazer isto*'
  for: 'para {name}'
  because: 'Foi barrado porque:'
  guarded: 'Altera um registro, um arquivo de identidade ou o `anotado.yml`.'
  once: 'Aprovar libera exatamente isto, uma vez, dentro de uma hora.'
  approved: ':white_check_mark: *Aprovado* por {name}. Pode passar uma vez, até as {time}: diga a {agent} que tente de novo.'
  rejected: ':no_entry_sign: *Rejeitado* por {name}.'
  expired: 'Ninguém respondeu em um dia, então não foi liberado.'
