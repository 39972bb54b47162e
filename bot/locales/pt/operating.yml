error:
  no_repository: '{path} não é a raiz de um repositório git, ou o git não está instalado. Rode `git init` lá; se ele fica dentro de um repositório maior, ponha `enclosing: true` sob `git` no anotado.yml.'
  git_failed: O git falhou em {path} ({detail}). Um `git status` lá deve dizer mais.
  git_remote: O remoto de {path} não respondeu, ou recusou ({detail}). Tudo fica guardado aqui e segue na próxima sincronização.
  git_no_remote: '{path} não tem remoto. Adicione um com `git remote add origin URL`.'
  git_busy: '{path} está no meio de um merge ou rebase, ou fora de um branch. Conclua isso com o git.'
  git_unrelated: '{path} e o remoto `{remote}` não têm histórico em comum. Confira o endereço; se estiver certo, rode `git pull --allow-unrelated-histories` uma vez.'
  git_people_uncommitted: '`{file}`, que é de notas sobre pessoas, mudou aqui e no remoto. Passe suas mudanças para um arquivo de mesmo nome terminado em `.local.md`, rode `git restore "{file}"` em {path} e sincronize de novo.'
  git_uncommitted: '`{file}` tem mudanças sem commit em {path}, e também mudou no remoto. Faça o commit e sincronize de novo.'
  git_merge_by_hand: 'Os dois lados mudaram `{file}`, que o Anotado não mescla. As duas versões estão no git: rode `git pull --no-rebase` em {path}.'
  git_brings_state: O remoto de {path} tem arquivos em `{folder}`, que pertence a uma só máquina. Nada foi baixado. Rode `git rm -r --cached {folder}` onde foram adicionados e faça o push.
  bot_elsewhere: O bot não roda neste clone, então nenhum dono veria uma proposta feita aqui. Proponha no Slack, ou por `anotado mcp --http` na máquina do bot.
  missing_slack_signing_secret: Falta SLACK_SIGNING_SECRET. Copie-o da página Basic Information do app para o ambiente ou o .env.
  missing_mcp_token: Defina ANOTADO_MCP_TOKEN com um segredo de {least} caracteres ASCII ou mais, como a saída de `openssl rand -hex 32`.
  cannot_listen: Não dá para escutar em {host}, porta {port} ({detail}). Confira --host e a porta.
  bad_request_url: '`{value}` não é um endereço que o Slack possa chamar. Use um como https://bot.example.com.'
  bad_prefix: '`{name}` está como `{value}`. Use até 22 letras sem acento, dígitos, hifens e sublinhados.'
  unknown_owner: Este workspace não tem o membro {id}. Copie o id do perfil da pessoa (⋮ → Copiar ID do membro).
  unfit_owner: '{id} é convidado, bot, conta desativada ou de outra organização. Ponha um membro pleno no lugar.'
  git_locked: O arquivo de trava {path} do git está no caminho. Se nenhum comando git estiver rodando lá, apague-o.
  git_bad_settings: O anotado.yml no remoto de {path} sumiu, está errado ou é de um Anotado mais novo, então nada foi baixado. Corrija-o e faça o push, ou atualize este.
  no_socket: O token funciona, mas o socket do Slack não abre ({detail}). Veja se o firewall ou o proxy deixa passar WebSockets, ou use o modo HTTP.
  reader_prompt_cut: O modelo não leu o pedido inteiro, por isso a resposta não foi usada. Dê a ele um contexto de 16384 tokens (no Ollama, OLLAMA_CONTEXT_LENGTH), diminua `reader.rules`, ou use um modelo mais capaz.
  reader_ran_out: O modelo ficou sem espaço antes de terminar a resposta. Dê a ele um contexto de 16384 tokens (no Ollama, OLLAMA_CONTEXT_LENGTH), ou use um que não raciocine antes de responder.
health:
  not_committed: As últimas mudanças estão salvas, mas sem commit no git.
  sync_delayed: O git não consegue sincronizar.
  sync_conflict: 'Conflito: duas máquinas mudaram o mesmo trecho de `{name}`. A outra versão está em `{copy}`: aproveite o que precisar e apague-a.'
  colliding_ids: '`{path}` dá o id {id} a mais de uma entrada (linhas {lines}). Todas foram mantidas; renumere uma.'
  check_failed: '{what}:'
  slack_unchecked: As outras verificações do Slack dependem disso.
  bot_token_fine: SLACK_BOT_TOKEN funciona, para {url}
  app_token_fine: SLACK_APP_TOKEN funciona.
  signing_secret_set: SLACK_SIGNING_SECRET está definido. Só um pedido do Slack mostra se está certo.
  scopes_fine: O app tem os {count} escopos do manifesto.
  owner_fine: 'Dono {id}: {name}.'
  channel_fine: O bot está em {name}, que é privado.
  channel_open: O bot está em {name}, mas o canal é público ou compartilhado, e o resumo cita entradas. Prefira um `channel` privado.
  vault_fine: 'O cofre em {path} pode ser lido e escrito. Entradas em vigor: {count}.'
  files_missing: 'Arquivos da memória que faltam: {count}, como `{path}`. `anotado init` os cria.'
  env_readable: Qualquer conta desta máquina pode ler {path}. Rode `chmod 600` nele.
  tracked_by_git: O git rastreia `{path}`, que deve ficar só nesta máquina. Rode `git rm -r --cached {path}` e troque qualquer token já enviado.
  not_ignored: O git não ignora `{path}`. Acrescente-o ao .gitignore.
  git_fine: '{path} é um repositório git, e o remoto `{remote}` responde.'
  git_local: '{path} é um repositório git sem remoto; os commits ficam aqui.'
  git_unused: O cofre não é um repositório git. Tudo funciona sem isso, menos o `anotado sync`.
  git_missing: O cofre é um repositório git, mas o git não está instalado, então nada vira commit. Instale o git.
  bot_elsewhere: O bot não roda neste clone, então aqui as propostas são recusadas.
  team_missing: A pasta da memória da equipe, {path}, não existe. Clone-a ou crie-a, ou confira `paths.team`.
  socket_fine: O SLACK_APP_TOKEN funciona, e o socket abre.
  scopes_unknown: O Slack não informou os escopos do app, então eles não foram conferidos. Compare-os com `anotado manifest`.
  reader_off: Nenhum modelo configurado. Com um em `reader`, o Anotado percebe muito mais regras e repetições.
  reader_fine: O modelo {model} respondeu, e achou a regra numa frase de teste.
  reader_weak: O modelo {model} respondeu, mas não achou a regra numa frase de teste fácil. Use um mais capaz.
  reader_failed: O modelo não passou no teste.
sync:
  working: Sincronizando
  done: '{path} está em dia. Arquivos recebidos: {count}.'
  sent: '{path} está em dia, e suas mudanças foram enviadas. Arquivos recebidos: {count}.'
  left: 'Outros arquivos alterados, cujo commit fica com você: {count}, como {file}.'
manifest:
  record: 'Para que a ajuda do bot use esses nomes, ponha `app_name: "{name}"` e `command_prefix: "{prefix}"` no anotado.yml.'
doctor:
  working: Verificando
