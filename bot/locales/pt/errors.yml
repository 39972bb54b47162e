error:
  no_vault: Nenhum cofre em {path} ou acima. Rode `anotado init DIR`, ou passe --vault DIR.
  not_a_vault: '{path} não tem anotado.yml. Confira o caminho, ou rode `anotado init` nele.'
  bad_yaml: Não dá para ler o anotado.yml na linha {line} ({detail}). Corrija essa linha.
  repeated_setting: O anotado.yml repete `{name}` na linha {line}. Deixe só uma.
  unknown_setting: O anotado.yml tem uma configuração desconhecida, `{name}`. Seria `{nearest}`?
  bad_setting: A configuração `{name}` não pode ser `{value}` ({detail}). Mude no anotado.yml ou no ambiente.
  bad_time: '`{name}` está como `{value}`, que não é um horário. Escreva como 09:00.'
  bad_language: '`{name}` está como `{value}`. Use pt, en ou fr.'
  bad_timezone: '`{name}` está como `{value}`, que não é um fuso conhecido. Escreva como America/Sao_Paulo.'
  bad_user: '`{name}` tem `{value}`, que não é um id de membro do Slack. Copie um como U0123456789 do perfil da pessoa (⋮ → Copiar ID do membro).'
  no_owners: Ninguém poderia aprovar nada. Ponha ao menos um id de membro do Slack em `owners` no anotado.yml.
  memory_is_a_package: '{path} tem __init__.py, então é código Python e não uma memória. Escolha outra pasta com --memory DIR.'
  missing_slack_bot_token: Falta SLACK_BOT_TOKEN. Copie o token xoxb- da página OAuth & Permissions do app para o ambiente ou o .env.
  missing_slack_app_token: Falta SLACK_APP_TOKEN. Crie um token xapp- com connections:write na página Basic Information do app e ponha no ambiente ou no .env.
  wrong_token: '{token} precisa ser um token que começa com {prefix}. Veja se os dois tokens não estão trocados.'
  bad_api_url: SLACK_API_URL está como `{value}`. Use um endereço http(s) terminado em /api/, ou remova a variável.
  already_running: Já há outro `anotado run` atendendo {path}. Pare-o antes.
  port_in_use: A porta {port} está em uso. Escolha outra.
  demo_bot_stopped: 'O bot da demonstração parou: {detail}'
  slack_unreachable: O Slack está fora de alcance agora ({detail}). Se continuar, confira a rede.
  slack_not_in_channel: O bot não pode postar em {channel} ({code}). Digite `/invite @anotado` lá, ou configure outro `channel`.
  slack_no_channel: O bot não vê o canal “{channel}” ({code}). Confira `channel` no anotado.yml; se for privado, digite `/invite @anotado` lá.
  slack_scope: Falta uma permissão ao app do Slack ({code}). Cole na página App Manifest o que `anotado manifest` imprime e reinstale o app.
  slack_token: O Slack recusou {token} ({code}). Copie um atual das configurações do app.
  slack_token_type: '{token} é do tipo errado ({code}). SLACK_BOT_TOKEN leva o xoxb-, e SLACK_APP_TOKEN o xapp-.'
  slack_refused: O Slack recusou a chamada ({code}). Procure esse código na referência da API do Slack.
  unreadable: Não dá para ler `{path}` ({detail}). Confira as permissões.
  unwritable: Não dá para gravar em `{path}` ({detail}). Confira as permissões dele e da pasta.
  disk_full: Não há espaço em disco para gravar `{path}`. Libere espaço.
  locked: Outro processo está segurando `{path}`. Tente de novo, ou pare esse processo.
  keeps_changing: Outro programa não para de mudar `{path}`. Tente quando ele terminar.
  damaged_state: '`{path}` está danificado. Restaure de um backup, ou tire-o de lá para recomeçá-lo.'
  newer_format: '`{path}` foi escrito por um Anotado mais novo. Atualize este.'
  not_utf8: '`{path}` não está em UTF-8 (linha {line}), por isso não é lido nem alterado. Abra-o num editor e salve como UTF-8.'
  conflict_markers: '`{path}` tem marcas de conflito do git na linha {line}. Resolva o conflito.'
  bad_json: '`{path}` tem JSON inválido na linha {line} ({detail}). Corrija essa linha.'
  json_shape: '`{path}` não é uma lista de entradas nem um objeto com `entries`. Deixe-o numa dessas formas.'
  too_large: '`{path}` passa de {most_mb} MB, por isso não é lido. Divida-o, ou mova a parte antiga para o arquivo morto.'
  protected_file: '`{path}` é arquivo de identidade de agente ou do diretório de pessoas, onde o Anotado nunca grava.'
  empty_text: Não há texto para guardar.
  too_long: São {length} caracteres, e uma entrada aceita {most}. Encurte ou divida.
  not_allowed: Só membros plenos deste workspace podem usar a memória.
  owners_only: Só um responsável por esta memória pode fazer isso.
  too_many_pending: Já há {most} propostas suas esperando. Peça a um responsável para revisá-las antes.
  unknown_id: Nenhuma entrada tem o id `{id}`. O `anotado list` mostra os ids.
  ambiguous_id: 'Mais de uma entrada se chama `{id}`. Use um destes: {choices}.'
  unknown_kind: '`{kind}` não é um tipo de entrada. Os tipos são: {kinds}.'
  nothing_to_undo: 'Não há mais nenhuma mudança para desfazer.'
  already_retired: '`{id}` já saiu da memória.'
  already_approved: Essa proposta já foi aprovada por {by}.
  already_rejected: Essa proposta já foi rejeitada por {by}.
  already_withdrawn: Essa proposta foi retirada por {by}.
  unknown_button: Não conheço esse botão. Ele pode ser de outra versão do Anotado; peça de novo para receber um atual.
  already_answered: Essa pergunta já foi respondida, ou expirou.
  stale_card: A proposta mudou depois que esse botão apareceu. Releia o cartão.
  changed_since: '`{id}` foi editada depois desta proposta. Rejeite e proponha de novo.'
  too_long_for_a_form: São {length} caracteres, e um campo de formulário aceita {most}. Mande de novo em partes menores.
  no_line_chosen: Escolha um tipo para pelo menos uma linha.
  not_editable: Isso não pode ser editado num formulário do Slack.
  message_gone: 'Não consigo ler essa mensagem: talvez tenha sido apagada.'
  form_did_not_open: O Slack não abriu o formulário a tempo. Tente de novo.
  bad_line: A linha {line} não é um objeto JSON com `text`, em UTF-8.
  surprise: Aconteceu algo inesperado; está no log como {ref}.
  crash: Aconteceu algo inesperado ({type}), e o comando pode não ter terminado. `anotado --debug …` mostra onde.
  record_in_the_way: '`{path}` é uma entrada só, e agora tem outro texto. Tire o arquivo de lá e tente de novo.'
  no_place: Não há lugar seguro para uma entrada nova em `{path}`. Feche algum bloco de código ou comentário que ficou aberto.
  open_block: O bloco marcado que começa na linha {line} de `{path}` não tem fim. Recoloque `<!-- anotado:end -->` depois dele.
  identity_gate: 'A trava de identidade recusou `{path}`: ele é, ou leva a, um arquivo de identidade de agente ou o diretório de pessoas, e o limite é nenhuma mudança. Escolha outro arquivo em `evolve`.'
  size_gate: 'A trava de tamanho recusou `{path}`: ficaria com {lines} linhas, e o limite é {most}. Enxugue o arquivo antes.'
  not_private: '`{path}` fica fora da memória privada, então só muda com o clique de um responsável no Slack.'
  limit_holds_elsewhere: '{id} é um limite que vale também onde a nova regra não valeria, e substituí-lo o tiraria de lá. Mantenha as duas, ou antes dê a elas o mesmo projeto e a mesma pessoa.'
  outranked: '{id} está em `{path}`, que uma entrada privada não substitui. Proponha a mudança lá.'
  register_changed: '`{path}` foi editado à mão depois da proposta, e {id} se parece com ela. Releia o cartão e então decida.'
  no_team: 'Não há memória de equipe. Indique a pasta em `paths: team:` no anotado.yml.'
  not_shareable: '{id} é deste projeto, é sobre uma pessoa ou concede autonomia, então não vai para a equipe.'
  already_promoted: '`{id}` já foi promovida.'
  not_retired: '`{id}` não é uma sessão arquivada nem uma entrada retirada. `anotado list --all` mostra as retiradas.'
  restore_would_overwrite: '`{path}` existe e diz outra coisa. Renomeie-o, e então restaure.'
  unknown_report: 'Não existe o relatório `{name}`. Os relatórios são: {names}.'
  bad_tool_name: '`{name}` não serve como nome de ferramenta. Use até 64 letras, dígitos, pontos, hifens e sublinhados.'
  command_or_script: Uma ferramenta é um comando de shell ou um script. Informe um dos dois.
  script_outside_vault: '`{path}` está fora do cofre ou oculto. Ponha o script numa pasta visível do cofre.'
  tool_not_showable: 'Não daria para mostrar isso fielmente ao responsável: há um segredo, ou caracteres invisíveis.'
  unknown_tool: Não há ferramenta `{name}` aqui. `anotado tool list` mostra as que existem.
  tool_exists: Já existe uma ferramenta `{name}`. Escolha outro nome, ou rode antes `anotado tool unregister {name}`.
  bad_tool_input: A entrada não é JSON ({detail}).
  tool_did_not_start: A ferramenta `{name}` não conseguiu iniciar ({detail}).
  script_missing: O script `{path}` não existe. Ponha-o lá, ou rode `anotado tool unregister {name}`.
  script_changed: O script `{path}` mudou desde que `{name}` foi registrada ou proposta. Leia-o, e registre de novo.
  tool_output_cut: A saída foi cortada em {most} bytes.
  tool_timed_out: A ferramenta `{name}` foi parada no limite de {seconds} s.
  tool_failed: A ferramenta `{name}` saiu com status {status}.
  last_is_held: Seu último pedido ainda está retido, à espera do conserto de um arquivo. Desfaça quando ele entrar, ou informe um id.
  changed_meanwhile: '`{id}` foi editada depois que você a viu. Veja-a de novo primeiro.'
  file_full: Com isso `{path}` passaria de {most_mb} MB e deixaria de ser lido. Mova as entradas antigas para o arquivo morto.
  folder_missing: A pasta `{path}` tinha entradas e sumiu, e não vou criar outra vazia no lugar. Ponha-a de volta; ou informe o novo lugar (em `paths` no anotado.yml, ou com --vault) e reinicie; ou, se foi de propósito, crie-a de novo você mesmo.
  protected_block: '`{path}` é um arquivo de identidade de agente ou parte do diretório de pessoas, por isso não recebe o bloco de regras. Tire-o de `paths.rule_blocks` no anotado.yml.'
  still_streaming: Essa mensagem ainda está sendo escrita, e eu não salvo pela metade.
  not_your_question: Essa pergunta é para quem me pediu para salvar.
  only_text: 'Eu não leio arquivos nem imagens, e só entendo um áudio quando o Slack o transcreve inteiro. Escreva o que guardar, como em “salva como lição: …”.'
  only_a_link: Isso é só o link de uma mensagem. Encaminhe a própria mensagem para mim, ou escreva o que guardar.
  unknown_label: 'Nenhuma entrada tem o id `{id}`. Existem estes: {choices}.'
  unknown_column: '{id} não tem o campo `{column}`. Os campos são: {choices}.'
  unknown_date: Não consigo ler `{date}` como data. Escreva como 15/12, 15/12/2027, sexta ou fim do mês.
  no_change: '{id} já está assim.'
  already_so: '{id} já está como “{status}”.'
  already_undone: Essa alteração já foi desfeita.
  replaces_itself: '{id} não pode substituir a si mesma.'
  one_id: Um id de cada vez, por favor, e não {ids}. Depois, a mesma entrada pode substituir outra.
  cannot_rewrite: Não consigo fazer essa mudança em {id} sem estragar o jeito como está escrita. Faça à mão, em `{path}`.
  entry_changed: '{id} mudou em `{path}` depois deste cartão. O cartão agora mostra como está: releia e então decida.'
  entry_gone: '{id} não está mais em `{path}`, então a proposta foi retirada.'
  nothing_like_that: Não achei nenhuma entrada desse tipo para mudar.
  too_many_items: São {count} itens, e eu aceito {most} por vez. Mande em partes.
  fields_too_long: Os campos somam {length} caracteres, e juntos aceitam {most}. Encurte-os.
  last_is_being_read: Ainda estou lendo a sua última mensagem. Tente de novo em alguns segundos.
  last_is_another_kind: A última coisa que você salvou, `{id}`, está como {kind}. Para outra entrada, use Mudar o tipo no recibo dela.
  worded_by_a_model: Um modelo redigiu esta proposta, então só a aprovação de um responsável no Slack a grava.
  bad_reader: Em `reader`, informe `url` e `model` juntos. Só um modelo da Anthropic (`claude-…`) dispensa a `url`.
  reader_slow: O modelo não respondeu em {seconds} s. Use um mais rápido, ou aumente `reader.seconds`.
  reader_down: Não consegui falar com o modelo. Confira `reader.url`, e se o servidor está no ar.
  reader_key: O servidor do modelo recusou a chave (HTTP {status}). Confira ANOTADO_READER_KEY no .env.
  reader_refused: O servidor do modelo respondeu HTTP {status}. Confira `reader.model`, a sua cota, e `reader.url`, que costuma terminar em /v1.
  reader_nonsense: A resposta do modelo não veio no formato pedido. Confira `reader.url`, ou use um modelo mais capaz.
  reader_capped: O modelo chegou ao limite de {most} pedidos por dia (`reader.daily_cap`).
  nothing_just_saved: Você não salvou nada aqui na última hora. Para algo mais antigo, use os botões do recibo ou a aba Início.
  bad_url: '`{name}` precisa ser um endereço inteiro, como `http://localhost:11434/v1`, e está como `{value}`.'
  no_day_picked: 'Nenhum dia foi escolhido.'
  both_in_force: '{id} e {other} (`{path}`) ficariam as duas em vigor, e uma substituiu a outra. Para voltar a {id}, desfaça {other} ou substitua-a por um texto novo.'
  replaced_since: '{id} já foi substituída, e {other} vale no lugar dela. Desfaça {other} primeiro.'
  list_expired: 'Essa lista não está mais guardada. `/memory health` e `/memory review` mostram o que aguarda agora.'
  nothing_in_force: 'Você não tem nenhuma entrada em vigor.'
  no_reader: 'Nenhum modelo configurado. Indique um em `reader`, no anotado.yml.'
