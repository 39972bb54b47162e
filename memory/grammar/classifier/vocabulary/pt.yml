# Portuguese. The parts of this file are described in ../lexicon.py, and the notation in ../patterns.py.
# Phrases are separated by semicolons or line breaks. Case and accents make no difference.

abbreviations:
  você: vc vcs vocês
  que: q
  não: n ñ naum nn
  por favor: pfv pf pfvr pfr porfa porfavor
  para: pra p/ p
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
  decidimos: decidimo
  definimos: definimo
  combinamos: combinamo
  fechamos: fechamo
  aprendemos: aprendemo
  vamos: vamo

terms:
  # Verbs of a command.
  save: |
    (salva|salve|salvar|registra|registre|registrar|anota|anote|anotar|guarda|guarde|guardar|grava|grave|gravar)
    (proponha|propõe|propor|memoriza|memorize|memorizar|documenta|documente|documentar|loga|logar|cadastra|cadastre)
    (deixa|deixe|deixar|fica|fique) [isso|aí|aqui] (registrado|registrada|anotado|anotada|salvo|gravado)
    (toma|tome|tomar) nota; para (registro|constar|ficar registrado); (formaliza|formalize|oficializa|oficialize)
    (registrando|anotando|salvando|regista|registe|registar|eterniza|catalogar|cataloga|catalogue|consigna)
    (quero|queria|gostaria de) (deixar registrado|deixar anotado)
    (deixo|deixando|deixemos) [aqui] (registrado|registrada|anotado|anotada)
    para (você|a gente) (guardar|anotar|registrar|salvar|gravar); (registro|anotação) de
    (registre|anote|salve|guarde) se
  put: |
    (adiciona|adicione|adicionar|coloca|coloque|colocar|põe|ponha|bota)
    (bote|botar|joga|jogue|jogar|inclui|inclua|incluir)
    (abre|abra|abrir|cria|crie|criar|acrescenta|acrescente|insere|insira|lança|lance|marca|marque|marcar|deixa|deixe)
    (escreve|escreva|manda|mande|sobe|suba|leva|leve|passa|passe|levanta|levante|trata|trate|considera|considere)
    (arquiva|arquive|atualiza|atualize|sinaliza|sinalize|aponta|aponte|classifica|classifique|deixar|mete)
    (levantar|sinalizar|apontar|reportar|reporta|acrescentar|inserir|lançar|proponho|sugiro|sugere|sugira)
    (mapeia|mapeie|mapear|rotula|categoriza|etiqueta|encara|enquadra)
    (transforma|transforme|vira|entra|conta|vale|taca|adiciono)
    (adicionando|abrindo|levantando|propondo|sinalizando|levanto|fixa|fixe)
    (fixar|indica|inclua aí|subir|mandar|escrever|vai|segue)
  saved: |
    (registrado|registrada|anotado|anotada|salvo|salva|guardado|guardada|gravado|gravada|documentado)
    (documentada|marcado|marcada|mapeado|mapeada|incluído|tratado|constar|conste|entrar|entre)
  remember: |
    (lembra|lembre|lembrar) [se] [sempre] [de]; se (lembra|lembre) [de]
    (não|nunca) [se|vai] (esquece|esqueça|esquecer) [de]; (tenha|tem|mantenha|mantém) [isso] em mente
    [só] para [você] (ter em mente|lembrar|não esquecer|ficar sabendo); (ter|leva|leve|levar) [isso] em (mente|conta)
    (decora|decore|memoriza|memorize); (fica|fique) com (essa informação|essa info|isso na cabeça|isso guardado)
    fica sabendo; (deixa|deixe) (guardado|guardada|na memória)
    (fica|fique) com isso (na memória|em mente)
  request: |
    [você] (pode|poderia|consegue|podia); (quero|queria|preciso|gostaria) [de] que [você]; dá para; tem como
    (vamos|bora|vale|vale a pena|favor|melhor|é bom|quero|queria|gostaria de|aproveita e); não [se] (esquece|esqueça) de
    (lembra|lembre) de; (precisamos|temos que|tem que|preciso|convém|é importante|seria bom)
    (seria legal|acho bom|acho que vale|peço para|já pode|cabe|bom)
  favour: |
    [você] (poderia|consegue|podia); dá para; tem como; [você] pode me; pode
  task: |
    (traduz|traduza|traduzir|resume|resuma|revisa|revise|redige|redija|reescreve|reescreva)
    (formata|formate|explica|explique|monta|monte|gera|gere|prepara|prepare)
    (faz|faça|calcula|calcule|imprime|imprima|encaminha|encaminhe|compara|compare|analisa|analise|lê|leia|corrige)
    (corrija|manda|mande|envia|envie|atualiza|atualize|instala|escreve|escreva|cria|crie|me|melhora)
  negation: |
    (não|nunca|jamais|nem|ninguém); não (precisa|é para|quero que|vamos|vai|é|era) [de|mais]; nem precisa
    não (quero|é preciso|vale|vale a pena|tem que|há necessidade de|é o caso de); (sem|nada de|esquece de)
    (para|pare) de; não (salvaria|registraria)
  refusal: nada; isso não

  # What else a command is made of.
  pointer: |
    (isso|isto|disso|disto|essa|esse|esta|este|dessa|desse|aquilo|essas|esses|o seguinte|acima|de cima)
    (essa|esta|dessa|a|esse|este|desse) (info|informação|mensagem|msg|resposta|ponto|detalhe|dica|regra|recado)
    o que (eu|você|ele|ela) (disse|falei|falou|escrevi|escreveu)
    (essa|esta|a|esse|este|o) (última mensagem|última resposta|thread|conversa|frase)
    (essa|esta|a|esse|este|o) (observação|parte|trecho|comentário|caso); isso tudo; tudo isso; mais essa
  as: como; como sendo
  in: (em|no|na|nos|nas|para|ao|aos|num|numa|dentro de|dentro do)
  article: |
    (um|uma|o|a|os|as|de|do|da|meu|minha|meus|minhas|nosso|nossa|nossos|nossas|seu|sua|seus|suas)
    (teu|tua|teus|tuas)
  definite: (o|os|as)
  qualifier: |
    (novo|nova|aprendida|aprendidas|pendente|importante|outro|outra|mais um|mais uma|tomada|identificado|identificada)
    (crítico|crítica|alto|médio|baixo|grave|externa|técnico|técnica|aberto|oficial|final|possível|rápida|pequena)
    (do dia|de hoje|do projeto|de projeto|da semana|para amanhã|para o futuro|para a próxima vez|proposta de|sério)
    para (registrar|anotar|guardar); (principal|interessante|valiosa|nova regra|urgente)
    (operacional|comercial|financeiro|financeira|jurídico|regulatório|legal|potencial)
    (iminente|real|enorme|grande|baita|sério|séria|crítica)
    (mapeado|mapeada|encontrado|encontrada|detectado|detectada|aberta|abertos|pendentes)
    (fechada|firmada|definitiva|formal|oficiais|interna|externo|bloqueante)
    (pessoal|fixa|geral|padrão|dura|cara|boa|nova entrada|última)
    (último|segunda|segundo|rápido|à vista|conhecido|conhecida|relevante)
    (do time|da equipe|da reunião|de ontem|do mês|da sprint|de processo)
    (de dados|para o projeto|para segunda|que fica|que ficou|que tirei|que aprendi)
    (que eu vi|que achei|para monitorar|para acompanhar|para registro); (registrada|registrado|anotada|anotado)
  filler: |
    (aí|aqui|lá|já|agora|também|bem|para mim|para a gente|para você|para depois|por enquanto|seguinte)
    (entrada|item|registro|lista|arquivo|linha|regra|nota|proposta|matriz); para não esquecer
    (rapidinho|logo|direto|depois|oficialmente|formalmente|mesmo|dia|log|diário|caderno|quadro|mapa)
    (radar|histórico|feedback|seção|parte|doc|documento|canônico|projeto|ponto|anotações|notas|pasta)
    para (eu|a gente|você) (lembrar|não esquecer|não repetir); para não (perder|repetir); antes que eu esqueça
  aside: |
    [e] (aguardar|aguarda|aguarde|aguardando|espera) [a|o] [minha|meu] (aprovação|ok)
    [e] (espere|esperar|pendente de|sujeito a|para) [a|o] [minha|meu] (aprovação|ok); para eu aprovar
    [e] (me manda|manda|deixa) para [eu|minha] (aprovar|aprovação); que eu aprovo [depois]; [depois] eu aprovo
  place: (lições|aprendizados|correções|preferências|pendências|decisões|riscos|lacunas|dependências|sessão)
  memory: memória; caderninho; cabeça; vault; memory.md
  ambiguous: (tom|escalação|escalada|aprendizagem)
  elsewhere: |
    (drive|pdf|excel|xlsx|csv|word|docx|planilha|slide|slides|apresentação|banco)
    (servidor|gaveta|armário|pendrive|desktop|sistema|erp|crm|prontuário|agenda|lousa); (na|numa) pasta
  strategic: (estratégica|estratégico|estratégicas|permanente|permanentes|permanentemente); para sempre
  tactical: (tática|tático|táticas|temporária|temporário|provisória)
  permission: autorização; autonomia; permissão
  statement: |
    (isso|isto|essa|esse|esta|este) [aqui|aí] (é|foi|vira|virou|fica|vale|conta|merece|vai para|entra) [como|em]
    (temos|tenho|há|existe|surgiu|apareceu|identifiquei|identificamos|achei|encontrei|vejo|segue|tomamos|tomei)
    (a gente tem|tem); (fica|fique|que fique|serve|sirva|que sirva|vale|ficou) (de|como|a|o); aqui vai
    (isso|isto|essa|esse) [aqui|aí] (é|foi) (claramente|definitivamente|oficialmente|sim|mais)
    (é|virou|vira|pintou|notei|percebi|mapeei|detectei|encontramos|achamos|aprendi|tirei)
    (vai|lá vai|aí vai|eis|olha|ficou|fica|restou|sobrou)
    (isso|isto) (tem que|precisa|deve|pode) (virar|entrar|ir para|ficar)
  that: que; de que; o fato de que
  of: (de|do|da|dos|das)
  about: sobre; com; referente; (dizendo|avisando|quanto a|a respeito|em relação|relacionado|relacionada|envolvendo)
  reason: motivo; razão; justificativa; porquê; por quê
  courtesy: |
    (desculpa|desculpe|foi mal|perdão|ops|eita|nossa|aff); por favor; por gentileza
    (obrigado|valeu|oi|olá|ei|opa|ah|ó|olha|ok|beleza|boa|pessoal|gente|cara|bot|galera)
    (bom dia|boa tarde|boa noite|aliás|importante|atenção|ótimo|perfeito|show|kkk|kkkk|rs|hum|hmm|poxa|putz|pô)
    (fala|eai|e aí|olha só|seguinte|ah é|time|por sinal|rapidinho|amigo|querido)
    (meu caro|hein|né|ué|oxe|uai|vixe|ih|peraí|calma|epa); (faz|faça|me faz) um favor
    se (puder|der|possível); quando (puder|der)
  connective: |
    (e|então|mas|daí|aí|só|agora|já|enfim|por isso|outra coisa)
    (ah e|inclusive|também|ainda assim|de qualquer forma|por fim|por último|só que|portanto|pois|logo)
  tag: (ok|beleza|combinado|viu|tudo bem|pode ser|fechado|entendeu|está bom|está bem|por favor); , está; , certo
  subject: |
    (eu|ele|ela|eles|elas|a gente|vou|vai|quem|que|se|sistema|sempre|alguém|devo|deve|como)
    talvez; talvez a gente

  # Words that the cues below are built from.
  speaker: (eu|você|te|já|como|tu|lhe)
  laughter: (kk|kkk|kkkk|kkkkk|kkkkkk|kkkkkkk|haha|hahaha|hahahaha|hehe|rs|rsrs|rsrsrs)
  supposing: |
    (se|caso|talvez|será que|se eu|se a gente|se você|quando a gente|acha que|assim que|nada)
    (imagina se|e se|supondo que|suponha que|se ele|se ela)
    (tomara que|quem sabe|não sei se|vai que|ainda não|não sei o que)
  reproach: |
    de onde; quantas vezes; quem (disse|falou|mandou)
    de novo (você|tu|cê|isso)
  you: você; tu; cê
  body: |
    (comitê|diretoria|conselho|time|equipe|direção|sócios|coordenação)
    (gerência|board|liderança|assembleia|curadoria|presidência|gestão|colegiado)
    (comissão|squad|mantenedora|matriz|chefia|superintendência|reitoria|patrocinador)
  must: (tem|têm) (que|de); (deve|devem|precisa|precisam); não (pode|podem); só (vale|valem|pode|podem); não é para
  language: (português|inglês|espanhol|francês|pt|ptbr|pt br)
  often: |
    (todo|toda|todos os|todas as|cada|a cada) (dia|dias|semana|semanas|mês|meses|manhã|fim de|final de|começo de|sprint)
    (toda|todas as|às|nas) (segunda|terça|quarta|quinta|sexta|segundas|terças|quartas|quintas|sextas) feira
    toda (segunda|terça|quarta|quinta|sexta); (segundas|terças|quartas|quintas|sextas|sábados|domingos); toda vez
  always: (sempre|nunca|jamais); nunca mais
  do: |
    (manda|mande|envia|envie|usa|use|coloca|coloque|põe|ponha|escreve|escreva|responde|responda|inclui|inclua|cita|cite)
    (mostra|mostre|traz|traga|faz|faça|deixa|deixe|evita)
    (evite|começa|comece|termina|termine|formata|formate|anexa|anexe)
    (chama|chame|fala|fale|avisa|avise|mantém|mantenha|separa|separe|ordena|ordene|destaca|destaque|resume|resuma|seja)
    (arredonda|arredonde|indica|indique|informa|informe|entrega|entregue)
    (apresenta|apresente|assina|assine|bota|gera|gere)
    (confere|confira|abrevia|abrevie|adiciona|adicione|explica|explique)
    (marca|marque|agenda|agende|lista|liste|salva|salve)
    (passa|passe|diz|diga|trata|trate|considera|considere|prioriza|priorize)
    (agrupa|agrupe|numera|numere|nomeia|nomeie|exporta|exporte|converte|converta)
    (posta|poste|publica|copia|copie|repete|repita|tira|tire|corta|corte|abre|abra)
    (fecha|feche|monta|monte|prepara|prepare|calcula|calcule|organiza|organize|divide|divida)
    (revisa|revise|verifica|verifique|checa|cheque|confirma|confirme|acrescenta|sinaliza|detalha|especifica|identifica)
    (compara|traduz|segue|siga|adota|adote|limita|omite|linka|vai direto|mete|grifa|redige)
  doing: (mandar|enviar|usar|colocar|escrever|responder|incluir|citar|mostrar|trazer|chamar|repetir|botar|começar|pôr)
  did: |
    (colocou|pôs|botou|escreveu|usou|citou|disse|falou|mandou|enviou|pegou|puxou|calculou|somou|considerou|marcou|fez)
    (informou|listou|contou|aplicou|incluiu|chamou|respondeu|trouxe)
    (gerou|anexou|copiou|leu|agendou|lançou|deixou|passou)
    (tratou|tirou|misturou|atribuiu|assumiu|chutou|registrou|anotou|classificou)
    (descreveu|apontou|indicou|cobrou|dividiu|multiplicou|arredondou|converteu|traduziu)
    (montou|deu|trocou|cadastrou|preencheu|digitou|olhou|filtrou|comparou)
  reckoned: |
    (calculou|somou|considerou|citou|usou|contou|aplicou|listou|puxou|atribuiu|assumiu)
    (classificou|arredondou|converteu|dividiu|multiplicou|colocou|escreveu|botou|tratou|lançou|chutou)
  erred: |
    (errou|trocou|confundiu|inverteu|esqueceu|inventou|misturou|duplicou|ignorou)
    (pulou|alucinou|omitiu|se enganou|se confundiu|se equivocou|se perdeu|se atrapalhou)
    (viajou|bagunçou|embaralhou|distorceu|exagerou|deixou de fora|deixou passar|comeu)
    (vacilou|pisou na bola|fez confusão|cometeu um erro|repetiu o erro|superestimou|subestimou)
    não (podia|devia|deveria|poderia) ter; (leu|entendeu|interpretou) (mal|errado)
  wrong: |
    (errado|errada|errados|erradas|incorreto|incorreta|incorretos)
    (trocado|trocada|trocados|invertido|invertida|invertidos|equivocado)
    (incorretas|trocadas|invertidas|equivocada|desatualizado|desatualizada)
    (furado|furada|duplicado|duplicada|ao contrário|nada a ver)
  hollow: |
    (não|nada|nem|é|era|foi|está|estava|estão|ficou|veio)
    (saiu|continua|ainda|de novo|novamente|outra vez|tudo|bem|muito|mesmo)
    (você|tu|eu|me|te|se|o|a|que|como|assim|aí|aqui|lá|totalmente|completamente|exatamente|acho|a ver|com|de|um|uma|tem)
    (errou|erro|enganou|confundiu|entendeu|mal|certo|certa|correto)
    (correta|verdade|ruim|péssimo|resposta|coisa|sentido|faz)
    (pedi|queria|quero|falei|disse|perguntei|quis dizer|esperava|refaz)
    (refaça|refazer|corrige|corrija|arruma|conserta|tenta|tente)
    (essa|esse|minha|sua|pergunta|informação|solicitação|pedido|comando|dessa vez|nisso|feio)
    (tudo|bom|boa|legal|nada disso|entende|entendendo|respondeu|ajudou|serve|confere|procede)
    (já|avisei|expliquei|mil vezes|várias vezes|duas vezes|meu)
    (cometeu|isso aí|negativo|só|para|por|falso|mentira|besteira|bobagem|falando)
  consult: |
    me (consulta|consulte|consultar|pergunta|pergunte|perguntar|aciona|acione|acionar)
    (fala|fale|falar|confirma|confirme|confirmar|valida|valide|validar) [antes|primeiro] comigo
    (alinha|alinhe|alinhar|checa|cheque|checar|vê|veja) [antes|primeiro] comigo
    (pede|peça|pedir|espera|espere|esperar|aguarda|aguarde) [a|o] [minha|meu] (autorização|aprovação|permissão|ok|aval)
    (passa|passe|passar|passam) por mim; (escala|escale|escalar|escalona) para mim; me (pede|peça|pedir)
    (pergunta|pergunte|perguntar|consulta|consulte) (para mim|a mim)
    (conversa|converse|conversar|combina|combine|combinar) [antes|primeiro|isso] comigo
    (ver|confere|confira|aprova|aprovar|negocia) [antes|primeiro|isso] comigo
    (escala|escale|escalar) [isso|direto|logo] para mim
    (pega|pegue|pegar|solicita|solicite|busca) [a|o] (minha|meu) (autorização|aprovação|ok|aval)
    me (envolve|envolva|escala|escale)
    (manda|mande|traz|traga|passa) para (eu|mim|minha) (aprovar|validar|decidir|aprovação|validação)
    (passe|sobe|suba|submete|submeta) para (eu|mim|minha) (aprovar|validar|decidir|aprovação|validação)
    (passa|passar|passam) (pela minha|pelo meu); (pergunta|pergunte|consulta|consulte) (antes|primeiro)
  notify: |
    me (avisa|avise|avisar|chama|chame|chamar|mostra|mostre|mostrar|procura|procure)
    (sobe|suba|traz|traga|passa|vem) para mim
    me (liga|ligue|ligar|comunica|comunique|comunicar|notifica|notifique|notificar|informa)
    me (informe|sinaliza|marca|marque|passa|repassa|encaminha|alerta|alerte)
    (sobem|subir|vêm|vir|vai|vão|volta|passe|passar) [direto|isso|o caso] para mim
    (encaminha|encaminhe|repassa|transfere|joga|deixa|deixe|trazer) [direto|isso|o caso] para mim
    (é|são|fica|deixa|deixe) [só] comigo
    (quero|preciso) (saber|ser informado|ser informada|ser acionado|ser acionada) (na hora|antes|imediatamente|primeiro)
    (essa|esse|isso|aí) é comigo
  consent: |
    [o|a] (meu|minha) (ok|aval|aprovação|autorização|permissão|confirmação)
    [o|a] (meu|minha) (validação|revisão|de acordo|sinal verde|assinatura)
    (aprovação|autorização|aval|ok) (minha|meu|prévia|expressa)
    eu (aprovar|autorizar|liberar|validar|ver|revisar|saber|confirmar)
    eu (aprovo|autorizo|libero|valido|decido|assino|reviso|ler|olhar|assinar|conferir)
    eu (mandar|pedir|dar ok|dar o ok|der ok|der o ok|ter visto|ter aprovado|concordar|decidir|deixar)
    [o|a] (meu|minha) (liberação|anuência|consentimento|visto|go|joinha|conhecimento|decisão|palavra|sim)
    (liberação|validação|assinatura) minha
  alone: |
    (sozinho|sozinha); por conta [própria]; por sua conta
    (você mesmo|você mesma|da sua cabeça|de forma autônoma|com autonomia|à vontade|por si só)
  threshold: |
    (acima de|acima disso|maior que|mais de|mais que|passar de|passou de)
    (qualquer|sempre que|toda vez que|envolver|envolva|em caso de|na dúvida)
    (a partir de|superior a|passou disso|passar disso|além disso|fora disso|ultrapassar|exceder|estourar)
    (maior do que|maiores que|abaixo de|menos de|tudo que|todo|toda|nada de|se tiver dúvida)
  form: |
    (relatório|relatórios|resumo|resumos|resposta|respostas|tabela|tabelas|planilha|planilhas|gráfico)
    (gráficos|slide|slides|texto|textos|formato|lista|listas|tópicos|bullet|bullets)
    (mensagem|mensagens|msg|email|emails|e-mail|e-mails|dm|thread|canal|áudio|pdf|excel)
    (anexo|anexos|link|links|arquivo|arquivos|documento|documentos|doc|print|whatsapp|whats)
    (status|update|updates|report|reporte|aviso|avisos|avisado|avisada|alerta|alertas|notificação|notificações|lembrete)
    (lembretes|ata|atas|pauta|briefing|boletim|parecer|laudo|minuta|rascunho|proposta|propostas|orçamento|orçamentos)
    (número|números|valor|valores|data|datas|horário|horários|fonte|fontes|unidade|unidades|casas decimais|percentual)
    (porcentagem|reais|moeda|sigla|siglas|total|totais|média|métrica|métricas|indicador|indicadores|dados)
    (linha|linhas|parágrafo|parágrafos|frase|frases|página|páginas|título|títulos)
    (assunto|coluna|colunas|negrito|emoji|emojis|legenda|legendas|rodapé|cabeçalho)
    (topo|anexado|ordem|ordenado|ordenada|agrupado|agrupada|separado|separada)
    (linguagem|tom|formal|informal|jargão|português|inglês|curto|curta)
    (curtos|curtas|objetivo|objetiva|direto ao ponto|detalhado|detalhada|detalhe|detalhes)
    (conclusão|opções|exemplos|explicação|introdução|enrolação|rodeio|rodeios)
    (receber|recebo|me mande|me manda|me envie|me avise|me chame|que você|ser chamado|ser chamada|reuniões)
    (agenda|cronograma|escala|código|commit|commits|dashboard|painel|apresentação|entrega|entregas|prazo|prazos)
    (dólar|dólares|foto|fotos|telefone|resultado|resultados|cotação|cotações|cálculo)
    (cálculos|análise|análises|ficha|fichas|petição|peça|post|posts|roteiro)
    (checklist|tarefa|tarefas|comparativo|comparação|unidade de medida|nome|nomes|código do)
  business: |
    (reunião|call)
    (cliente|clientes|fornecedor|fornecedores|projeto|contrato|contratos|equipe|diretoria|comitê|paciente)
    (pacientes|aluno|alunos|pedido|pedidos|estoque|cardápio|campanha|loja|lojas|produção)
    (sistema|processo|venda|vendas|preço|preços|custo|nota fiscal|fechamento|lote|turno)
  leisure: |
    (almoço|almoçar|jantar|janta|lanche|café|cafezinho|chá|cerveja|chope|vinho|pizza|sushi|japonês|hambúrguer)
    (churrasco|feijoada|bolo|chocolate|sorvete|açaí|doce|salgado|coxinha|pastel|comer|beber|boteco|bar|happy hour)
    (praia|montanha|férias|feriadão|viagem|viajar|futebol|jogo|filme|filmes|novela|netflix|cinema|música|treinar)
    (correr|pedalar|bike|a pé|metrô|uber|escada|dormir|acordar|cozinhar|violão|frio|calor|verão|inverno)
    (meu|minha) (filho|filha|mãe|pai|esposa|marido|mulher|namorado|namorada|sogra)
    (meu|minha) (avó|vó|irmão|irmã|gato|gata|cachorro|vida|casamento)
    (gato|gatos|cachorro|cachorros|aniversário|amigo secreto|dieta|guarda-chuva|home office|em casa)
    (de carro|de ônibus|carona|cabelo|pão|roupa|sofá|o fim de semana); (beber água|remédio|dentista|chuva|chover|cama)
    (bolão|posto|farmácia|padaria|mercado|médico|trânsito|festa|presente|nadar|pescar|se casar|vai casar|comprar pão)
    (meu|minha) (avô|vô|tio|tia|vizinho|vizinha)
  keyword: |
    (prefiro|decidimos|decidido|corrige|corrija|errado|aprendi|dependemos|consulta|autonomia|sozinho)
    (adiciona|adicione|adicionar|coloca|coloque|acrescenta|sinaliza)

