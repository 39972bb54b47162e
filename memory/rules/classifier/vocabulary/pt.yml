# Portuguese. The parts of this file are described in ../lexicon.py, and the notation in ../patterns.py.
# Phrases are separated by semicolons or line breaks. Case and accents make no difference.

abbreviations:
  você: vc vcs vocês
  que: q
  não: n ñ naum nn
  por favor: pfv pf pfvr pfr porfa porfavor
  para: pra p/
  para o: pro
  para os: pros
  para as: pras
  com: c/
  sem: s/
  está: tá
  estão: tão
  estava: tava
  é: eh
  porque: pq
  também: tb tbm tmb
  hoje: hj
  amanhã: amn amnh
  qualquer: qq qlq qlqr
  quando: qdo qnd qndo
  quanto: qto qnt
  tudo: td
  beleza: blz
  valeu: vlw
  obrigado: obg brigado obrigada
  comigo: cmg
  depois: dps
  ninguém: ngm
  mesmo: msm
  muito: mt mto
  o que: oq oque
  a partir: apartir
  a gente: agt

terms:
  # Verbs of a command.
  save: |
    (salva|salve|salvar|registra|registre|registrar|anota|anote|anotar|guarda|guarde|guardar|grava|grave|gravar)
    (proponha|propõe|propor|memoriza|memorize|memorizar|documenta|documente|documentar|loga|logar|cadastra|cadastre)
    (deixa|deixe|deixar|fica|fique) [isso|aí|aqui] (registrado|registrada|anotado|anotada|salvo|gravado)
    (toma|tome|tomar) nota; para (registro|constar|ficar registrado); (formaliza|formalize|oficializa|oficialize)
  put: |
    (adiciona|adicione|adicionar|coloca|coloque|colocar|põe|ponha|bota|bote|botar|joga|jogue|jogar|inclui|inclua|incluir)
    (abre|abra|abrir|cria|crie|criar|acrescenta|acrescente|insere|insira|lança|lance|marca|marque|marcar|deixa|deixe)
    (escreve|escreva|manda|mande|sobe|suba|leva|leve|passa|passe|levanta|levante|trata|trate|considera|considere)
    (arquiva|arquive|atualiza|atualize|sinaliza|sinalize|aponta|aponte|classifica|classifique|deixar|mete)
    (levantar|sinalizar|apontar|reportar|reporta|acrescentar|inserir|lançar|proponho|sugiro|sugere|sugira)
  remember: |
    (lembra|lembre|lembrar) [se] [sempre] [de]; se (lembra|lembre) [de]
    (não|nunca) [se|vai] (esquece|esqueça|esquecer) [de]; (tenha|tem|mantenha|mantém) [isso] em mente
  request: |
    [você] (pode|poderia|consegue|podia); (quero|queria|preciso|gostaria) [de] que [você]; dá para; tem como
    (vamos|bora|vale|vale a pena|favor|melhor|é bom|quero|queria|gostaria de|aproveita e)
    não [se] (esquece|esqueça) de; (lembra|lembre) de
  favour: |
    [você] (poderia|consegue|podia); dá para; tem como; [você] pode me; pode
  negation: |
    (não|nunca|jamais|nem|ninguém); não (precisa|é para|quero que|vamos|vai|é|era) [de|mais]; nem precisa
  refusal: nada; isso não

  # What else a command is made of.
  pointer: |
    (isso|isto|disso|disto|essa|esse|esta|este|dessa|desse|aquilo|essas|esses|o seguinte|acima|de cima)
    (essa|esta|dessa|a|esse|este|desse) (info|informação|mensagem|msg|resposta|ponto|detalhe|dica|regra|recado)
    o que (eu|você|ele|ela) (disse|falei|falou|escrevi|escreveu)
  as: como; como sendo
  in: (em|no|na|nos|nas|para|ao|aos|num|numa|dentro de|dentro do)
  article: (um|uma|o|a|os|as|de|do|da|meu|minha|meus|minhas|nosso|nossa|nossos|nossas|seu|sua|seus|suas)
  qualifier: |
    (novo|nova|aprendida|aprendidas|pendente|importante|outro|outra|mais um|mais uma|tomada|identificado|identificada)
    (crítico|crítica|alto|médio|baixo|grave|externa|técnico|técnica|aberto|oficial|final|possível|rápida|pequena)
    (do dia|de hoje|do projeto|de projeto|da semana|para amanhã|para o futuro|para a próxima|proposta de|sério)
    para (registrar|anotar|guardar); (principal|interessante|valiosa|nova regra|urgente)
  filler: |
    (aí|aqui|lá|já|agora|também|bem|para mim|para a gente|para você|para depois|por enquanto|seguinte)
    (entrada|item|registro|lista|arquivo|linha|regra|nota|proposta|matriz); para não esquecer
  aside: |
    [e] (aguardar|aguarda|aguarde|aguardando|espera|espere|esperar|pendente de|sujeito a|para) [a|o] [minha|meu] (aprovação|ok)
    para eu aprovar
  place: (lições|aprendizados|correções|preferências|pendências|decisões|riscos|lacunas|dependências|sessão)
  memory: memória; caderninho; cabeça; vault; memory.md
  strategic: (estratégica|estratégico|estratégicas|permanente|permanentes|permanentemente); para sempre
  tactical: (tática|tático|táticas|temporária|temporário|provisória)
  permission: autorização; autonomia; permissão
  statement: |
    (isso|isto|essa|esse|esta|este) [aqui|aí] (é|foi|vira|virou|fica|vale|conta|merece|vai para|entra) [como|em]
    (temos|tenho|há|existe|surgiu|apareceu|identifiquei|identificamos|achei|encontrei|vejo|segue|tomamos|tomei)
    (a gente tem|tem); (fica|fique|que fique|serve|sirva|que sirva|vale|ficou) (de|como|a|o); aqui vai
  that: que; de que; o fato de que
  of: (de|do|da|dos|das)
  about: sobre; com; referente
  reason: motivo; razão; justificativa; porquê; por quê
  courtesy: |
    (desculpa|desculpe|foi mal|perdão|ops|eita|nossa|aff)
    por favor; por gentileza; (obrigado|valeu|oi|olá|ei|opa|ah|ó|olha|ok|beleza|boa|pessoal|gente|cara|bot|galera)
    (bom dia|boa tarde|boa noite|aliás|importante|atenção|ótimo|perfeito|show|kkk|kkkk|rs|hum|hmm|poxa|putz|pô)
  connective: (e|então|mas|daí|aí|só|agora|já|enfim|por isso|outra coisa)
  tag: (ok|beleza|combinado|viu|tudo bem|pode ser|fechado|entendeu|está bom|está bem|por favor); , está; , certo
  subject: (eu|ele|ela|eles|elas|a gente|vou|vai|quem|que|se|sistema|sempre|alguém|devo|deve|como)

  # Words that the cues below are built from.
  speaker: (eu|você|te|já|como|tu|lhe)
  laughter: (kk|kkk|kkkk|kkkkk|kkkkkk|haha|hahaha|hehe|rsrs|brincadeira|zoeira|zoando)
  supposing: (se|caso|talvez|será que|se eu|se a gente|se você|quando a gente|acha que|assim que|nada)
  you: você; tu
  always: (sempre|nunca|jamais); nunca mais
  do: |
    (manda|mande|envia|envie|usa|use|coloca|coloque|põe|ponha|escreve|escreva|responde|responda|inclui|inclua|cita|cite)
    (mostra|mostre|traz|traga|faz|faça|deixa|deixe|evita|evite|começa|comece|termina|termine|formata|formate|anexa|anexe)
    (chama|chame|fala|fale|avisa|avise|mantém|mantenha|separa|separe|ordena|ordene|destaca|destaque|resume|resuma|seja)
    (arredonda|arredonde|indica|indique|informa|informe|entrega|entregue|apresenta|apresente|assina|assine|bota|gera|gere)
    (confere|confira|abrevia|abrevie|adiciona|adicione|explica|explique|marca|marque|agenda|agende|lista|liste|salva|salve)
  doing: (mandar|enviar|usar|colocar|escrever|responder|incluir|citar|mostrar|trazer|chamar|repetir|botar|começar|pôr)
  did: |
    (colocou|pôs|botou|escreveu|usou|citou|disse|falou|mandou|enviou|pegou|puxou|calculou|somou|considerou|marcou|fez)
    (informou|listou|contou|aplicou|incluiu|chamou|respondeu|trouxe|gerou|anexou|copiou|leu|agendou|lançou|deixou|passou)
  wrong: |
    (errado|errada|errados|erradas|incorreto|incorreta|incorretos|trocado|trocada|trocados|invertido|invertida|invertidos|equivocado)
  hollow: |
    (não|nada|nem|é|era|foi|está|estava|estão|ficou|veio|saiu|continua|ainda|de novo|novamente|outra vez|tudo|bem|muito|mesmo)
    (você|tu|eu|me|te|se|o|a|que|como|assim|aí|aqui|lá|totalmente|completamente|exatamente|acho|a ver|com|de|um|uma|tem)
    (errou|erro|enganou|confundiu|entendeu|mal|certo|certa|correto|correta|verdade|ruim|péssimo|resposta|coisa|sentido|faz)
    (pedi|queria|quero|falei|disse|perguntei|quis dizer|esperava|refaz|refaça|refazer|corrige|corrija|arruma|conserta|tenta|tente)
  consult: |
    me (consulta|consulte|consultar|pergunta|pergunte|perguntar|aciona|acione|acionar)
    (fala|fale|falar|confirma|confirme|confirmar|valida|valide|validar|alinha|alinhe|alinhar|checa|cheque|checar|vê|veja) [antes|primeiro] comigo
    (pede|peça|pedir|espera|espere|esperar|aguarda|aguarde) [a|o] [minha|meu] (autorização|aprovação|permissão|ok|aval)
    (passa|passe|passar|passam) por mim; (escala|escale|escalar|escalona) para mim
  notify: |
    me (avisa|avise|avisar|chama|chame|chamar|mostra|mostre|mostrar|procura|procure); (sobe|suba|traz|traga|passa|vem) para mim
  consent: |
    [o|a] (meu|minha) (ok|aval|aprovação|autorização|permissão|confirmação|validação|revisão|de acordo|sinal verde|assinatura)
    (aprovação|autorização|aval|ok) (minha|meu|prévia|expressa); eu (aprovar|autorizar|liberar|validar|ver|revisar|saber|confirmar)
  alone: (sozinho|sozinha); por conta [própria]; por sua conta
  threshold: |
    (acima de|acima disso|maior que|mais de|mais que|passar de|passou de|qualquer|sempre que|toda vez que|envolver|envolva|em caso de|na dúvida)
  keyword: (prefiro|decidimos|decidido|corrige|corrija|errado|aprendi|dependemos|consulta|autonomia|sozinho)

