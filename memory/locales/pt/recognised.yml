section:
  topics: topicos, topico, assuntos, temas, resumo
  decisions: decisoes, decisao, decisoes do projeto, decisoes de projeto
  agent_decisions: decisoes do agente, decisoes operacionais
  lessons: licoes, licao, aprendizados
  corrections: correcoes
  preferences: preferencias
  escalations: escalonamentos
  feedback: retornos, retorno recebido
  risks: riscos, novos riscos
  gaps: lacunas
  dependencies: dependencias
  findings: descobertas, achados
  errors: erros resolvidos, erros
  blockers: bloqueadores, bloqueios, impedimentos
  tasks: tarefas, pendencias, pendentes, proximos passos, a fazer
  conventions: convencoes
  metrics: metricas
  files: arquivos modificados, arquivos alterados
  debt: divida tecnica, dividas tecnicas, debito tecnico
  negation: nao, serem
  filler: da, do, de, desta, nesta, na, sessao, hoje, dia, identificada, identificadas, identificado
group:
  process: processo, antes de, antes do, antes da, depois de, apos, primeiro, passo, etapa, fluxo, rodar, rode, roda, aprovar, aprovacao, agendar, enviar, mandar, avisar, perguntar, consultar, toda semana, todo dia
  quality: qualidade, conferir, confira, confere, verificar, checar, revisar, revisao, validar, teste, testes, citar, fonte, fontes, formato, formatacao, ortografia, duplicado, padrao
  preference: preferencia, prefiro, prefere, tom, giria, girias, jargao, conciso
  domain: dominio
dependency:
  waiting: bloqueia, dependente, quem depende, frente
  needed: depende de, de quem, fornecedor
  verb: depende de, depende do, depende da, depende dos, depende das, dependem de, precisa de, precisa do, precisa da, aguarda
pointing:
  words: isso, isto, disso, disto, nisso, assim, esse, essa, esses, essas, desse, dessa, nesse, nessa, aquilo
  message: mensagem, msg, resposta
  by: do, da, de
  the: a, esta
report_names:
  daily-status: diario, dia, hoje
  weekly-brief: semanal, semana, resumo
  weekly-risks: riscos, risco
  open-gaps: lacunas
  dependency-map: dependencias, mapa
  governance-audit: governanca, auditoria
