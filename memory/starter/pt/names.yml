# What `init` recognises. Each is a regular expression over a name in lower case, without accents, punctuation,
# leading numbers or extension.
names:
  memory: memorias?
  decisions: ((registro|log|historico|diario) d[ea]s? )?decisoes( (d[eo] )?projeto)?
  risks: ((registro|matriz|mapa|lista|gestao) d[eo]s? )?riscos( (d[eo] )?projeto)?
  gaps: ((registro|lista) de )?(gaps|lacunas)( (d[eo] )?projeto)?
  dependencies: ((registro|mapa|lista) de )?dependencias( (d[eo] )?projeto)?
  index: memoria
  active_context: contexto ativo
  lessons: licoes( aprendidas)?|aprendizados
  tone: tom( de| e)? voz|voz e tom
  calibration: calibra(cao|gem)( (de |por )?pessoas?)?
  project_map: mapa( do)? projeto
  project_context: contexto( do)? projeto
  product_context: contexto( do)? produto
  agent_decisions: \w+ decisoes|decisoes( d[oa])? \w+
  corrections: correcoes
  preferences: preferencias
  escalations: escalonamentos|escalacoes
  context: contextos?
  feedback: feedbacks?|retornos
  sessions: sessoes
  integrations: integracoes
  rules: regras
  archive: arquivo|arquivados?
  prompt: prompt( d[eo])? sistema
  model: modelo (operacional|de operacao)
  guardrails: guardrails( de)? seguranca|salvaguardas
  contract: contrato( d[ea])? memoria
  persona: identidade|alma
  briefing: (\w+ )?passagem de bastao
  decision_records: decisoes (de arquitetura|arquiteturais|tecnicas)
  daily: diarios?|notas diarias|diarias
  work: tarefas|documentacao|documentos|notas|contexto|projeto|arquitetura|conhecimento|agentes?|governanca|gestao
  memory_like: (.* )?(memoria|licoes|aprendizados|preferencias|regras|instrucoes|convencoes|contexto|pendencias|decisoes|riscos|lacunas)( .*)?
  people: pessoas|diretorio( de pessoas)?|contatos
  architecture: arquitetura( \w+)?
  set_aside: arquivo( morto)?|arquivad[ao]s?|antig[ao]s|modelos|exemplos|lixeira|reunioes|atas
# A missing register is named in the language of those beside it.
register_file:
  decisions: decisoes.md
  risks: riscos.md
  gaps: gaps.md
  dependencies: dependencias.md
