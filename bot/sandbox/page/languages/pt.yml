opening:
  question: "Atlas, uma cliente quer o dinheiro de volta depois de três semanas. Qual é o nosso prazo de reembolso?"
  answer: "A política dá 30 dias. Vou dizer a ela que o reembolso integral é *garantido*."
relapse:
  question: "Atlas, mais um: ele comprou há 20 dias. Pode pedir reembolso?"
  answer: "Pode. O reembolso dele também é *garantido*."
slip:
  question: "Atlas, a transportadora busca a devolução até sexta?"
  draft: "Busca, até sexta é garantido."
  answer: "A transportadora prevê buscar até sexta."
command:
  stopped: "O Anotado barrou `{command}` e me disse por quê."
  done: "Pronto: rodei `{command}`."

# The threads that there are to learn from: what the agent reported, and the owner's reply.
history:
  - ["Vendas da semana: 412 pedidos, R$ 31.900.", "Pedido cancelado não entra no total."]
  - ["Orçamento do hotel: R$ 2.400.", "Orçamento leva o frete em linha separada."]
  - ["A contagem do estoque está pronta. Posso enviar?", "sim, pode seguir"]
  - ["Vendas da semana: 398 pedidos, R$ 30.150.", "Hm. pedidos cancelados nao entram no total!"]
  - ["O orçamento da escola dá R$ 1.180.", "Ficou bom. Orçamento leva o frete em linha separada."]
  - ["Deixei a newsletter pronta para sexta.", "A newsletter sai às terças, lembra disso"]
  - ["Vendas do mês: 1.655 pedidos, R$ 127.400.", "de novo: pedido cancelado não entra no total"]
  - ["A lista de fornecedores está em dia. Posso arquivar?", "sim, pode seguir"]
  - ["Orçamento da clínica: R$ 3.050, tudo incluso.", "orçamento sempre leva frete em linha separada"]
  - ["Vendas da semana: 431 pedidos, R$ 33.020.", "Pedido cancelado não entra no total. São 405."]
  - ["As etiquetas estão impressas. Chamo a coleta?", "sim, pode seguir"]

# What the agent writes in its session note: enough for the Home tab to need a second page.
session:
  heading: Lições
  lessons:
    - Vale-presente não expira
    - O depósito fecha às cinco no sábado
    - O código de rastreio sai um dia depois do envio
    - A nota fiscal vai em PDF
    - Endereço em ilha custa mais caro
    - Os sapatos têm fôrma pequena
    - Cupons não se acumulam
    - A transportadora exige um telefone
    - Pacote danificado precisa de foto
    - O estoque atualiza de madrugada
    - Atacadistas têm tabela própria
    - Peças gravadas demoram mais

# The fields of a step or a suggestion are described in ../script.py.
story:
  - title: Corrija o agente
    reply: "não era isso, nunca diga \"garantido\""
  - title: O Atlas carrega a memória
    about: Veja o que um agente lê ao começar
    do: load
  - title: O Atlas erra de novo
    about: "É roteiro: o Atlas não tem modelo"
    do: err
  - title: Repita a correção
    about: Com outras palavras
    reply: "de novo? chega de prometer reembolso garantido"
  - title: Confirme que é a mesma
    about: Assim conta como recaída
    press: same
  - title: Fiscalize a regra
    about: Toda resposta passa a ser conferida
    press: enforce
  - title: O próximo deslize é barrado
    about: O Atlas confere o rascunho e o corrige
    do: slip
  - title: Ponha um limite num comando
    say: "salva como escalonamento: me pergunta antes de rodar `loja estornar`"
    in: dm
  - title: Fiscalize o limite
    about: Depois, salve o formulário
    press: enforce_quoted
    in: dm
  - title: O Atlas tenta o comando
    about: Ele é barrado, e ouve por quê
    run: loja estornar 4417 --valor 380
    in: dm
  - title: Aprove só esse comando
    about: O cartão está na sua DM
    press: approve_call
    in: dm
  - title: O Atlas tenta de novo
    about: Passa, uma vez
    run: loja estornar 4417 --valor 380
  - title: Relate um risco
    say: "@anotado risco: a transportadora pode parar"
  - title: Aprove
    about: Só um responsável muda o registro
    press: approve
  - title: Feche o risco
    say: "@anotado fecha o R-001"
  - title: Aprove o fechamento
    about: O registro o marca como fechado
    press: approve
  - title: Está melhorando?
    about: O resumo diário responde
    do: digest
    in: digest
  - title: Aprenda com o passado
    about: "Há semanas de conversa em #leads"
    say: "aprende com o histórico do #leads"
    in: dm
  - title: Guarde uma sugestão
    about: Só agora ela passa a valer
    press: accept
    in: dm