names:
  lesson: (lição|lições|aprendizado|aprendizados|aprendizagem|lições.md)
  correction: (correção|correções|errata|retificação|correções.md)
  preference: (preferência|preferências|pref|preferências.md)
  escalation: |
    (escalonamento|escalonamentos|escalação|escalações|escalada|alçada|alçadas|autorização|autonomia)
    (regra|limite) de (escalonamento|escalação|alçada|autonomia|aprovação)
  handoff: |
    (pendência|pendências); passagem de (bastão|turno|plantão); sessão (de hoje|do dia|atual); próxima sessão
  tone: tom; tom (de|e) voz
  calibration: (calibração|calibrações|calibragem) [de pessoa|de pessoas|por pessoa]
  agent-decision: (decisão|decisões) (operacional|operacionais|do agente|de agente|sua|suas) [do agente]
  decision: (decisão|decisões|decisões.md)
  risk: (risco|riscos|riscos.md)
  gap: (lacuna|lacunas|lacunas.md)
  dependency: (dependência|dependências|dependências.md)

cues:
  idiom: |
    correção (monetária|ortográfica|automática|de prova|da prova|das provas|de cor|de rota|do solo|de solo|salarial|pelo)
    (lição|lições) de (casa|vida|moral|piano|inglês|violão|matemática); aprendizado de máquina
    (direito|ordem) de preferência; de preferência; dependência (química|de empregada|emocional)
    (correr|corro|corre|correndo|corri) [o|esse] risco; (grupo|área|fator|seguro|classificação|gravidez) de risco
    risco (país|brasil|sacado|cirúrgico); decisão (judicial|liminar|do stf|do stj|do juiz|do copom|do campeonato|por pênaltis)
    prefiro (não|nem) (comentar|opinar|dizer|falar|saber|responder|pensar|arriscar|ver|me meter); prefiro acreditar
    tom de (azul|verde|cinza|vermelho|pele|cor); (deu|dá|dar|der|dando) [tudo|muito] errado; (canal|chat|grupo) errado
    (eu|me) (entendi|li|mandei|digitei|fiz|escrevi|falei) errado; (estou|eu estava|posso estar) (errado|errada)
    depende $; depende (de você|do dia|do humor|do ponto de vista|do tempo); (me corrige|me corrija) se
    como sempre; nunca se sabe; nunca vi; sempre assim $; (fechado|combinado) então $
    salve (pessoal|galera|gente|time|salve); <you> mandou (bem|muito bem); (ir|vir|almoçar|voltar|entrar) <alone>
    (se precisar|qualquer coisa|qualquer dúvida|se tiver dúvida|se quiser) [,] [é só] (<consult>|<notify>) $
  reported: |
    (disse|disseram|falou|falaram|comentou|escreveu|respondeu|reclamou|gritou|perguntou|diz|dizem|dizendo|falando|soltou) (que|assim|:|tipo)
  lasting: |
    <lesson> [aprendida|é|fica] <strategic>; (isso|isto|essa|esta|esse|este) [aqui] (é|fica|vale) <strategic> $
    ^ (é|vale|fica) <strategic> $; (regra|princípio) <strategic>; como <strategic> $

  correction: |
    não (era|é|foi) [bem|nada|exatamente] (isso|isto|assim|esse|essa|disso) ($|que|o que|não)
    não (era|é|foi) [bem] (o que|o que eu|como eu|como) (pedi|queria|falei|disse|combinamos|solicitei)
    não era (esse|essa|para); nada a ver com o que [eu] pedi; ^ não é (esse|essa) (o|a)
    ^ [isso|isto|aí] [está|ficou|veio|continua|ainda está] [tudo|muito|completamente] <wrong> $
    ^ (isso|isto|ainda) (está|ficou) <wrong>; ^ está <wrong>; [isso] não está (certo|correto|certa|correta)
    <you> [me] (errou|trocou|confundiu|inverteu|esqueceu|inventou|misturou|duplicou|ignorou|pulou|alucinou|omitiu|se enganou|se confundiu)
    ^ (errou|confundiu|inverteu|entendeu errado|entendeu mal); <you> (não entendeu|entendeu mal|entendeu errado)
    <you> <did> ... (<wrong>|em vez de|em vez do|em vez da|ao invés|no lugar de|no lugar do|no lugar da|mas é|mas era|mas são|mas o|mas a|só que|e não|duas vezes|e é|e era|na verdade)
    (<wrong>|mas|e não) ... <you> <did>; , não ... como <you> <did>; que <you> <did> ... (<wrong>|não bate|não existe|não confere)
    ^ (refaz|refaça|refazer) ($|isso|tudo|aí); ^ (corrige|corrija|conserta|arruma|arrume) ($|isso|aí|lá|para)
    [eu] quis dizer; o (certo|correto) (é|era|seria|são); eu (pedi|falei|disse|tinha pedido) ... (e não|, não|e você|mas você|e veio)
    (está|estão|ficou|veio|vieram|saiu) <wrong> ... (é|são|era|deveria|devia); ^ não , (eu pedi|eu queria|eu falei|era)
    (<did>|<you> <did>) ... , (refaz|refaça|corrige|corrija|arruma)
    (esse|essa|este|esta) [é] (o|a) _ <wrong>; <you> <did> ... (versão|arquivo|planilha|tabela|dado|dados|número|valor) (velha|velho|antiga|antigo|antigos|desatualizada|desatualizado)
  correction?: |
    (está|estão|ficou|veio|vieram|saiu) <wrong>; ^ (refaz|refaça|corrige|corrija|reescreve); ^ na verdade [,] (é|são|era|foi)
    não (bate|batem|confere) com; ^ faltou; <you> não (incluiu|colocou|considerou|citou|seguiu|usou|leu); ^ não , (é|são|o|a)
    ficou (muito _|_ demais) , _; (deveria|devia|era para) (ser|ter|estar); ^ (é|são|era) ... , não _ $; <wrong> ... , (é|são|era)
    (é|são|era|foi) ... (, não|e não) _ $
  preference: |
    prefiro; preferimos; [eu] (gosto|curto) mais (de|quando|assim|do|da); minha preferência é
    (a partir de|de) (agora|hoje|já) (em diante|para frente); a partir de agora; (daqui|de agora) (para|por|em) [a] (frente|diante); doravante
    ^ <always> [me] <do>; ^ [me] <do> sempre; <do> ... sempre (em|com|no|na|assim|por); (evita|evite) sempre
    (sempre que|toda vez que|todas as vezes que) [você|for|me|eu pedir] [me|for] (<doing>|fizer|gerar|montar|preparar|pedir)
    (sempre que|toda vez que) ... [me] <do>; (quero|queria|gosto de) [sempre] (receber|ser avisado|ser avisada|ser chamado|ser chamada)
    (quero|queria) ... sempre; sempre quero; (não quero mais|não gosto que você|não gosto quando você|gosto quando você|odeio quando você)
    ^ (para|pare|pode parar) de [me] <doing>; ^ não [me] <do> mais; por padrão [,] [me] <do>; <do> ... por padrão
    (da próxima vez|nas próximas|das próximas vezes|nos próximos) ... <do>; pode me chamar de; ^ me (chama|chame) de; pode sempre <doing>
    quando [você] (for|me) [me] (<doing>|fizer|gerar|montar|preparar) ... <do>; ^ [eu] gosto quando
  preference?: |
    (não gosto|não curto|detesto|odeio) (de|quando|que); gosto (de|quando|que) ... (relatório|resumo|resposta|respostas|tabela|formato|mensagem)
    a partir de hoje; para mim (é|fica|funciona) melhor; (da próxima vez|das próximas vezes); ^ (evita|evite); ^ seja mais; ^ <do> ... sempre
    ^ não [me] <do> _ (em|nos|nas)
  escalation: |
    <consult> [sempre] (antes|primeiro); antes de ... <consult>; <always> <consult>; <threshold> ... <consult>
    <notify> antes de; antes de ... <notify> (antes|primeiro); ^ (se|quando|caso) ... <consult>; <consult> (se|quando|sempre|em caso|para qualquer)
    (não|nunca|jamais|nada|nenhum|nenhuma|proibido) ... sem [antes] (<consent>|<consult>|<notify>|autorização|aprovação|permissão|perguntar)
    (só|somente|apenas) [com|depois de|depois do|depois da|depois que|após] <consent>; só ... (com|depois de|depois do|depois da|após) <consent>
    (precisa|precisam|exige|exigem|requer|depende|dependem|tem que ter) [de|do|da] <consent>; (tem que|têm que|precisa|deve|devem) <consult>
    (passa|passam) por mim; (escala|escale) para mim; quem (decide|aprova|autoriza|assina) ... sou eu; só eu (aprovo|autorizo|decido|posso)
    (não|nunca) (decide|decida|aprova|aprove|resolve|resolva|faz|faça|pode|podia|deve|devia|deveria|era para) ... <alone>
    (devia|deveria|tinha que|era para) ter me (consultado|perguntado|avisado); (quero|preciso) (aprovar|validar|revisar|ser consultado|ser consultada) ... antes
    <you> não (tem autonomia|tem autorização|tem permissão|está autorizado|está autorizada); me (consulte|pergunte|consulta) antes
    (acima de|acima disso|maior que|passar de) ... (<notify>|é comigo|eu decido|eu aprovo)
  escalation?: ^ <consult>; <notify> antes; antes de ... <notify>; só com (aprovação|autorização)
  grant: |
    (pode|podes) ... (<alone>|sem <consult>|sem <notify>|sem <consent>|sem perguntar|sem pedir|sem aprovação|sem precisar)
    (tem|te dou|dou) [total|minha] (autonomia|carta branca|liberdade|permissão|autorização) (para|total|até|$|em|nisso)
    (^|<you>) (está|fica) (autorizado|autorizada|liberado|liberada) (a|para); (te autorizo|autorizo você)
    (não|nem) precisa [mais] [de|do|da] (<consult>|<consent>|me pedir|perguntar|pedir aprovação|pedir autorização)
    ^ (decide|decida|resolve|resolva|aprova|aprove|toca) ... <alone>; pode (aprovar|decidir|autorizar|gastar) ... (até|direto|abaixo de)
    fica (a seu critério|por sua conta)
  decision: |
    (decidimos|optamos|definimos|deliberamos|acordamos que|combinamos que|resolvemos que|escolhemos); (optei|defini) (que|por|pelo|pela); decidi que (vamos|a gente|o|a)
    a gente (decidiu|optou|definiu|escolheu|combinou que|fechou que|fechou com|vai de); (fechamos|aprovamos) (que|com|em)
    (ficou|fica|foi|está) (decidido|definido|acordado|combinado|resolvido|aprovado|fechado|acertado) (que|:|,|na reunião|em reunião|no comitê)
    ^ (decidido|definido) (:|,|que|—); (batemos|bati|bateu|bateram) o martelo; martelo batido; a decisão [final] (é|foi) (que|de|por|_)
    (comitê|diretoria|conselho|time|equipe|direção) (decidiu|aprovou|definiu|optou); vamos (seguir|ficar) com ... (decidido|fechado|definitivo)
    ^ (fechado|combinado|resolvido) (:|—) _
  decision?: |
    vamos (seguir com|adotar|ficar com|padronizar); (decidi|aprovamos|combinamos); está decidido; vamos de ... (em vez|mesmo|e não)
  lesson: |
    (aprendi|aprendemos|a gente aprendeu) ... que; (aprendi|aprendemos) ... :; (aprendi|aprendemos) (na marra|do pior jeito|da pior forma|a nunca|a sempre|a não)
    moral da história; (a lição|o aprendizado) [aqui|que fica|disso] (é|foi); (fica|ficou|serve|serviu) (de|a|como|o) <lesson>
    para não (repetir o erro|errar de novo|cair de novo|acontecer de novo); (descobri|descobrimos) (na marra|do pior jeito|da pior forma|na prática)
    nota mental; a experiência (mostrou|ensinou|mostra); (me|nos) ensinou que; (errando|apanhando) [que] se aprende
  lesson?: |
    (descobri|descobrimos|percebi|percebemos) que; fica a dica; nunca mais; agora (sei|sabemos) que; toda vez que a gente; na próxima [vez] [,] (temos que|tem que|vamos)
  handoff: |
    (fica|ficou|deixa|deixo|deixei|continua|retoma|retomar|continuar|falta|pendente) ... (para a|para|na) próxima sessão; ^ (para a|para|na) próxima sessão
    (fica|ficou|deixo|deixei|deixa) pendente; (parei|paramos) (em|no|na|aqui) ... (falta|amanhã|retoma|continua); (amanhã|segunda) [a gente|você] (retoma|continua|retomamos|continuamos)
    para quem (pegar|assumir|continuar)
  handoff?: |
    (fica|ficou|deixa) para (amanhã|segunda|depois) _; (retomar|continuar|terminar) amanhã; ainda falta; ficou faltando; (parei|paramos) (em|no|na)
  dependency: |
    dependemos (de|do|da|dos|das|que); a gente depende (de|do|da); (estamos|ficamos) (dependendo|na dependência|bloqueados|travados)
    (está|estão|fica|segue) (bloqueado|bloqueada|travado|travada|parado|parada) (até|por|pelo|pela|esperando|aguardando|enquanto)
    (depende|dependem) (de|do|da|dos|das) ... (liberar|entregar|aprovar|assinar|enviar|abrir|mandar|fechar|terminar|concluir)
    (depende|dependem) (de|da|do) (liberação|entrega|aprovação|assinatura|conclusão|envio|homologação); (temos|há|existe) uma dependência
    só (conseguimos|podemos|dá para|começa|sai|anda|avança) ... (depois que|depois de|depois do|depois da|quando|após); é pré requisito (para|de|do|da)
    não (conseguimos|podemos|dá para) ... (enquanto|até que)
  dependency?: _ (depende|dependem) (de|do|da|dos|das); estamos (esperando|aguardando) ... para
  risk: |
    (temos|há|existe|tem|vejo|identifiquei|identificamos) [um|o] [grande|sério] risco [grande|alto|real|sério] (de|do|da|que|no|na|em); corremos o risco; o [maior|principal] risco [aqui] é
  risk?: (pode|podem) (atrasar|inviabilizar|comprometer|estourar|travar) (o|a); em risco; é um risco; me preocupa
  gap: (temos|há|existe|tem|identifiquei|identificamos|achei|encontrei) (um|uma) <gap> (de|no|na|em|nos|nas)
  gap?: |
    ninguém (é dono|é responsável|sabe quem|cuida|documentou); não (temos|existe|há) (processo|documentação|dono|responsável|política|controle|padrão)

  asking: |
    ^ [de|com|para|sobre|em|até|por] (qual|quais|quem|quantas|quantos|quanto|cadê); ^ [de|sobre] o que (é que|que|a gente|eu|você|nós|já|foi|ficou|tem|temos|está|há|sabemos|decidimos|aprendemos|combinamos|falta)
    ^ que <name>; ^ (como|quando|onde) (é que|que|ficou|paramos|eu prefiro|eu gosto|prefiro); ^ por que
    ^ [pode|poderia|consegue] [me] (mostra|mostre|mostrar|lista|liste|listar|relembra|relembre|lembrar|diz|diga|dizer|busca|busque|procura|procure|fala) [aí|todas|todos] (as|os|<name>|o que|qual|quais|minhas|meus|nossas|nossos|como|se)
    ^ me lembra (o que|qual|quais|como); ^ [já] (tem|temos|existe|há) (algum|alguma|algo); ^ (quero|queria) (ver|saber); ^ (alguma|algum) <name>
  recall: |
    (decidimos|decidiu|decidido|decidi|definimos|definido|combinamos|combinado|combinou|optamos|escolhemos|escolheu|acordado|aprendemos|aprendeu|aprendi)
    (registrado|registrada|registrados|registradas|anotado|anotada|anotados|anotou|registrou|registramos|salvou|guardou|gravado|guardado|na memória|sua memória)
    (prefiro|eu gosto|corrigi|pendente|pendentes|paramos|dependemos|a gente depende|bloqueando|sabemos|autorizei|autorizado); [você] lembra (o que|que|qual|como|de|do|da|se|disso)
    eu [já] [te] (falei|disse|pedi|ensinei); você (sabe|tem) sobre; (<consult>|<consent>|<alone>); (última sessão|sessão de ontem|sessão passada); (regra|regras) (de|para|sobre)
    (depende|dependem) (de quem|do que); de (quem|que) ... depende; você pode (aprovar|decidir|gastar)
    (tom de voz|que tom|qual tom|o tom para|o tom com); preciso (aprovar|autorizar|validar)
  trivia: |
    (o que|que) (significa|quer dizer); diferença entre; o que é (um|uma); como (se diz|se escreve|se calcula|calcular); (traduz|traduza)
