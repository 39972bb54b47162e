"""Match the names that people and programs give to secrets and to logins."""

import re

PASSWORD = (
    r"senhas?|palavra[- ]passe|frase[- ](?:senha|secreta)|passwords?|passwd|pass[ ]?phrase|passcode|pwd|pw"
    r"|(?-i:PIN)|(?<=\b[oa][ ])pin(?=[ ](?:é|d[aeo])\b)"
    r"|mots?[ ]de[ ]passe|phrase[ ](?:de[ ]passe|secr[eè]te)|mdp"
)
_CREDENTIAL = (
    r"token|jeton|secret|segredo|(?:api|access|secret|private|license|account|signing|encryption)[ _-]?key"
    r"|chave(?:[ ](?:de[ ]acesso|d[ae][ ]api|secreta|privada))?|cl[eé]f?(?:[ ](?:d['’])?api|[ ]secr[eè]te)?"
    r"|(?-i:(?<=_)KEY)"
)
LOGIN = r"login|logon|usu[aá]rio|user(?:[ ]?name)?|usr|e-?mail|identifiant|utilisateur"
_AND = r"(?:[ ]?(?:[/+]|&amp;|&)[ ]?|[ ](?:e|and|et)[ ](?:(?:a|o|the|le)[ ])?)"
_NOT_NAMES = r"(?:by|com|sur|over|under|tres|encom|low|high|multi)pass|(?:first|second|last)pass|(?:re|de)senha|oldpwd"
LABEL = re.compile(
    rf"""(?:(?<![^\W_])|(?-i:(?<=[a-z])(?=[A-Z])))(?:
        (?P<pair>(?:{LOGIN})(?:{_AND}|:|,[ ])(?:{PASSWORD}|pass)|credencia(?:l|is)|credentials?|creds|identifiants)
      | (?P<reversed>(?:{PASSWORD}){_AND}(?:{LOGIN}))
      | (?P<password>{PASSWORD})(?:\d{{1,2}}(?==))?
      | (?P<short>pass)
      | {_CREDENTIAL}
      | (?P<login>(?!e-?mail)(?:{LOGIN})|acesso|access|acc[eè]s)
      | (?<![^\W_])(?!{_NOT_NAMES})(?P<variable>
            (?-i:[A-Z0-9]{{1,30}}?(?:PASS(?:WORD|WD|PHRASE)?|PWD?|SENHA|SECRET|TOKEN|APIKEY))
          | [a-z0-9]{{1,30}}?(?:pass(?:word|wd)?|pwd|senha|secret)(?=["']?[ ]?[=:]))
    )(?![^\W_])""",
    re.VERBOSE | re.IGNORECASE,
)
IN_EVERY_LABEL = re.compile(
    "senha|pass|pw|pin|mdp|se[cg]r|token|jeton|key|chave|cl[eé]|log[io]n|usu|use?r|identifiant|utilisateur|cred|ac+[eè]s"
)
"""Finds some part of any `LABEL` in lower case, ten times as fast. Most texts have none."""