suggestions:
  - title: Salve uma lição
    say: "/lesson Conferir a política antes de prometer reembolso"
  - title: Proponha uma decisão
    say: "/decision Depois de 14 dias, o reembolso vira crédito na loja"
  - title: Marque com uma reação
    react: pencil2
  - title: Diga uma preferência na DM
    say: "prefiro o relatório semanal com anexos"
    in: dm
  - title: Mude de ideia
    say: "prefiro o relatório semanal sem anexos"
    in: dm
  - title: Pergunte à memória
    say: "como prefiro o relatório semanal?"
    in: dm
  - title: Peça sem dizer o tipo
    say: "@anotado lembra disso: sexta é dia de suporte"
  - title: Sugira uma lição como membro
    say: "/lesson Pedir primeiro o número do pedido"
    as: member
  - title: Cole uma ata
    say: "@anotado Riscos:\n- A transportadora pode parar. Dono: Bia. Impacto: alto. Prazo: sexta\n- Faltar caixa de presente"
  - title: Pergunte como estão os riscos
    about: Depois de aprovar algum
    say: "quais riscos estão abertos?"
    in: dm
  - title: O Atlas anota 12 lições
    about: Roda uma sessão como Atlas, e enche a aba Início
    do: learn
    in: home

wording:
  title: Sandbox do Anotado
  not_slack: Isto não é o Slack.
  not_slack_detail: É um simulador na sua máquina, ligado ao bot de verdade.
  acting_as: Você é
  role_owner: responsável
  role_member: membro
  role_agent: agente
  post_digest: Publicar o resumo
  menu: Menu
  conversations: Conversas
  unread: mensagens novas
  home: Início
  story: Faça uma correção pegar
  things_to_try: Experimente também
  loaded: O que o Atlas carrega
  loaded_detail: O comando de verdade, que acabou de rodar neste cofre. O Anotado registrou quais regras entregou.
  checked: O que o Atlas ouve
  checked_detail: O comando de verdade, sobre o rascunho do Atlas. O hook de um cliente conectado faz isso a cada resposta.
  tried: O que o Atlas ouve
  tried_detail: O hook de verdade, sobre o comando do Atlas. Um cliente conectado o roda antes de cada ação.
  close: Fechar
  about_general: O Atlas é um agente de IA, e acabou de errar.
  about_history: O que a Olívia disse ao Atlas nas últimas semanas, antes do Anotado chegar.
  about_digest: O canal privado do resumo diário.
  about_unjoined: O Anotado não está neste canal. Só os comandos e o atalho chegam a ele.
  about_dm: Só você e o Anotado. Aqui não precisa de comando nem de menção.
  about_home: O que o Anotado mostra a você na aba Início.
  nothing_here: Nada por aqui ainda.
  app: app
  only_you: Visível só para você
  react: Adicionar reação
  reply: Responder na thread
  replying: Respondendo na thread de {name}
  stop_replying: Sair da thread
  message_to: Mensagem para {name}
  send: Enviar
  composer_hint: Enter envia · / lista os comandos · @anotado chama o bot
  write_as: Escreva como {name}
  agent_hint: Ponha o que quiser na boca do agente. Depois, volte a ser a Olívia e corrija.
  model: "O modelo {model} está lendo: as mensagens vão para ele."
  no_model: "Nenhum modelo está lendo: as mensagens ficam nesta máquina."
  date: Data
  move_date: Avançar a data
  move_date_detail: O bot reinicia nesse dia, e os prazos, as datas de término e o resumo acompanham. Não dá para voltar.
  moving_date: Avançando…
  next_day: +1 dia
  next_week: +1 semana
  go_to_date: Ir para esta data
  choose: Escolha…
  more: Mais
  optional: opcional
  cancel: Cancelar
  reaction_pencil2: correção
  reaction_brain: lição
  reaction_bookmark: preferência
  reaction_raised_hand: me consulte antes
  reaction_scales: decisão
  reaction_x: o agente errou
  reaction_eyes: só olhando
  vault: O cofre
  vault_detail: Os arquivos que o seu agente lê. Esta cópia some no fim da demo.
  files: Arquivos
  changed: mudou
  connected: Bot conectado
  disconnected: Bot desconectado
  stopped: A demo parou
  notice_waiting: Esperando o bot se conectar…
  notice_no_answer: O Anotado não respondeu em 3 segundos.
  notice_command_in_thread: O Slack não aceita comandos em threads. Mencione @anotado ou use o atalho da mensagem.
  notice_unknown_command: "O comando {detail} não existe."
  notice_command_failed: "O comando falhou: {detail}"
  notice_no_button: Esse botão não está aí agora. Faça os passos anteriores.
  notice_agent_only_writes: O agente só escreve mensagens. Para isso, troque para uma pessoa.
  notice_bad_date: Escolha uma data futura, daqui a dez anos no máximo.
  notice_gone: Isso não está mais lá.
  notice_impossible: O Slack não deixaria você fazer isso.
  notice_stopped: A demo parou. Inicie de novo e recarregue esta página.
