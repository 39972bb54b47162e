# The first content of each file in a new vault. <name> becomes the path with that name in the settings.
settings: |
  # Configuração do Anotado. Segredos não entram aqui: os tokens ficam no ambiente ou em .env.
  version: {version}

  # Quem aprova propostas e consulta a memória privada (ids de membro do Slack).
  owners: [{owners}]
  # Onde sai o resumo diário. Ele cita entradas, então prefira um canal privado.
  channel: {channel}
  language: {language}
  timezone: {timezone}
  digest_time: "{digest_time}"

  # Enquanto esta lista estiver vazia, qualquer outro bot conta como agente.
  # agents:
  #   - name: atlas
  #     slack_id: U0123456789
  #     squad: dados

  # Uma regra dita no canal de um projeto vale nesse projeto. Aprovadores decidem só as propostas dos registros.
  # projects:
  #   - name: web
  #     channels: ['#web']
  #     approvers: [U0123456789]

  # Um modelo como segundo leitor. Ele recebe o que os responsáveis dizem aos agentes, e as regras em vigor.
  # A chave vai em ANOTADO_READER_KEY, no .env. Um modelo da Anthropic dispensa a url.
  # reader:
  #   url: http://localhost:11434/v1
  #   model: qwen3:4b-instruct
  #   seconds: 60
decisions: |
  # Decisões

  > O que o projeto decidiu. Pelo Anotado, só entra aqui o que um responsável aprovou no Slack.

  | ID | Decisão | Dono | Data | Status |
  |---|---|---|---|---|
risks: |
  # Riscos

  > O que pode dar errado. Pelo Anotado, só entra aqui o que um responsável aprovou no Slack.

  | ID | Risco | Dono | Impacto | Probabilidade | Prazo | Status | Data |
  |---|---|---|---|---|---|---|---|
gaps: |
  # Gaps

  > O que falta saber, ter ou definir. Pelo Anotado, só entra aqui o que um responsável aprovou no Slack.

  | ID | Gap | Dono | Prazo | Status | Data |
  |---|---|---|---|---|---|
dependencies: |
  # Dependências

  > De quem ou de que o projeto depende. Pelo Anotado, só entra aqui o que um responsável aprovou no Slack.

  | ID | Dependência | Dono | Prazo | Status | Data |
  |---|---|---|---|---|---|
index: |
  # Memória

  > O índice que o agente lê primeiro. Escreva à vontade: o Anotado só mexe no bloco marcado.

  Para saber **o que** vale no projeto, consulte `<decisions>`, `<risks>`, `<gaps>` e `<dependencies>`.
  Para saber **como** trabalhar, siga `<rules_in_force>`.
active_context: |
  # Contexto ativo

  > Tarefas abertas e decisões recentes, tiradas das sessões. O que você escrever fora do bloco marcado fica.

  ## Convenções
lessons: |
  # Lições

  > O que o trabalho ensinou. As estratégicas ficam; as táticas são revistas depois de um tempo.

  ## 🔒 Estratégicas

  ## ⏳ Táticas
tone: |
  # Tom e voz

  > Como escrever e falar em cada situação, uma regra por item.
calibration: |
  # Calibração por pessoa

  > Como lidar com cada pessoa. Cargos e contatos ficam no diretório de pessoas, não aqui.
project_map: |
  # Mapa do projeto

  > Em que pasta ou nota do cofre procurar cada assunto.
project_context: |
  # Contexto do projeto

  > Conhecimento do domínio e padrões de qualidade que se repetiram até virar regra.
agent_decisions: |
  # Decisões do agente

  > Escolhas do agente sobre o próprio jeito de trabalhar. As do projeto ficam em `<decisions>`.
rules_in_force: |
  # Regras em vigor

  > O bloco abaixo é refeito pelo Anotado a cada mudança. Para alterar uma regra, edite o arquivo de onde ela vem.
process: |
  # Regras de processo

  > Passos que se repetiram até virar regra.
feedback: |
  {
    "entries": [
      {
        "date": "AAAA-MM-DD",
        "context": "a mensagem ou situação que motivou o retorno",
        "decision": "reject, accept, authorize ou require_escalation",
        "reason": "as palavras da pessoa; o que for deduzido leva [hipótese], o que faltar leva [gap]",
        "tags": [],
        "confidence": "declarado ou inferido"
      }
    ]
  }
session: |
  # Sessão — {{date}}

  > Um item de lista por assunto. Ao fechar a sessão, cada item segue para o arquivo da sua seção.

  ## Tópicos

  ## Decisões do projeto

  ## Decisões do agente

  ## Lições

  ## Correções

  ## Preferências

  ## Riscos

  ## Gaps

  ## Dependências

  ## Descobertas

  ## Erros resolvidos

  ## Bloqueadores

  ## Tarefas pendentes
obsidian: |
  # O cofre no Obsidian

  Os arquivos são a verdade, e podem ser editados com o Anotado ligado. O comentário HTML no fim de uma entrada
  guarda o id e a origem dela e não aparece no modo de leitura; sem ele, a entrada passa a contar como escrita à mão.

  `<outputs>` tem só relatórios derivados: não é memória.
slack: |
  # O Slack

  É por onde as pessoas falam com a memória; nada fica guardado só lá. `/lesson` salva uma lição, `/decision` propõe
  uma decisão e `/memory help` mostra o resto.

  O Anotado não enxerga a DM de uma pessoa com outro app. Ali funcionam os comandos de barra, o atalho de mensagem e o MCP.
