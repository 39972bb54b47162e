suggestion:
  title: ':bulb: *Regras que encontrei no que já foi dito.* Nenhuma vale até você guardar.'
  times:
    one: dita uma vez
    other: dita {count} vezes
  repeats: já é regra, como `{id}`
  for_a_register: é para o registro, então ainda precisa de aprovação
  beside: '⚠️ Pode contradizer `{id}`, que está valendo: “{text}”'
  said_later: '⚠️ Depois foi dito outra coisa: “{text}”'
  count_them: Contar como repetições
  keep_the_plain: 'Guardar todas sem ⚠️ nem 🔓'
  more: Ver mais ({count})
  saving_keeps: Ao salvar, a regra é guardada com estas palavras.
  in_your_dm: Respondi na sua DM.
  none: Nenhuma sugestão esperando. `/memory aprender` procura outras.
  none_at_a_terminal: Nenhuma sugestão esperando. `anotado learn` procura outras.
  next_ten: Há mais {count} esperando. Continuar?
  keep_all_at_a_terminal: Guardar todas as {count} que não têm ⚠️ nem 🔓? Se não, pergunto uma a uma.
  answer:
    keep: guardar
    replace: substituir
    edit: editar
    dismiss: descartar
    skip: pular
    quit: fim
  outcome:
    waiting: Voltou a esperar resposta.
    saved: ✅ Guardada, e valendo como `{id}`
    counted: ✅ Contadas para `{id}`
    proposed: ⏳ Proposta, esperando um responsável aprovar no Slack
    dismissed: Descartada, e não será sugerida de novo
    gone: Foi guardada, e depois rejeitada ou retirada
learn:
  offer: 'Transcrições de {clients} nesta máquina: {count}. `anotado learn` encontra as regras que você já deu nelas.'
  offer_now: Procurar agora? Nada é enviado antes de você concordar.
  offer_client: Nenhum modelo configurado. Usar o seu {client}, já autenticado, como modelo?
  looking: Lendo o histórico
  reading: 'Mensagens lidas pelo modelo:'
  source:
    one: '{name}: 1 mensagem para ler'
    other: '{name}: {count} mensagens para ler'
  days: Elas vão de {first} a {last}.
  projects: 'Os projetos: {names}.'
  passed_over:
    go_aheads: 'Respostas como “pode seguir” puladas: {count}.'
    saved: 'Mensagens puladas porque eu já as salvei quando foram ditas: {count}.'
    unreadable: 'Linhas puladas por estarem cortadas ou em formato desconhecido: {count}.'
    scripted: 'Prompts pulados por virem de linha de comando ou de script: {count}. `anotado learn --scripts` lê esses também.'
    unopened: 'Canais, threads ou arquivos que não consegui abrir, e ficam para a próxima vez: {count}.'
  will_send: 'Mensagens que vão para {model}: {count}, com os segredos mascarados. Vão junto o começo do que cada uma respondia e as suas regras e sugestões. Chamadas: cerca de {requests}.'
  stays_here: Não há modelo configurado, então elas são lidas nesta máquina.
  owners_see: As sugestões, com as citações, vão para a DM de cada responsável.
  go_on: Continuar?
  nothing_sent: Nada foi enviado nem guardado.
  started: ':mag: Estou lendo o histórico, e respondo na sua DM. Se for longo, leva alguns minutos.'
  sending: ':mag: O modelo está lendo. Aviso aqui quando terminar.'
  looked: 'Lendo o Slack, no ritmo que ele permite. Mensagens encontradas até agora: {done}.'
  progress: O modelo leu {done} de {total} mensagens.
  in_channels: Procurei o que os responsáveis disseram aos agentes em {channels}.
  since: Comecei em {day}.
  read: 'Mensagens lidas: {count}.'
  found: 'Sugestões que saíram delas: {count}.'
  found_none: Não saiu nenhuma sugestão nova.
  nothing_new: Não há mensagem nova de um responsável para um agente.
  left: 'Mensagens que ficaram para a próxima vez: {count}.'
  has_more: Há outras, ditas menos vezes. Rode de novo para receber essas.
  no_model: Sem modelo, só encontro pedidos para lembrar e o que foi dito três vezes quase com as mesmas palavras. Um modelo encontra também o que foi dito duas vezes ou com outras palavras, e as decisões e os riscos no Slack.
  to_use_a_model: Para usar um sem chave, acrescente `--with claude-code` ou `--with codex`.
  still_waiting: 'Sugestões esperando: {count}. Nenhuma vale até ser guardada, no Slack ou com `anotado suggestions`.'
  went_to_slack: 'Sugestões esperando: {count}. O bot está enviando para a DM dos responsáveis. Para responder aqui, rode `anotado suggestions`.'
error:
  already_learning: Já há um histórico sendo lido. Tente de novo quando terminar.
  client_missing: O programa `{program}` não está no PATH. Instale e entre na sua conta, ou tire o --with.
  client_failed: '`{program}` não respondeu ({detail}). Confira se está autenticado e atualizado.'
  export_too_large: '{path} é grande demais: os limites, descompactado, são {most} MB de JSON e {each} MB por arquivo. Exporte menos dias ou canais.'
  no_export: '{path} não é uma exportação do Slack nem uma transcrição. Uma exportação é um ZIP ou uma pasta com channels.json e users.json legíveis, e uma transcrição é um arquivo .jsonl.'
  grant_in_bulk: '`{id}` pode dar mais autonomia a um agente, então guarde essa sozinha.'
  no_history: Não encontrei transcrições do Claude Code nem do Codex aqui, e SLACK_BOT_TOKEN não está definido. Indique uma exportação ou pasta com --from.
  no_transcripts: Não encontrei transcrições de {client} na sua pasta pessoal. Se estão em outro lugar, passe essa pasta para --from.
  not_my_channel: '“{name}” não é um canal em que eu esteja, então não li nada. Diga só os canais e o primeiro dia, como em “aprende com o histórico do #geral desde novembro”. Estou em {choices}. Para outro, digite `/invite @anotado` lá.'
  unknown_past_day: Não entendi “{date}” como um dia que já passou. Escreva 01/11/2026, novembro ou 30 dias.
  unknown_source: “{name}” não é arquivo nem pasta. --from também aceita claude-code, codex, slack e '#canal'.
  unknown_suggestion: Nenhuma sugestão tem o id `{id}`.
health:
  suggestions_waiting: 'Regras sugeridas esperando resposta: {count}.'
  debrief_failed: O último balanço diário não terminou, e o próximo continua de onde parou.
  debrief_no_project: '`debrief.transcripts` cita “{name}”, que não é um projeto conectado, então nenhuma transcrição dele é lida.'
  taught_nothing: 'Correções que parecem ter valido só para uma resposta: {count}. Os agentes carregam essas até você arquivar.'
in_slack:
  suggestions_waiting: Veja com `/memory sugestões`.
in_a_terminal:
  suggestions_waiting: Veja com `anotado suggestions`.
