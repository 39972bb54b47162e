# Each replaces, in Slack, the key of the same name.
in_slack:
  error:
    unknown_id: Nenhuma entrada tem o id `{id}`. Pergunte o que existe, como em “quais riscos estão abertos?”; um responsável também pode digitar `/memory list`.
    not_retired: '`{id}` não foi retirada da memória, então não há o que restaurar.'
    check_judgement: 'Não achei nas palavras desta regra nada que um programa possa verificar numa resposta, como “sem emoji”. Se ela é sobre um comando ou um arquivo, aperte o botão e diga qual.'
    check_too_many: 'Uma regra pode ter {most} conferências. Aperte Mudar a conferência, e desligue uma.'