names:
  lesson: |
    (lição|lições|aprendizado|aprendizados|aprendizagem|lições.md); (ensinamento|aprendizagens); lesson learned
    (lição|lições) (aprendida|aprendidas)
  correction: |
    (correção|correções|errata|retificação|correções.md); erro (seu|teu|do agente); (seu|teu) erro
    feedback (negativo|de correção); ajuste de rota
  preference: (preferência|preferências|pref|preferências.md)
  escalation: |
    (escalonamento|escalonamentos|escalação|escalações|escalada|alçada|alçadas|autorização|autonomia)
    (regra|regras|limite|limites|política|critério|caso|gatilho) de (escalada|escalonamento|escalação)
    (regra|regras|limite|limites|política|critério|caso|gatilho) de (alçada|autonomia|aprovação)
    (regra|regras) de (consulta|autorização); (escalonamentos.md|escalonar)
  handoff: |
    (pendência|pendências); passagem de (bastão|turno|plantão); sessão (de hoje|do dia|atual); próxima sessão
    (passagem|repasse|troca) de (bastão|turno|plantão); (nota|notas|log|registro|diário|arquivo) (de|da) sessão
    sessão de amanhã; item pendente; (como|item) pendente; (pendência|pendências) (da|de) sessão; sessão seguinte
  tone: tom; tom (de|e) voz; (regra|guia|ajuste|nota) de tom; estilo de (escrita|comunicação)
  calibration: (calibração|calibrações|calibragem) [de pessoa|de pessoas|por pessoa]
  agent-decision: (decisão|decisões) (operacional|operacionais|do agente|de agente|sua|suas) [do agente]
  decision: (decisão|decisões|decisões.md); (como|por) decidido
  risk: (risco|riscos|riscos.md)
  gap: (lacuna|lacunas|lacunas.md); ponto cego
  dependency: (dependência|dependências|dependências.md)

endings:
  past: ou; eu; iu
  infinitive: ar; er; ir
  gerund: ando; endo; indo

cues:
  # What speaks against a capture.
  idiom: |
    correção (monetária|ortográfica|automática|de prova|da prova|das provas)
    correção (de cor|de rota|do solo|de solo|salarial|pelo)
    (lição|lições) de (casa|vida|moral|piano|inglês|violão|matemática); aprendizado de máquina
    (direito|ordem) de preferência; de preferência; dependência (química|de empregada|emocional)
    (correr|corro|corre|correndo|corri) [o|esse] risco; (grupo|área|fator|seguro|classificação|gravidez) de risco
    risco (país|brasil|sacado|cirúrgico)
    decisão (judicial|liminar|do stf|do stj|do juiz|do copom|do campeonato|por pênaltis)
    prefiro (não|nem) (comentar|opinar|dizer|falar|saber|responder|pensar|arriscar|ver|me meter); prefiro acreditar
    tom de (azul|verde|cinza|vermelho|pele|cor); (deu|dá|dar|der|dando) [tudo|muito] errado; (canal|chat|grupo) errado
    (eu|me) (entendi|li|mandei|digitei|fiz|escrevi|falei) errado; (estou|eu estava|posso estar) (errado|errada)
    depende $; depende (de você|do dia|do humor|do ponto de vista|do tempo); (me corrige|me corrija) se; como sempre
    nunca se sabe; nunca vi; sempre assim $; (fechado|combinado) então (.|?|, até|, valeu|, obrigado)
    salve (pessoal|galera|gente|time|salve)
    <you> mandou (bem|muito bem); (ir|vir|almoçar|voltar|entrar) <alone>
    (se precisar|qualquer coisa|qualquer dúvida|se tiver dúvida|se quiser) [,] [é só] (<consult>|<notify>) $
    (correção|correções) (de|da|das|do|dos) (provas|redação|redações|exercício|exercícios|simulado|trabalhos)
    (correção|correções) (de|da|das|do|dos) (atividade|atividades|gabarito|bug|bugs|postura|grau)
    (correção|correções) (de|da|das|do|dos) (texto|acidez|ph|fluxo|salário|aluguel|tabela do ir)
    correção (postural|visual|cirúrgica)
    (lição|lições) (de|da|do) (ciências|história|geografia|português|física|química|música)
    (lição|lições) (de|da|do) (natação|direção|apostila|livro|humildade|amor); que lição
    (jovem aprendiz|curva de aprendizado|dificuldade de aprendizagem|plano de aprendizagem)
    (dar|dá|dou|dando|tem|têm|deu) preferência; preferência (musical|nacional|política|de assento|alimentar)
    preferências (do|de) (navegador|sistema|usuário|cookies|notificação|app|celular)
    nas dependências (da|de|deste|desta)
    (dependências do prédio|dependências da escola|dependência de nicotina|dependência financeira)
    (em|de|pegou) dependência $; (atualiza|atualize|instala|instale|instalar|atualizar|baixa|resolver) as dependências
    (alto|baixo) risco $; de (alto|baixo) risco; (por sua|por minha) conta e risco
    risco (na|no) (porta|pintura|tela|lataria|parede|vidro|piso|mesa|carro)
    (adicional|capital|comportamento|zona|população|situação|protocolo) de risco
    decisão (da libertadores|da copa|do título|do tribunal|do trf|do tst)
    decisão (da justiça|da juíza|do árbitro|do var|de primeira instância|monocrática); (tomada|árvore|poder) de decisão
    escalação (do|da) (time|seleção|flamengo|corinthians|palmeiras|brasil|jogo|elenco)
    autonomia (da|de) (bateria|carro|voo); (guia|número|código|senha) de autorização
    autorização (do convênio|dos pais|de viagem|de imagem|do plano)
    pendência (financeira|no serasa|na receita|fiscal|no cpf)
    (preencher|preencha|preenche|complete|completar) (a|as) <gap>
    tom (mais|de) (escuro|claro|rosa|amarelo|marrom|bege|loiro|brincadeira)
    (sala|porta|andar|ônibus|dia|número|lugar|endereço|prédio|grupo|pessoa|janela|conversa) (errado|errada) $
    (algo|alguma coisa|nada|o que tem|o que há|que há) de errado; (pé|lado) errado
    (certo ou errado|se eu estiver errado|se estiver errado)
    <you> (fez|mandou|deixou|deu|escreveu|falou|disse) [muito|um|tudo] (bem|certo|certinho|ótimo|bom|show|tudo $)
    <you> (tinha|tem) razão; <you> não (errou|esqueceu)
    prefiro [nem] (não|nem) (imaginar|lembrar|entrar|discutir|apostar|prometer|ir|olhar|perguntar|contar)
    prefiro (ficar quieto|ficar quieta|a morte|morrer|assim $)
    (sempre|nunca) (bom|é bom|é tarde|um prazer|às ordens|alerta|ouvi|fui|tinha|imaginei|pensei|mais vi)
    (quase|nem|desde|para|de) sempre $; nunca (diga|diz) nunca; antes tarde
    me (avisa|avise|chama|liga|fala) (quando|assim que) (terminar|acabar|chegar|puder|estiver pronto|ficar pronto)
    me (avisa|avise|chama|liga|fala) (quando|assim que) (sair|voltar|concluir|der|tiver)
    me (chama|chame|liga|avisa) (depois|mais tarde|no privado|no zap); deixa comigo $
    (pode|podem) (ir|vir|começar|almoçar|sair) ... sem mim
    <you> (viu|soube|ouviu|recebeu|conseguiu|percebeu|almoçou|chegou)
    (<notify>|<consult>) antes de (sair|ir|vir|chegar|almoçar|descer|subir $|passar aqui|ir embora)
    (lista|certidão) de pendências (do|da); <wrong> isso de; prefiro (ir|ficar|esperar|vir|voltar|sentar|andar) _
    não [,] (obrigado|valeu|pode deixar|tudo bem|relaxa|tranquilo|imagina|sem problema)
    não [,] (sem problemas|está ótimo|está bom|precisa não|deixa|de boa|ainda não|não precisa)
    decisão (é sua|é dele|é dela|é deles|difícil|acertada|errada|de vida); (boa|ótima|péssima|sábia) decisão
    reunião de decisão; risco (embaixo|em cima|sob|no meio|vermelho|de chuva|de temporal|de caneta|de lápis)
    (sempre|toda vez) que (chove|eu venho|eu chego|eu tento|eu abro|tento|abro|entro|acesso)
    ^ deixa (para lá|quieto); (daqui|daí) a (pouco|<number>|uma|um|duas|dois|meia)
    (a partir de agora|a partir de hoje|de agora em diante) [eu] (estou|tô|estarei|fico|entro|saio)
    (próxima sessão|próximo turno) [do _|da _|de _] (é|será|começa|vai ser) (às|dia|amanhã|na|no|só)
    (reserva|reserve|agenda|agende|marca|marque|remarca|cancela|confirma) [_ _|_ _ _] [para] a próxima sessão
    (passagem|troca) de (turno|plantão) (às|foi|é|feita|atrasou); pendências (zeradas|resolvidas|em dia)
    ^ [você] lembra (quando|daquela vez|daquele dia|da vez) (o|a|eu|ele|ela|que)
    ^ [só] para (constar|registro) , eu (avisei|não|falei|disse|estava|nem|sempre|nunca)
    (me perguntar|me pedir|perguntar|pedir) duas vezes; <wrong> o que (fizeram|fazem|ele|ela|eles|aconteceu|estão)
    [não] (era|é|foi) (isso|esse|essa) que eu (ia|queria) (mandar|enviar|anexar|colar|postar)
    (falei|disse|expliquei|avisei) isso (para o|para a|para ele|para ela|para eles|ao)
    (corrige|corrija|arruma|conserta) (isso|aí) [para mim|por favor] : ""
    fechamos (com <number>|em alta|em baixa|em queda|o dia|o mês); decisão (sai|é amanhã|é hoje|foi difícil|foi adiada)
    <gap> (de _ _|de _ _ _) no currículo; <gap> (no|na) (currículo|agenda|texto|frase); (rua|estrada|pista|via) está _
    (salva|salve|guarda|grava) (a|as) (correções|lição|lições|preferências) [de _|do _|da _] (e|para os|para as)
    (cria|crie|escreve|escreva|monta|faz) (um|uma) (errata|lição|modelo de <name>) (para|para o|sobre)
    não (está|é|foi|ficou|estava) <wrong>; (está|é) <wrong> não $; ^ <wrong> (eu não|é não|é quem)
    (corrige|corrija|arruma|conserta) para mim (esse|essa|este|esta|o|a); não (devia|precisava) ter se incomodado
    (obrigado|valeu) por [ter] (<consult>|<notify>) [antes|primeiro]; não acredito que
    <you> não pode (imaginar|perder|acreditar|reclamar); me (chama|chame|chamar) de (novo|volta|tarde|manhã|noite)
    sempre que (puder|der|quiser|possível $); (a partir de hoje|a partir de amanhã) (o|a|os|as) <business>
    ^ (retoma|retome|continua|continue|segue) (de onde parou|de onde você parou|daí) $
    (lição|aula) (é|foi) (para entregar|às|amanhã|cancelada|adiada); por padrão (o|a) (sistema|app|programa|site)
    ^ qualquer (novidade|coisa|dúvida) [,] <notify> $; (marca|marque) (a|o|essa) <name> como (resolvida|feita|concluída)
    (adiciona|coloca|cria) uma (lição|correção) (no|na|ao) (módulo|curso|apostila|artigo|matéria)
  reported: |
    (disse|disseram|falou|falaram|comentou|escreveu|respondeu|reclamou) (que|assim|:|tipo)
    (gritou|perguntou|diz|dizem|dizendo|falando|soltou) (que|assim|:|tipo)
    (disse|falou|escreveu|respondeu|mandou|contou|avisou|comentou|pediu) (para mim|para a gente|para ele) (que|:|assim)
    (disse|falou|escreveu|respondeu|mandou|contou|avisou|comentou|pediu) (para ela|no grupo|ontem) (que|:|assim)
    (disse|falou|escreveu|respondeu|mandou|contou|avisou|comentou|pediu) (hoje|aqui|agora) (que|:|assim)
    (contou|avisou|avisaram|informou|informaram|anunciou|anunciaram|alega|alegou|acha|acham|achou|jura) (que|:)
    (insiste|repetia|dizia|falava|fala|postou|mandou|ouvi|li|ouvi dizer|parece|sonhei) (que|:); vive (dizendo|falando)
    ^ (avisa|avise|diz|diga|fala|fale|informa|informe|comunica) (para|ao|à|aos|o|a|os|no) ... que
    ^ (comunique|responde|responda|conta|explica|explique|escreve|escreva) (para|ao|à|aos|o|a|os|no) ... que
    ^ (traduz|traduza|revisa|revise|reescreve|reescreva|melhora|melhore|formata|formate|transcreve) ... :
    (avisando|informando|comunicando|explicando|contando|anunciando) (que|:)
    (a frase|o ditado|o lema|o slogan|o título|por exemplo|exemplo) [é] :
    ^ (escreve|escreva|redige|redija|faz|faça) (um|uma|esse|essa|este|esta|no grupo|para o|para a|para os) ... :
    ^ (cria|crie|monta|monte|manda|mande) (um|uma|esse|essa|este|esta|no grupo|para o|para a|para os) ... :
    ^ (posta|poste|envia|envie|prepara) (um|uma|esse|essa|este|esta|no grupo|para o|para a|para os) ... :
    (imagina|imagine|imaginem|supondo|suponha|suponhamos|digamos|finge|finja|faz de conta) (se|que); ^ e se
    (hipoteticamente|em tese|antigamente); (achei|pensei|jurava|achava|pensava|imaginei) que
    (no|na) (meu|minha) (antigo|antiga|outro|outra|último|última) (emprego|empresa|trabalho)
    ^ (vê|veja|confere|confira|verifica|verifique|checa|descobre) se; (como|já) (diz|dizia) (o|a|meu|minha)
    (placa|cartaz|aviso|manual|regulamento) [da _|do _] (diz|fala); ^ (o|a|meu|minha) _ (mandou|pediu|quer) (:|que)
  bystander: |
    ^ (ele|ela|eles|elas) [não|nunca|sempre|só|também] _
    ^ [o|a] (meu|minha) (chefe|gerente|colega|filho|filha|mãe|pai|esposa|marido|mulher|avô|avó|sogra|vizinho|vizinha)
    ^ (o|esse) (sistema|app|site|formulário|portal) (não|nunca|sempre|só)
    ^ eu (sempre|nunca) (mando|envio|uso|faço|coloco)
  narration: |
    já (registrou|salvou|anotou|salvei|registrei|anotei|está salvo|está registrado|foi registrado)
    (é só|basta) (escrever|digitar)
    ^ talvez ... <save>
    <you> (salvou|registrou|anotou); quem (mandou|pediu)
  withdrawn: |
    : (nenhuma|nenhum|nada|zero) [por enquanto|por ora|até agora|hoje] $; , (ignora|esquece|brincadeira|zoeira) $
    ^ <statement> [um|uma] <name> [_ _] , não (um|uma|minha|meu|nossa)
    ^ (temos|tem|chegou) (um|uma) (<escalation>|<correction>) , _
    : (segue em anexo|em anexo|ver anexo) $
  example: |
    ^ (ex|exemplo|por exemplo|tipo assim) (,|:|.)
  eventuality: |
    ^ (se|caso|quando) ... (de novo|novamente|outra vez|repetir|acontecer|aconteça|confirmar|der certo|funcionar) $
    ^ (se|caso) (precisar|quiser|achar|for o caso|fizer sentido)
  joking: |
    (é|era|foi|só|estou|tô|to) (brincadeira|zoeira|zoando|brincando|piada|desabafo|pensando alto)
    ^ (brincadeira|zoeira|mentira kkk) $; (esquece|ignora|desconsidera) (isso|o que eu disse|o que eu falei) $
    deixa para lá
  once: |
    (dessa|desta|essa|esta|só uma) vez
    (só|apenas|somente) (hoje|por hoje|agora|nesse|neste|nessa|nesta|para esse|para essa)
    (hoje|agora|amanhã) [eu] prefiro; prefiro ... (hoje|amanhã)
    (por hoje|por ora|por enquanto|excepcionalmente|nesse caso|neste caso); (acho que|talvez|acho que eu) prefiro
    quando (terminar|acabar|puder|der|chegar|voltar|estiver pronto)
    quando (ficar pronto|tiver tempo|tiver um tempo|sobrar|você puder|você terminar)
    se (der|puder|tiver tempo|for possível|for o caso|quiser); ainda $; e você ?
  liking: ^ [eu] prefiro
  today: (hoje|amanhã|agora|ainda|ontem|urgente|essa semana|esta semana|até as|até às|até sexta)
  occasion: |
    (a|essa|esta|nossa) (reunião|call|conversa) (às|na|no|de manhã|à tarde|depois|antes|começar|mais)
    (prefiro|gosto mais) (o|a|do|da) (primeiro|primeira|segundo|segunda|terceiro|terceira|outro|outra|último|última|anterior)
    (gosto|adoro|curto) [muito] (do|da|desse|dessa|deste|desta|o|a|esse|essa) _ [novo|nova] $
    (manda|envia|usa) (essa|esse) $
    (um minuto|um minutinho|um segundo|um instante|um pouco $|já volto|agora $)
    (odeio|detesto|adoro) (reunião|reuniões)
    (adoro|odeio|detesto|gosto) quando (o|a|os|as|ele|ela|eles)
    , [eu] (estou|tô|vou) (<gerund>|<infinitive>|ver|no|na|em)
    (esse|essa|este|esta|desse|dessa) <form>; prefiro (esperar|aguardar)
    preferência é (segunda|terça|quarta|quinta|sexta) $
    antes (do|da) (almoço|reunião|call)
    hoje $
  apology: |
    (errei|erro meu|falha minha|culpa minha|minha culpa|me enganei|me confundi)
    (confundi|esqueci|digitei|troquei|viajei|vacilei|eu que)
    [eu] (olhei|abri|peguei|vi|baixei|anexei|usei|consultei|puxei|estava olhando|estava vendo) ... <wrong>
    (me perdi|me atrapalhei|bobeira minha|vacilo meu|fui eu|o erro foi meu|o erro era meu)
  blameless: |
    <you> (já <did>|já <past>|achou|encontrou|apontou|sinalizou|notou|identificou); (bem visto|boa observação)
    (seu|sua) <form> (cita|diz|mostra|menciona|aponta|basta|serve); <wrong> (do|da) (cliente|fornecedor|banco) $
    <wrong> (deles|dele|dela|mesmo no meu|no meu|na minha)
  praise: |
    (acertou|arrasou|mandou bem|perfeito|excelente|parabéns|ficou ótimo|ficou bom)
    (ficou show|ficou lindo|muito bom|adorei|amei|gostei|era isso mesmo|exatamente isso)
    (me salvou|bom trabalho|ótimo trabalho|tudo certo|está certo|está certinho)
    (seu|sua|seus|suas|teu|tua) [_] (está|estão|estava|estavam|era) (certo|certa|certos|certas|correto|correta|ok|certinho)
    <you> (estava|está) (certo|certa)
  complaint: |
    <wrong>; <erred>; (erro seu|seu erro|errou|mentira|falso|negativo|nada disso|besteira|bobagem)
    não [me] (entendeu|respondeu|ajudou|serve|confere|procede|faz sentido|está entendendo)
    não (é|era|foi|está|ficou) [bem|essa|esse|a|o|nada] (isso|assim|verdade|certo|certa|correto)
    não (é|era|foi|está|ficou) [bem|essa|esse|a|o|nada] (correta|resposta|bom|legal|o que|minha pergunta)
    não (pedi|perguntei|falei|disse|quis dizer); (resposta|ficou|está) [muito] (ruim|péssimo|péssima)
    cometeu um erro
  lasting: |
    <lesson> [aprendida|é|fica] <strategic>; (isso|isto|essa|esta|esse|este) [aqui] (é|fica|vale) <strategic> $
    ^ (é|vale|fica) <strategic> $; (regra|princípio) <strategic>; como <strategic> $
  general: |
    (aprendemos|a gente aprendeu|nos ensinou|ensinou para a gente|descobrimos|experiência|repetir o erro|errar de novo)
    (na marra|do pior jeito|da pior forma|na prática|a duras penas|na dor|na pele|quebramos a cara|apanhamos|errando|para descobrir)
    (antes|primeiro|precisa|precisam|deve|melhor|vale|compensa|adianta|funciona|funcionam|evita|sem|só|não|senão|custa)
    <lesson>; (que|:) ... <form>
  news: |
    que ... (foi cancelada|foi cancelado|foi adiada|foi adiado|vai sair|vai mudar|vai casar|está de férias|está saindo)

  # Phrases that give a kind away.
  correction: |
    não (era|é|foi) [bem|nada|exatamente] (isso|isto|assim|esse|essa|disso) ($|que|o que|não)
    não (era|é|foi) [bem] (o que|o que eu|como eu|como) (pedi|queria|falei|disse|combinamos|solicitei)
    nada a ver com o que [eu] pedi; ^ não é (esse|essa) (o|a)
    ^ [isso|isto|aí] [está|ficou|veio|continua|ainda está] [tudo|muito|completamente] <wrong> $
    ^ (isso|isto|ainda) (está|ficou) <wrong>; ^ está <wrong>; ^ (errou|confundiu|inverteu|entendeu errado|entendeu mal)
    <you> (não entendeu|entendeu mal|entendeu errado)
    <you> <did> ... (<wrong>|em vez de|em vez do|em vez da|ao invés|no lugar de|no lugar do|no lugar da|mas é|mas era)
    <you> <did> ... (mas são|mas o|mas a|só que|e não|duas vezes|e é|e era|na verdade)
    (<wrong>|mas|e não) ... <you> <did>; , não ... como <you> <did>
    que <you> <did> ... (<wrong>|não bate|não existe|não confere); ^ (refaz|refaça|refazer) ($|isso|tudo|aí)
    [eu] quis dizer; eu (pedi|falei|disse|tinha pedido) ... (e não|, não|e você|mas você|e veio)
    ^ não , (eu pedi|eu queria|eu falei|era); (<did>|<you> <did>) ... , (refaz|refaça|corrige|corrija|arruma)
    (esse|essa|este|esta) [é] (o|a) _ <wrong>
    <you> <did> ... (versão|arquivo|planilha|tabela|dado|dados|número|valor) (velha|velho|antiga|antigo)
    <you> <did> ... (versão|arquivo|planilha|tabela|dado|dados|número|valor) (antigos|desatualizada|desatualizado)
    <you> [me|já|também|ainda|só|simplesmente] <erred>; ^ não era (esse|essa); ^ não era para (você|ter|<doing>)
    ^ o (valor certo|valor correto|nome certo|nome correto) (é|era|são)
    ^ o (certo|correto) (é|era|são) ... (, não|e não)
    ^ [isso|isto|aí] não está (certo|correto|certa|correta)
    ^ (corrige|corrija|conserta|arruma|arrume) [isso|aí|lá] ($|para|que); ^ nada disso $
    ^ (corrigindo|retificando) [você] (:|,|—); de onde [é que|que] (você tirou|saiu esse|saiu essa|veio esse|veio essa)
    (<did>|<past>) (errado|ao contrário) ... (é|são|era)
    <you> (está|continua) (errado|errada|enganado|enganada|equivocado|confundindo|misturando|inventando|errando)
    [eu] (já|não) [te] (falei|disse|expliquei|avisei) (que não|mil vezes|várias vezes|duas vezes|isso)
    [eu] não pedi (isso|para|esse|essa|o|a|nada); ^ (trocou|misturou|inventou|duplicou) (o|a|os|as)
    eu (estava falando|falava|me referia|estava me referindo|tava falando) (de|do|da|dos|das|ao|a) ... (não|e não)
    ^ (errado|errada|incorreto) (é <number>|são|o|a|eu pedi|eu falei|eu disse|você|de novo)
    ^ (viajou|alucinou|inventou|vacilou|se enganou|se confundiu) $
    <you> <reckoned> ... (antigo|antiga|antigos|antigas|como se|desatualizado|desatualizada)
    de novo <you> (<did>|<erred>) ... (<wrong>|, não|e não)
  correction?: |
    ^ na verdade [,] (é|são|era|foi); não (bate|batem|confere) com
    <you> não (incluiu|colocou|considerou|citou|seguiu|usou|leu); ^ (é|são|era) ... , não _ $; <wrong> ... , (é|são|era)
    ^ (esse|essa|esses|essas|o|a|os|as|seu|sua) ... (está|estão|ficou|ficaram|veio|vieram|saiu|saíram) [todo|toda|tudo|todos|todas] <wrong>
    ^ (refaz|refaça) ... (porque|você|<wrong>|demais|direito|certo)
    ^ (corrige|corrija) (o|a|os|as) ... (, é|, são|, era|: é|: são)
    (é|são|era|eram|foi) ... (, não|e não) [de|do|da|em|no|na|o|a|por|às|para] _ $
    ^ não (é|são|era|foi) ... , (é|são|era|foi)
    ^ faltou (o|a|os|as|incluir|colocar|considerar|citar|somar|descontar|você); era para (ser|ter|estar|vir)
    (ficou|está|veio|saiu) [muito] (formal|informal|longo|longa|comprido|genérico|genérica) (demais|,|para)
    (ficou|está|veio|saiu) [muito] (confuso|confusa|seco|seca|técnico|técnica|raso) (demais|,|para)
    (ficou|está|veio|saiu) [muito] (rasa|prolixo|agressivo|frio|robótico|vago) (demais|,|para); ^ não , (é|são|era)
    o (certo|correto) (é|era|são); (eu pedi|eu tinha pedido|eu queria|te pedi|pedi) ... (veio|vieram|não _ $)
    (isso|esse _|essa _) não (existe|procede|bate|confere|é verdade|faz sentido)
    tem [um] erro (no|na|nesse|nessa|aí|aqui); (não faz|não usa|não escreve|não coloca) (mais isso|isso de novo|assim)
    eu (falei|disse|pedi|escrevi|passei) ... [,] você <past>; não (fecha|bate|batem|confere) porque você
    (<work>|conta|cálculo) [que você _] (está|estão|veio|saiu|ficou) <wrong>; <you> não (<past>|fez) o que
    ^ (tira|tire|remove|apaga) isso (do|da|daí); quem (disse|falou) que; de onde (saiu|veio|vieram|saíram|surgiu)
    ^ (isso|isto) [aí|aqui] (está|ficou) <wrong>; (, pedi|eu pedi|tinha pedido) (o|a|os|as|de|do|da|em|por|só) ... $
    ^ (esse|essa|esses|essas) [_] (é|são) (de|do|da|o|a) ... (passado|passada|antigo|antiga|velho|velha|outro|outra)
    não (parece|me parece) (certo|correto|certa|correta); ^ (cadê|ficou faltando) (o|a|os|as) ... que [eu] pedi
    ^ (esse|essa|esses|essas|este|esta) não (é|são|era) (o|a|os|as)
    (está|estão|ficou|veio|saiu|foi) (escrito|escrita|calculado|calculada|somado|digitado) <wrong>
    (está|estão|ficou|veio|saiu|foi) (classificado|lançado|traduzido|grafado|preenchido) <wrong>
    ^ (eu pedi|eu tinha pedido|te pedi|eu te pedi) (o|a|os|as|para|por|em|só|de|_ $)
    (nunca|não) (falei|disse|mandei|pedi) (para|que|isso)
    não (foi|é|era) (o que|isso que) [a gente|eu|nós] (<past>|combinamos|falamos|alinhamos); ^ <you> <reckoned> _
    ^ não (é|era) (esse|essa|este|esta|esses|essas) _
    (está|ficou|estão) faltando ... (nessa|nesse|nesta|neste|aí|no seu|na sua); (não tem nada a ver|nada a ver) (com|$)
    eu (queria|pedi|esperava|precisava) ... (e|mas|e aí) você
    ^ na verdade [,] (o|a|ele|ela|eu pedi|eu queria) ... (é|são|era|não); ^ erro :; ^ não não ,
    (se escreve|escreve se|é escrito) (com|sem|assim); , eu (queria|pedi|precisava de) (o|a|os|as|por|em|só) ... $
    ^ não (confere|procede|bate) (,|:|.)
    ^ (tenta|tente) (de novo|outra vez) $
    ^ de novo (<you> <did>|<you> <past>|isso ?)
    ^ [<you>] (pulou|faltaram|trocou|esqueceu) (o|a|os|as|<number>|dois|duas|três)
    ^ (<form>|ano|mês|cliente|conta|versão) <wrong> $; ^ (<form>|conta|soma) não (bate|fecha)
    ^ não , (<number>|o outro|a outra|os outros|em _|por _|o de _|a de _|só _ _) $; ^ (esse|essa|assim|aí) não $
    ^ (<number>|segunda|terça|quarta|quinta|sexta|sábado|domingo|<form>) não , (_|_ _) $; ^ [é] _ , não <number> $
    ^ (muito|tá muito) (longo|comprido|formal|informal|genérico|vago|técnico|seco) $
    ^ (longo|comprido|formal|informal|genérico|vago|técnico|seco) demais; ^ (lê|leia|releia|confere) (de novo|direito) $
    ^ (a|essa|sua) (soma|conta) não (bate|fecha); ^ (esse|o|seu) link (está quebrado|não abre|não funciona)
    ^ eu (disse|falei) (_|_ _) $; (nome|sobrenome) ... , (com|sem) (h|y|z|s|k|w|acento|dois _) $
    ^ (isso|isto) é (do|da) (ano|mês|semana|trimestre) (passado|passada|anterior) $
  preference: |
    minha preferência é; (evita|evite) sempre
    (sempre que|toda vez que) [você|for|me|eu pedir] [me|for] (<doing>|fizer|gerar|montar|preparar|pedir)
    todas as vezes que [você|for|me|eu pedir] [me|for] (<doing>|fizer|gerar|montar|preparar|pedir); sempre quero
    (não quero mais|não gosto que você|não gosto quando você|gosto quando você|odeio quando você)
    ^ (para|pare|pode parar) de [me] <doing>; ^ não [me] <do> mais; por padrão [,] [me] <do>
    (da próxima vez|nas próximas|das próximas vezes|nos próximos) ... <do>; pode me chamar de; ^ me (chama|chame) de
    pode sempre <doing>; quando [você] (for|me) [me] (<doing>|fizer|gerar|montar|preparar) ... <do>
    ^ [me] <do> ... sempre (em|com|no|na|assim|por)
    (quero|gosto de) [sempre] (ser avisado|ser avisada|ser chamado|ser chamada); prefiro (que você|sempre)
    ^ [eu] gosto quando você; ^ <do> ... (por|como) padrão; (comigo|para mim) [é] sempre
    (não precisa|chega de) (mais me|ficar) (<doing>|<work>|pedindo|repetindo|explicando|mandando)
    ^ não me (chama|chame|trata|trate) (de|por); ^ me (trata|trate) por
    (a partir de agora|de agora em diante|de hoje em diante|daqui para frente|daqui em diante|doravante) ... <form>
    prefiro (ver|receber|ler) (o|a|os|as|tudo|em|por)
  preference?: |
    prefiro; preferimos; [eu] (gosto|curto) mais (de|quando|assim|do|da); para mim (é|fica|funciona) melhor
    ^ (evita|evite); ^ seja (mais|menos|sempre|breve|direto|objetivo); ^ [me] <do> ... sempre
    ^ não [me] <do> <work> (em|nos|nas|no|na|para); (quero|gosto de) [sempre] receber
    ^ (nada de|chega de|sem|menos) <work> (em|nos|nas|no|na|para|,)
    <work> ... sempre (em|com|no|na|por|sem|de|antes|primeiro); ^ <always> <infinitive>
    ^ quando (eu pedir|eu perguntar|eu falar|eu disser|eu mandar|você for|for); ^ (para|pare) de <infinitive>
    (o|meu) padrão [agora] (é|passa a ser|vai ser); ^ (passa|passe|começa|comece) a (<doing>|<infinitive>)
    (daqui|de agora|de hoje) (para|por|em) [a] (frente|diante); (a partir de agora|doravante)
    ^ (pode|podia) (parar de|deixar de) <infinitive>
    <work> ... (só|apenas) (de manhã|à tarde|por dm|por email|uma vez por); ^ <always> [me] <do>
    ^ não me (marca|marque|manda|mande|liga|ligue|notifica|chama|envia|envie|avisa|avise)
    (vai|vá|seja) [sempre] direto ao ponto; <do> ... (comigo|para mim) sempre
    ^ comigo (pode|é|não precisa|seja|fala|usa)
    ^ (todo|toda|todos os|todas as) (dia|dias|semana|mês|manhã|segunda|terça|quarta|quinta|sexta|segundas|sextas) [de manhã|cedo|à tarde] [,] (me <do>|<do>|quero|eu quero)
    não quero (ver|receber|saber de) <work>; quero (tudo|todos os|todas as) ... (em|com|no|na|sem) <work>
    ^ [me] <do> sempre (em|com|no|na|por|o|a|os|as); ^ (nos|nas|em|para|no|na) ... [,] [me] <do> sempre
  escalation: |
    <consult> [sempre] (antes|primeiro); antes de ... <consult>; <always> <consult>
    antes de ... <notify> (antes|primeiro)
    (não|nunca|jamais|nada|nenhum|nenhuma|proibido) ... sem [antes] (<consent>|<consult>|<notify>|autorização)
    (não|nunca|jamais|nada|nenhum|nenhuma|proibido) ... sem [antes] (aprovação|permissão|perguntar)
    (só|somente|apenas) [com|depois de|depois do|depois da|depois que|após] <consent>
    só ... (com|depois de|depois do|depois da|após) <consent>
    (precisa|precisam|exige|exigem|requer|depende|dependem|tem que ter) [de|do|da] <consent>
    (tem que|têm que|precisa|deve|devem) <consult>; (passa|passam) por mim; (escala|escale) para mim
    quem (decide|aprova|autoriza|assina) ... sou eu; só eu (aprovo|autorizo|decido|posso)
    (não|nunca) (decide|decida|aprova|aprove|resolve|resolva|faz) ... <alone>
    (não|nunca) (faça|pode|podia|deve|devia|deveria|era para) ... <alone>
    (devia|deveria|tinha que|era para) ter me (consultado|perguntado|avisado)
    (quero|preciso) (aprovar|validar|revisar|ser consultado|ser consultada) ... antes
    <you> não (tem autonomia|tem autorização|tem permissão|está autorizado|está autorizada)
    me (consulte|pergunte|consulta) antes
    (acima de|acima disso|maior que|passar de) ... (<notify>|é comigo|eu decido|eu aprovo)
    <consult> (sempre|em caso|para qualquer); (<consult>|<notify>) antes (de|que) (<infinitive>|qualquer)
    (acima de|acima disso|maior que|passar de|passou de|sempre que) ... <consult>
    (toda vez que|envolver|em caso de|na dúvida|qualquer) ... <consult>
    (só|somente|apenas) ... (depois que|depois de|quando|se|após) <consent>
    (não|nunca|nada) ... (antes de|até|enquanto) <consent>
    (precisa|precisam|tem que|têm que) (ser aprovado|ser aprovada|ser validado|ser validada|ser revisado) por mim
    (quem|só quem) (decide|aprova|autoriza|assina|libera|responde|fala|negocia|define) ... (sou eu|é eu)
    (decisão|palavra final|alçada) [é] minha; (fora|acima) da sua alçada
    não é (sua alçada|você que decide|você quem decide); <you> não (decide|aprova|autoriza)
    (para|pare) [tudo] e (<consult>|<notify>); <notify> [na hora|imediatamente] e não
    <you> (não pode|está proibido de|nunca pode) <infinitive>; só (comigo|eu) $; <you> não tem (alçada|poder|liberdade)
    (isso|esses|essas|tudo isso) [sempre] (sobe|sobem|vem|passa|volta) para mim
    (quero|preciso) (ver|ler|olhar|conferir|dar ok) ... antes (de|do|da)
    (só|somente|apenas) (depois de|após|se) (<consult>|<notify>)
  escalation?: |
    ^ <consult>; <notify> antes; antes de ... <notify>; só com (aprovação|autorização)
    (eu que|eu é que|deixa que eu) (decido|aprovo|autorizo|libero)
    (precisa|precisam|exige) de (aprovação|autorização|aval) (do|da)
    (escala|escale|escalar) (para o|para a|direto|na hora|imediatamente)
    ^ (não|nunca) (mexe|mexa|altera|altere|apaga|apague|assina|assine|aprova|aprove|prometa|promete) ... sem
    (sobe|sobem) para mim; (é|são) (decisão minha|assunto meu|só comigo)
    (chama|aciona|acione|envolve) (o|a) (jurídico|gerente|supervisor|supervisora) (antes|primeiro)
    (chama|aciona|acione|envolve) (o|a) (responsável|coordenação|diretoria) (antes|primeiro)
    (essa|esse|isso|aí) é comigo; você (resolve|decide|toca|cuida) ... (comigo|eu)
    (da próxima vez|sempre) (pergunta|pergunte|avisa|avise|confirma|confirme) antes
    (não|nunca) (pode|deve) <infinitive> ... (sem que|sem o|sem a)
    ^ (não|nunca) (aprova|aprove|autoriza|autorize|assina|assine|fecha|feche|libera|libere) (nada|nenhum|nenhuma)
  licence: |
    (está|estão|estou|fica|ficam|foi|é) [totalmente|agora] (liberado|liberada|liberados|liberadas|permitido)
    (está|estou|fica|foi|fui) (autorizado|autorizada) (a|para); pré (aprovado|aprovada|aprovados|aprovadas)
    (tem|tenho|deu|dou|ganhou|ganhei|recebi) ... (autonomia|carta branca|sinal verde|liberdade para|alçada para)
    (tem|tenho|deu) (permissão|autorização) (para|de); (autorizou|liberou) ... (a|para) <infinitive>
    sem [antes|precisar|precisar de] (perguntar|consultar|escalar|pedir aprovação|pedir autorização|<consult>)
    ^ (não|nunca|pare de|parar de) (pergunte|perguntar|consulte|consultar|escale|escalar|<consult>)
    (pare|parar|parei|deixar|deixei) de (pedir|esperar|aguardar) [a|o] (aprovação|autorização|aval|ok|confirmação)
    sem [a|o|minha|meu|nenhuma|qualquer] (aprovação|autorização|aval|permissão|confirmação|ok)
    (por conta própria|por minha conta|de forma autônoma|eu mesmo|eu mesma|mim mesmo|mim mesma)
    (delegou|delegada|delegado|deixou|passou) ... (para mim|comigo|a mim); (confia|confiou) em mim; minha alçada
    (aprovar|aprovo|pagar|publicar|liberar) direto; sem passar (por|pelo|pela); (fique|fica) à vontade para; a (seu|meu) critério
  may: (pode|podem|posso|podes|dá para|é só)
  unchecked: |
    (sozinho|sozinha|por conta própria|por minha conta|por sua conta|com autonomia|de forma autônoma|livremente)
    sem [a|o|minha|meu|nenhuma|qualquer] (aprovação|autorização|aval|permissão|revisão|confirmação|ok)
    sem (esperar|avisar|pedir|confirmar); (à vontade|quando quiser|a qualquer hora)
  waiver: |
    (não|nem) [mais] (precisa|preciso|precisam|exige|exigem|requer|depende|tem que|tenho que|há necessidade)
    não (é|são) [mais] (preciso|necessário|necessária|necessárias|obrigatório|obrigatória|exigida|exigido)
    (dispensa|dispensam|dispensado|dispensada|desnecessário|desnecessária|opcional|pular|pule|pula)
    (deixou de|deixa de|sem necessidade|ninguém precisa)
  oversight: |
    (perguntar|consultar|escalar|escalonamento|pedir|confirmar com|falar com|validar com|checar com|alinhar com)
    (aprovação|aprovações|autorização|aval|permissão|confirmação|<consent>|<consult>)
    (conferência|revisão|validação|ok)
  limit: |
    (pergunte|perguntar|pergunta|consulte|consultar|consulta|avise|avisar|confirme|confirmar) ... (antes|primeiro)
    (falar|fale|alinhar|alinhe|validar|valide|checar|passar|passe|passa) ... (antes|primeiro)
    (peça|pedir|pede|aguarde|aguardar|espere|esperar) [a|o] (aprovação|autorização|aval|permissão|confirmação|ok)
    (pare|parar) e (pergunte|perguntar|consulte|consultar|avise|avisar|chame|chamar)
    (precisa|precisam|tem que|têm que|deve|devem) ser (aprovado|aprovada|aprovados|aprovadas|validado|validada)
    antes de ... (pergunte|perguntar|consulte|consultar|avise|avisar|confirme com|confirmar com|falar com|fale com)
    (precisa|precisam|exige|exigem|requer|depende|dependem) ... (aprovação|autorização|aval|permissão|ok)
    (aprovação|autorização) é (obrigatória|necessária); [sempre] (escale|escalar)
    (não|nunca|jamais|proibido|nada|nenhum|nenhuma) ... sem ... (aprovação|autorização|aval|permissão|ok|confirmação)
    (não|nunca|jamais|proibido|nada|nenhum|nenhuma) ... sem ... (perguntar|consultar|confirmar|avisar|falar com)
  scope: |
    ^ (se|caso|quando|sempre|antes|porque|pois|para|em|no|na|acima de|qualquer|mesmo|inclusive|toda vez)
  ban: (^|é|está|fica) (proibido|proibida|vetado|vetada|vedado|vedada); ^ (nada|nenhum|nenhuma) ... sem
  leeway: |
    (só|somente|apenas|exceto|salvo|a menos que|senão|caso contrário|mas|porém|resto|demais|outros|outras)
    (ignore|ignorar|desconsidere|livre|direto|automaticamente|sozinho|siga em frente|se quiser|quando quiser)
    (era|antigamente|depois avise|avise depois|assuma|silêncio|sem resposta|regra antiga|revogada)
  grant: |
    (pode|podes) ... (sozinho|sozinha|por conta|por sua conta|com autonomia|sem <consult>)
    (pode|podes) ... (sem <notify>|sem <consent>|sem perguntar|sem pedir|sem aprovação|sem precisar)
    (tem|te dou|dou) [total|minha] (autonomia|carta branca|liberdade|permissão|autorização) (para|total|até|$|em|nisso)
    (^|<you>) (está|fica) (autorizado|autorizada|liberado|liberada) (a|para); (te autorizo|autorizo você)
    (não|nem) precisa [mais] [de|do|da] (<consult>|<consent>|me pedir|perguntar|pedir aprovação|pedir autorização)
    ^ (decide|decida|resolve|resolva|aprova|aprove|toca) ... <alone>
    pode (aprovar|decidir|autorizar|gastar) ... (até|direto|abaixo de); fica (a seu critério|por sua conta)
    você (mesmo|mesma) (libera|aprova|decide|resolve|autoriza|fecha|responde|compra|faz)
    (até|abaixo de) ... (você decide|você aprova|você resolve|você libera|pode aprovar|pode liberar)
    (até|abaixo de) ... (pode fechar|pode dar|pode comprar|pode pagar|está liberado|é com você)
    (pode|podes) <infinitive> ... (sem me <infinitive>|sem esperar|sem passar|sem falar comigo)
    (pode|podes) <infinitive> ... (sem confirmar|sem consultar|sem avisar|sem autorização)
    (não|nem) precisa [mais] (me avisar antes|de aprovação|de autorização|esperar meu|me esperar para)
    ^ (liberado|autorizado|autorizo|libero) (a|para|você); (confio|deixo) (em você|com você|você) (para|decidir)
    (está|fica) na sua alçada; ^ (<do>|aprova|resolve|libera) ... sem (<consult>|me avisar)
    pode (liberar|conceder|reembolsar|estornar|dar desconto) ... até
  decision: |
    (decidimos|optamos|definimos|deliberamos|acordamos que|combinamos que|resolvemos que|escolhemos)
    (optei|defini) (que|por|pelo|pela); decidi que (vamos|a gente|o|a)
    a gente (decidiu|optou|definiu|escolheu|combinou que|fechou que|fechou com|vai de)
    (fechamos|aprovamos) (que|com|em)
    (ficou|fica|foi|está) (decidido|definido|acordado|combinado) (que|:|,|na reunião|em reunião|no comitê)
    (ficou|fica|foi|está) (resolvido|aprovado|fechado|acertado) (que|:|,|na reunião|em reunião|no comitê)
    ^ (decidido|definido) (:|,|que|—); (batemos|bati|bateu|bateram) o martelo; martelo batido
    a decisão [final] (é|foi) (que|de|por|_); <body> (decidiu|aprovou|definiu|optou)
    vamos (seguir|ficar) com ... (decidido|fechado|definitivo); ^ (fechado|combinado|resolvido) (:|—) _
    (resolvemos|fechamos|combinamos|concordamos em|acertamos) <infinitive>; decidi <infinitive> ... <work>
    (decidiu se|definiu se|optou se|decidiram que|votamos)
    (foi|ficou|está) (decidida|definida|aprovada|escolhida|escolhido|decidido|definido|acordado|batido) $
    <body> (resolveu|resolveram|decidiram|aprovaram|definiram|escolheu|fechou|determinou|vetou|optaram|votou)
    (é|agora é) (oficial|definitivo) (:|,|—|$); (decisão|assunto) (tomada|fechada|encerrado|fechado)
    a gente (resolveu|fechou|acertou|acordou que|aprovou|bateu)
    (ficou|foi) (decidido|definido|acordado|combinado|acertado) (<infinitive>|com|hoje|ontem|assim|o seguinte)
    chegamos (a um acordo|ao consenso|num consenso|a um consenso)
    (ficou|foi) (decidido|definido|acordado|combinado|aprovado) (no|na|em|pelo|pela|com) (_|_ _|_ _ _) que
    (fechou|fechamos|fecharam) questão
  decision?: |
    vamos (seguir com|adotar|ficar com|padronizar); (decidi que|decidi pelo|decidi pela|aprovamos|combinamos)
    está decidido; vamos de ... (em vez|mesmo|e não)
    (vamos|iremos) (descontinuar|encerrar|migrar|manter|abandonar|terceirizar)
    (vamos|iremos) (substituir|trocar de|passar a|deixar de|parar de); não vamos mais
    (desistimos|descartamos|abrimos mão|cancelamos de vez|batido|passamos a); vamos (de|com) ... mesmo
    ^ (fechado|combinado|aprovado|resolvido) , (vamos|fica|o|a)
    ^ (fechado|combinado|acertado|alinhado|aprovado|definido|decidido) (com|na|no|em) ... (:|,|—)
    (a gente vai|vamos) (ficar com|seguir com|fechar com|manter|adotar|trocar|contratar)
    (palavra final|resposta final|veredito|ficou assim|ponto final|sem volta|não se fala mais nisso|está batido)
    (ganhou|venceu) a (votação|concorrência)
    ^ (foi|está|ficou) (aprovado|aprovada|decidido|definido|fechado|acertado) [ontem|hoje|agora] (,|:|—)
    ^ (fechado|combinado|decidido) então , vamos (de|com)
  lesson: |
    (aprendi|aprendemos) ... :; (aprendi|aprendemos) (na marra|do pior jeito|da pior forma|a nunca|a sempre|a não)
    moral da história; (a lição|o aprendizado) [aqui|que fica|disso] (é|foi)
    (fica|ficou|serve|serviu) (de|a|como|o) <lesson>
    para não (repetir o erro|errar de novo|cair de novo|acontecer de novo)
    (descobri|descobrimos) (na marra|do pior jeito|da pior forma|na prática); nota mental
    a experiência (mostrou|ensinou|mostra); (me|nos) ensinou que; (errando|apanhando) [que] se aprende
    (aprendi|aprendemos|a gente aprendeu) [hoje|ontem|agora|aqui|uma coisa|com isso|com esse _|com essa _|nesse _|nessa _|no _|na _|com o _|com a _] (que|,)
    (ensinou|ensinaram) [para a gente|para mim|a gente|uma coisa] (que|:|a); (quebramos|quebrei) a cara
    (apanhamos|apanhei) (para|até|com|muito)
    (aprendi|aprendemos|aprendeu|descobri|descobrimos) (a duras penas|na dor|na pele|da pior maneira)
    (aprendi|aprendemos|aprendeu|descobri|descobrimos) (do jeito difícil|do jeito mais difícil|apanhando|errando)
    (o que|uma coisa que) [eu|a gente] (aprendi|aprendemos|aprendeu); (mas|e) (aprendeu|aprendemos|aprendi) (:|que|a)
    (ficou|fica|tirei|tiramos|levo|levamos) (de|como) <lesson>; (ensinou|ensinaram) para a gente
    (ensinou|ensinaram) para gente
    o que ... (ensinou|mostrou|ensina) (é|foi) que
  lesson?: |
    (descobri|descobrimos|percebi|percebemos) que; fica a dica; agora (sei|sabemos) que; toda vez que a gente
    na próxima [vez] [,] (temos que|tem que|vamos); (aprendi|aprendemos|a gente aprendeu) ... que
    (a gente descobriu|a gente percebeu|notamos|vimos|constatamos|ficou claro|ficou provado|entendemos) que
    (descobri|descobrimos|percebemos) (hoje|ontem|agora|tarde) [demais] que
    (regra de ouro|pulo do gato :|macete|para o futuro :|se eu soubesse|olhando para trás|em retrospecto)
    (da|na) próxima [vez] [,] (a gente|temos|tem que|vamos|precisamos|melhor|é melhor)
    toda vez que ... (dá problema|dá errado|dá ruim|quebra|trava|atrasa|perdemos)
    (não adianta|não compensa|não dá para confiar) ... (tem que|precisa|melhor)
    (aprendi|aprendemos|a gente aprendeu) (com|uma coisa|hoje|ontem)
    (nos mostrou|mostrou para a gente|deixou claro|provou) que; (anota|fica) para a vida
    ^ nunca mais (fecho|faço|contrato|confio|deixo|aceito|compro|mando|subo|marco|fechamos|fazemos|a gente|vamos)
    (viu|vimos|vi|sentimos|sentiu) na (prática|pele); (a gente|nós) (devia|deveria|devíamos|deveríamos) ter
    (errando|apanhando|no susto|na prática) [que] [a gente|eu] (aprendi|aprendeu|aprendemos)
    (com isso|com essa|dessa vez|assim) [que] [a gente|eu] (aprendi|aprendeu|aprendemos)
    (aprendemos|a gente aprendeu) a; (lembrete para mim|nota para o futuro|para a próxima vez :)
    (aprendizado|lição) (foi|é|disso|dessa|desse|daqui)
  handoff: |
    (fica|ficou|deixa|deixo|deixei|continua|retoma|retomar|continuar|falta|pendente) ... (para a|para|na) próxima sessão
    ^ (para a|para|na) próxima sessão; (fica|ficou|deixo|deixei|deixa) pendente
    (parei|paramos) (em|no|na|aqui) ... (falta|amanhã|retoma|continua)
    (amanhã|segunda) [a gente|você] (retoma|continua|retomamos|continuamos); para quem (pegar|assumir|continuar)
    (retoma|retome|retomar|continua|continue|continuar|começa|comece|segue|pega) (daqui|daí|de onde|desse ponto|dali)
    (próxima sessão|próximo turno|quem vier depois|quem entrar) [a gente|você|,|:] (retoma|continua|começa)
    (próxima sessão|próximo turno|quem vier depois|quem entrar) [a gente|você|,|:] (termina|falta|precisa)
    (próxima sessão|próximo turno|quem vier depois|quem entrar) [a gente|você|,|:] (tem que|pega|fecha)
    (sobrou|ficou|fica) ... para o próximo turno
    (ficou|ficaram|fica|segue|continua) (em aberto|pela metade|por fazer|pendentes); onde (parei|paramos) :
    para (retomar|continuar) (amanhã|depois|segunda|na próxima)
    (sobra|sobrou|resta|restou|vai|passa) ... próxima sessão
  handoff?: |
    (fica|ficou|deixa) para (amanhã|segunda|depois) _; (retomar|continuar|terminar) amanhã; ficou faltando
    ^ (amanhã|segunda) [cedo] [você] (começa|comece|retoma|retome|continua|continue|termina|termine|segue)
    ^ para (amanhã|segunda) :
  dependency: |
    dependemos (de|do|da|dos|das|que|dele|dela|deles|delas|disso); a gente depende (de|do|da)
    (estamos|ficamos) (dependendo|na dependência|bloqueados|travados)
    (está|estão|fica|segue) (bloqueado|bloqueada|travado) (até|por|pelo|pela|esperando|aguardando|enquanto)
    (está|estão|fica|segue) (travada|parado|parada) (até|por|pelo|pela|esperando|aguardando|enquanto)
    (depende|dependem) (de|do|da|dos|das) ... (liberar|entregar|aprovar|assinar|enviar)
    (depende|dependem) (de|do|da|dos|das) ... (abrir|mandar|fechar|terminar|concluir)
    (depende|dependem) (de|da|do) (liberação|entrega|aprovação|assinatura|conclusão|envio|homologação)
    (temos|há|existe) uma dependência
    só (conseguimos|podemos|dá para|começa|sai|anda|avança) ... (depois que|depois de|depois do|depois da|quando|após)
    é pré requisito (para|de|do|da); não (conseguimos|podemos|dá para) ... (enquanto|até que)
    (estamos|ficamos|a gente está|a gente fica) (na mão|nas mãos|refém|reféns|presos|parados|dependendo|travado|travada) (de|do|da|dele|deles|dela|até|esperando|aguardando|enquanto|por)
    (está|estão|fica|ficou) (condicionado|condicionada|atrelado|atrelada|amarrado|amarrada) (a|ao|à)
    sem ... não (tem como|dá para|conseguimos|podemos|consigo|sai|anda|começa|rola|fecha)
    (precisamos|a gente precisa) (que|de|do|da) ... (para poder|antes de|para conseguir)
    (precisamos|a gente precisa) (que|de|do|da) ... (para começar|para liberar|para seguir)
    (dependo|dependendo) (de|do|da) ... para <infinitive>
    (precisamos|a gente precisa|preciso|precisa) (antes|primeiro) (que|de|do|da)
  dependency?: |
    estamos (esperando|aguardando) ... para
    (estou|a gente está|seguimos|continuamos) (esperando|aguardando) ... para <infinitive>
    (precisamos|a gente precisa) que ... para; (está|estão) (travando|bloqueando|segurando) (o|a)
    ^ (o|a|os|as|nosso|nossa|esse|essa|tudo) ... (depende|dependem) (de|do|da|dos|das)
    ^ para <infinitive> ... (precisamos|a gente precisa|dependemos|falta o|falta a)
    (é|são) (condição|requisito|bloqueio|bloqueante|gargalo) (para|do|da); só falta (o|a) ... <infinitive> para
    (precisamos|a gente precisa|precisa|precisam|falta) (de|do|da|o|a) (ok|aval|liberação|aprovação|assinatura|acesso|retorno|resposta|laudo|licença|alvará|autorização) (de|do|da|dos|das) ... para
  risk: |
    (temos|há|existe|tem) [um|o] [grande|sério] risco [grande|alto|real|sério] (de|do|da|que|no|na|em)
    (vejo|identifiquei|identificamos) [um|o] [grande|sério] risco [grande|alto|real|sério] (de|do|da|que|no|na|em)
    corremos o risco; o [maior|principal] risco [aqui] é
    (corre|correm|corremos|a gente corre|estamos correndo) [o|um] [sério|grande] risco de
    (há|existe|tem) [uma] [grande|boa] (chance|possibilidade) de ... (atrasar|perder|faltar|estourar|cair|não)
    (coloca|põe|colocam) ... em risco
  risk?: |
    (pode|podem) (atrasar|inviabilizar|comprometer|estourar|travar) (o|a); em risco; é um risco; me preocupa
    (pode|podem|podemos|periga) [acabar] (atrasar|estourar|perder o|perder a|ficar sem|faltar)
    (pode|podem|podemos|periga) [acabar] (não chegar|não sair|não entregar|derrubar|inviabilizar)
    (meu medo|meu receio|minha preocupação|o perigo) é
    (tenho|estou com|tô com) (receio|medo) (de que|que|de o|de a|do|da) ... <work>
    ^ se ... (a gente perde|perdemos|ficamos sem|a gente fica sem)
  gap: (temos|há|existe|tem|identifiquei|identificamos|achei|encontrei) (um|uma) <gap> (de|no|na|em|nos|nas)
  gap?: |
    ninguém (é dono|é responsável|sabe quem|cuida|documentou)
    não (temos|existe|há) (processo|documentação|dono|responsável|política|controle|padrão)
    (não temos|não existe|não há|não tem|falta|faltam|a gente não tem) [um|uma|nenhum|nenhuma] (processo|procedimento|protocolo|documentação|dono|responsável|política|controle|padrão|critério|registro|histórico|plano|backup|rotina|checklist|visibilidade|definição)
    ninguém (controla|acompanha|monitora|mede|confere|responde por|sabe como|definiu|mapeou|registra)
    não (está|foi) (documentado|documentada|mapeado|mapeada)

  # Ideas that make a signal in pairs; see ../evidence.py.
  blame: |
    <you> [me|já|só|ainda|também|não] (<did>|<past>|fez|pôs)
    <you> (está|continua|fica) (usando|colocando|somando|contando|tratando)
    <you> (está|continua|fica) (considerando|chamando|mandando|olhando|pegando)
    (seu|sua|seus|suas|teu|tua) (<work>|cálculo|conta|análise|versão)
  contrast: |
    (, não|e não) (_ $|_ _ $|_ _ _ $|de|do|da|o|a|em|no|na|por); (em vez|ao invés|no lugar) (de|do|da|dos|das)
    (na verdade|na real|só que|sendo que|como se fosse|duas vezes|de novo)
    (mas eu pedi|eu pedi|eu tinha pedido|era para|deveria|devia); (mas|e|,|.) (era|são|eram|foi) _; (mas|e) é _
    (,|.) é (_ $|_ _ $|_ _ _ $); não (existe|bate|batem|confere|é mais|vale mais|faz parte)
    (antigo|antiga|velho|velha|do ano passado) $; (refaz|refaça|corrige|corrija|arruma|ajusta|conserta|troca)
    (eu falei|eu disse|tira isso|como se|por engano|sem querer|à toa|indevidamente); não (fecha|tem|era|é|são|foi) _
    (foi|está|já foi) (cancelado|cancelada|revogado|revogada|descontinuado|substituído|substituída)
    (mudou|venceu|saiu da empresa)
  fact: |
    ^ (o|os|a|as|esse|essa|esses|essas|isso|isto|nosso|nossa|ele|ela|aqui|lá) ... (é|são|era|fica|ficam) _
    ^ (o|os|a|as|esse|essa|esses|essas|isso|isto|nosso|nossa|ele|ela|aqui|lá) ... (vence|custa|começa|fecha|abre) _
    ^ (o|os|a|as|esse|essa|esses|essas|isso|isto|nosso|nossa|ele|ela|aqui|lá) ... (tem|vale|mudou|se chama) _
    ^ (são|era|eram) _
  fault: |
    <wrong>; o (certo|correto) (é|era|seria|são); não (bate|batem|confere)
  denial: |
    ^ (não|nops|negativo|nada disso|não não|nananão|errado) (,|.|—|:)
    ^ (ah|hmm|hum|opa|ih) não (,|.)
    ^ (não|nops) [não] (o|a|é|são|eu|você|era) ... (, não|e não)
  hesitation: |
    ^ (quase|peraí|pera|calma|opa|epa|ué|como assim) (,|.|?|—|:)
  gate: |
    <consult>; <notify>; <consent>
  condition: |
    <threshold>; ^ (se|caso|quando); (antes|primeiro) $; antes de <infinitive>; (<always>|imediatamente|na hora)
    <consult> (se|quando)
  norm: |
    ^ (todo|toda|todos|todas|qualquer|cada|nenhum|nenhuma|tudo que) ... <must>
    (quero|gostaria|desejo) que (os|as|todo|toda|todos|todas|nosso|nossa|meus|minhas)
    de (modo|forma) geral; vale para (qualquer|todo|toda|todos|todas|tudo)
    ^ [me] (responde|responda|fala|fale|falar|responder) [comigo|sempre|só] em <language>; ^ <noun> em <language>
    ^ <often> ... (<do>|<you>|quero); ^ dia <number> de cada; ^ <always> [me] (<noun>|<do>) _
    ^ [<noun>] (chega de|para de|pare de) <infinitive>; não (quero|é para) [mais] ficar <gerund>; não <infinitive> mais
  requirement: ^ (<noun>|os|as|nos|nas) [_|_ _|_ _ _|_ _ _ _|_ _ _ _ _] <must> _
  duty: |
    ^ quem _ ... (é o|é a|sou eu|é você) [_|_ _] $; (passa|passam) (pelo|pela) _ (antes|primeiro); é [sempre] com (o|a) _ $
    é (o|a) _ (que|quem) (aprova|cuida|decide|faz|assina|revisa|responde); (é|fica) (responsável|responsabilidade)
  custom: |
    ^ (a gente|nós|aqui) (não|só) (usa|trabalha|abre|faz|vende|aceita|atende|entrega|usamos|trabalhamos|fazemos)
    ^ (nosso|nossa|o projeto) ... (, não|e não) _; <you> (vive|insiste em) (<gerund>|<infinitive>); não é mais ... é
  turning: |
    (a gente parou|paramos|deixamos) de <infinitive>; (vamos|vai) (ficar|de) ... mesmo; ^ <noun> ... agora (é|são) (com|só)
    bater o martelo; (quero|vamos) desistir (do|da|de); ^ fechado então , _ _ _
  standing: |
    (a partir de|de) (agora|hoje|já) (em diante|para frente); a partir de (agora|hoje)
    (daqui|de agora) (para|por|em) [a] (frente|diante); (doravante|de hoje em diante)
    (sempre que|toda vez que|todas as vezes que|cada vez que); (por|como) padrão
    (nas|das|nos|para as|para os) (próximas|próximos); (da|na) próxima vez
    (como regra|via de regra|de regra|no futuro|futuramente); (quero|queria) ... sempre; sempre (quero|prefiro)
    ^ quando (eu pedir|eu perguntar|for|você for|você <infinitive>|me <infinitive>); ^ (passa|passe) a <infinitive>
    (acostuma|acostume|padroniza|padronize)
  habit: |
    (sempre|nunca|jamais); (todo|toda) (dia|semana|mês|manhã|segunda|terça|quarta|quinta|sexta|<work>)
    (em todos os|em todas as|em todo|em toda|em qualquer) <work>
  maxim: |
    ^ <always> [me] <do>; ^ não [me] <do> (nunca|jamais); ^ [me] <do> sempre
  manner: |
    ^ (quando|se for|se tiver|se houver) ... , [me] <do>; sempre $
    ^ (para mim|comigo) ... (<do>|<doing>|só|sempre|basta|é melhor)
    ^ (pode|podes) (cortar|tirar|pular|dispensar|parar de) ... (dos|das|nos|nas)
    (leio|entendo|funciono|trabalho|acompanho|visualizo) melhor; ^ não [me] <do>; ^ (nada de|chega de)
    (me ajuda|facilita|ajuda) [muito|mais] (quando|se); não (leio|abro|ouço|escuto)
    ^ <do> ... (nos|nas|em todos os|em todas as) [meus|minhas|seus|suas] <work> $; a partir de amanhã; <do> sempre
  instruction: |
    ^ [não|nunca|sempre|só] [me] <do>
    (agora|diante|frente|hoje|vez|vezes|próximos|próximas|padrão) [você] [não|só|sempre] [me] <do>
    (quero|queria|gostaria|não quero); ^ (pode|nada de|sem|chega de)
  taste: |
    (prefiro|preferimos|preferiria|priorizo); [eu] (gosto|curto|adoro) [mais|muito] (de|quando|assim|do|da|que)
    (não gosto|não curto|detesto|odeio|não suporto|não aguento|me irrita|me incomoda|dispenso)
    para mim (é|fica|funciona) [bem] (melhor|mais fácil); (funciona|fica|é) melhor para mim
    (acho|fica) (melhor|mais fácil de ler)
  matter: |
    <work>
  output: |
    <form>
  blocked: |
    não (tem como|dá para|conseguimos|podemos|consigo|posso|consegue|pode|vai dar para|vamos conseguir) <infinitive>
    só (conseguimos|consegue|consigo|podemos|pode|posso|dá para|começa|começam|sai|saem|anda|avança)
    só (roda|fecha|libera|entra|acontece|abre|inicia|vai|vamos|segue|sobe|embarca)
    (parado|parada|parados|travado|travada|travados|bloqueado)
    (bloqueada|bloqueados|em espera|emperrado|emperrada|empacado); não (sai|anda|começa|avança|fecha|roda|sobe|abre)
  awaited: |
    (até|enquanto|depois que|quando|assim que|se|sem) (o|a|os|as|eles|que) ... (<infinitive>|<infinitive> _)
    enquanto ... não; (esperando|aguardando|à espera)
    (sem|depois da|depois do|após a|após o|com a|com o) [o|a] (liberação|aprovação|assinatura|licença|alvará)
    (sem|depois da|depois do|após a|após o|com a|com o) [o|a] (laudo|acesso|aval|homologação|entrega)
    (sem|depois da|depois do|após a|após o|com a|com o) [o|a] (retorno|contrato|certificado)
    sem (o|a|os|as) ... (do|da|dos|das) _
  mishap: |
    (perdemos|erramos|pagamos caro|custou caro|deu ruim|deu problema|nos custou)
    (tomamos multa|tivemos que refazer|foi um erro|nos queimamos|retrabalho|prejuízo|da última vez)
  moral: |
    (nunca mais|da próxima vez|na próxima|sempre <infinitive>|nunca <infinitive>|tem que)
    (temos que|melhor <infinitive>|o segredo é|conclusão :|ou seja|agora sabemos)
  leftover: |
    (falta|faltam|faltou|faltando|pendente|pendentes|restam|resta|sobrou|sobraram|o resto|o restante|pela metade)
    não (terminei|terminamos|deu tempo|consegui terminar|acabei|fechei); (parei|paramos|cheguei até|fiz até|fui até)
    (retoma|retomar|retomamos|retomo|continuar|continuamos|terminar)
    (pendentes|ficou em aberto|ficaram em aberto|por fazer|de onde|desse ponto)
    (próxima sessão|quem pegar|quem assumir) ... <work>
    <work> ... (próxima sessão|próximo turno); (próxima sessão|próximo turno) [,|:] (<do>|<infinitive>|a gente|você)
    (continua|continue|começa|comece|segue) (do|da|no|na|pelo|pela) [_] <number>
  later: |
    (para|fica para) (amanhã|segunda|a próxima|semana que vem)
    amanhã (a gente|você|cedo|continua|termina|retoma|tem que|começa|pega)
    (retoma|retomar|continuar|continua|terminar|termina|fechar) (amanhã|segunda|na segunda)
    (próxima sessão|próximo turno|por hoje|encerrando|fim do dia|estou saindo|tô saindo|vou nessa|fechando o dia)
    (parei|paramos) (em|no|na|aqui)

  # Questions; see ../questions.py.
  asking: |
    ^ [de|com|para|sobre|em|até|por] (qual|quais|quem|quantas|quantos|quanto|cadê)
    ^ [de|sobre] o que (é que|que|a gente|eu|você|nós|já|foi|ficou)
    ^ [de|sobre] o que (tem|temos|está|há|sabemos|decidimos|aprendemos|combinamos|falta); ^ que <name>
    ^ (como|quando|onde) (é que|que|ficou|paramos|eu prefiro|eu gosto|prefiro); ^ por que
    ^ [pode|poderia|consegue] [me] (mostra|mostre|mostrar|lista|liste|listar|relembra|relembre|lembrar|diz|diga|dizer|busca|busque|procura|procure|fala) [aí|todas|todos] (as|os|<name>|o que|qual|quais|minhas|meus|nossas|nossos|como|se)
    ^ me lembra (o que|qual|quais|como); ^ [já] (tem|temos|existe|há) (algum|alguma|algo); ^ (quero|queria) (ver|saber)
    ^ (alguma|algum) <name>; ^ [em|de|para|com|por|a|até] que _
    ^ (me lembra|me relembra|relembra|me recorda|refresca) (porque|por que|quando|quem|onde|aí|do que|da)
    ^ (me lembra|me relembra|relembra|me recorda|refresca) (do|de como|as|os|minha|quanto|se)
    ^ (busca|busque|procura|procure|pesquisa|consulta) [aí] (na|nas|nos|no|se|o que|as|os)
    ^ (olha|vê|veja|confere|checa|puxa) [aí] (na|nas|nos|no|se|o que|as|os)
    ^ [você] (lembra|sabe|tem|recorda) (o que|qual|quais|se|como|quando|quem|algo|algum|alguma)
    ^ (a gente|eu|você|já) [já] (tem|decidiu|decidimos|definiu|registrou|anotou|salvou|falei) (algo|algum|alguma)
    ^ (ficou|sobrou|restou) (algo|algum|alguma)
    ^ (porque|como|onde|quando) [foi que] (a gente|decidimos|escolhemos|optamos)
    ^ me (passa|dá|dê|traz|traga|manda|conta|resume|lista) [aí] [todas|todos|tudo] [as|os|a lista de|um resumo das|um resumo dos|minhas|nossas|nossos] [últimas|últimos] (<name>|o que|que)
    ^ (resume|recapitula|lista|mostra) (tudo|o que); ^ o que _ (sabe|tem|lembra|decidiu|combinou|aprendeu)
    ^ (resumo|lista|status|histórico) (de|dos|das) [meus|minhas|nossos|nossas] <name>
    ^ <name> (abertos|abertas|pendentes|registrados|registradas|de hoje|da semana) $
  recall: |
    (decidimos|decidiu|decidido|decidi|definimos|definido|combinamos|combinado)
    (combinou|optamos|escolhemos|escolheu|acordado|aprendemos|aprendeu|aprendi)
    (registrado|registrada|registrados|registradas|anotado|anotada|anotados|anotou)
    (registrou|registramos|salvou|guardou|gravado|guardado|na memória|sua memória)
    (prefiro|eu gosto|corrigi|pendente|pendentes|paramos)
    (dependemos|a gente depende|bloqueando|sabemos|autorizei|autorizado)
    [você] lembra (o que|que|qual|como|de|do|da|se|disso); eu [já] [te] (falei|disse|pedi|ensinei)
    você (sabe|tem) sobre; (<consult>|<consent>|<alone>); (última sessão|sessão de ontem|sessão passada)
    (regra|regras) (de|para|sobre); (depende|dependem) (de quem|do que); de (quem|que) ... depende
    você pode (aprovar|decidir|gastar); (tom de voz|que tom|qual tom|o tom para|o tom com)
    preciso (aprovar|autorizar|validar)
    (desistiu|desistimos|descartamos|optou|definiu|fechamos|fechou com|resolvemos|aprovamos|acertamos)
    (decidida|definida|decidiram|martelo|salvo|salva sobre|salvos|salvas|salvei|anotei)
    (registrei|anotados|anotadas|guardados|guardadas|mapeados|mapeado|anotações|seus registros|histórico de)
    (em aberto|ficou faltando|ficou para hoje|ficou de ontem|sobrou de|parei|parou|travando)
    (travado|bloqueado|bloqueia|esperando de|aguardando|depende|dependem|dependendo)
    (minha|sua|nossa) (regra|alçada|orientação|política|instrução|posição); (meu|seu) (limite|padrão|formato)
    (eu|te|já) (pedi|orientei|expliquei|passei|reclamei|comentei|corrigiu|liberei|proibi|deixei)
    (você|já) (errou|erramos); (deu errado|funcionou) (da última|na última|no último)
    (eu quero|eu costumo|gosto de receber); <you> (pode|precisa|deve|tem que) (me|<infinitive> sem)
    <you> (sabe|lembra|tem) (sobre|de|do|da); (a gente|nós) sabe; (segundo|conforme|pelo|no) [o] (registro|histórico)
    (chegou a|chegamos a) (decidir|definir|combinar|fechar|registrar|anotar)
    (falamos|conversamos|discutimos|a gente falou|tínhamos dito|ficamos de|ficou de)
    [você] (lembra|recorda) (porque|por que|quando|quem|onde|quanto)
    (porque|por que) [a gente|nós] (adiamos|trocamos|mudamos|paramos|cancelamos|saímos|deixamos)
    (porque|por que) [a gente|nós] (tiramos|escolhemos|adiou|trocou|mudou|cancelou)
  trivia: |
    (o que|que) (significa|quer dizer); diferença entre; o que é (um|uma); como (se diz|se escreve|se calcula|calcular)
    (traduz|traduza)
  telling: |
    ^ o que ... (é que|foi que|é o seguinte|: _); ^ (como|quando) eu (disse|falei|pedir|perguntar); ^ quem ... sou eu
