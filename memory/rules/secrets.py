"""Finding secrets in what people type, so that none reaches the disk.

The text may be plain or in Slack's wire format, so no value runs into a link or a mention. Every repetition
is bounded, or can start only once in a run of characters, which keeps the time linear.
"""

import re
from collections.abc import Iterator

from memory.rules.text import fold

MASK = "[•••]"

Span = tuple[int, int]

_NO_BREAK_SPACE = re.compile("[\u00a0\u202f]")
_KEY_BLOCK = re.compile(
    r"-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY[A-Z ]{0,6}-----"
    r"(?:(?:[^-]|-(?!----))*+-----END [A-Z0-9 ]{0,50}-----|(?:\s*+[A-Za-z0-9+/=]{16,}+)*+)"
)
_VENDOR_TOKEN = re.compile(
    r"""(?<![A-Za-z0-9-])(?<![A-Za-z0-9_]_)(?:
        (?:xox[a-z](?:\.xox[a-z])?|xapp|xwfp)-(?=[\w-]{0,40}\d)[\w-]{8,}   # Slack
      | gh[pousr]_\w{20,} | github_pat_\w{20,} | glpat-[\w-]{16,}
      | (?:AKIA|ASIA)[A-Z0-9]{16}                                          # AWS
      | sk-(?=[\w-]{0,60}[A-Za-z0-9]{16})[\w-]{20,} | sk-(?:ant|proj)-[\w-]{12,}
      | AIza[\w-]{30,} | ya29\.[\w.-]{20,} | GOCSPX-[\w-]{20,}             # Google
      | [sr]k_(?:live|test)_\w{10,} | whsec_\w{16,}                        # Stripe
      | (?:npm|hf|gsk|shpat|ntn|lin_api|dop_v1)_[A-Za-z0-9]{28,} | pypi-Ag[\w-]{30,} | dapi[0-9a-f]{32}
      | SG\.[\w-]{16,}\.[\w-]{16,}
      | eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w-]*                                  # JWT
    )(?<![_.])""",
    re.VERBOSE | re.ASCII,
)
# In each of these, the first group is the secret and the rest is worth keeping.
_IN_CONTEXT = (
    re.compile(r"(?i)\bbearer[ \t]+[*`]?((?=[\w.~+/=-]{0,40}\d)[\w.~+/=-]{8,}|[\w.~+/=-]{24,})(?<!\.)"),
    re.compile(r"(?i)\bauthorization[\"']?:[ \t]*[\"']?(?:basic|token|bearer)[ \t]+([\w.~+/=-]{6,})"),
    re.compile(
        r"(?i)(?:hooks\.slack\.com/(?:services|workflows|triggers|commands|actions)|discord(?:app)?\.com/api/webhooks"
        r"|webhook\.office\.com/webhookb2|hooks\.zapier\.com/hooks/catch)/([\w/@-]{8,})"
    ),
    re.compile(r"\bcurl\b[^\n]{0,200}?[ ](?:-u|--user)[ =]?[\"']?[^\s:]{1,100}:(?!\$)([^\s\"'`<>]{1,200})"),
    re.compile(r"\bmysql\w{0,5}[ ][^\n]{0,200}?(?<=[ ])-p[\"']?(?!\$)([^\s\"'`<>]{4,200})"),
    re.compile(r"(?i)api\.telegram\.org/bot(\d+:[\w-]+)"),
    re.compile(r"://[^\s:/@<>|]{0,100}:([^\s/<>|]{1,200})@"),
    re.compile(
        r"(?i)(?:[?&]|&amp;)(?:[\w-]{0,30}(?:token|secret|password|signature|api[_-]?key|access[_-]?key)"
        r"|key|sig|pwd|pass|senha|auth)=([^\s&#<>|\"'`*()]+)(?<![.,;])"
    ),
)

_PASSWORD = r"senhas?|palavra[- ]passe|passwords?|passwd|passphrase|passcode|pwd|(?-i:PIN)|mots?[ ]de[ ]passe|mdp"
_CREDENTIAL = (
    r"token|jeton|secret|segredo|(?:api|access|secret|private|license|account|signing|encryption)[ _-]?key"
    r"|chave(?:[ ](?:de[ ]acesso|d[ae][ ]api|secreta|privada))?|cl[eé]f?(?:[ ](?:d['’])?api|[ ]secr[eè]te)?"
    r"|(?-i:(?<=_)(?:KEY|PASS))|pass(?==)"
)
_LABEL = re.compile(rf"(?i)(?:(?<![^\W_])|(?-i:(?<=[a-z])(?=[A-Z])))(?:({_PASSWORD})|{_CREDENTIAL})(?![^\W_])")
_ASSIGNS = re.compile(r"[*_`\"']{0,2}[ \t]{0,3}(=&gt;|=>|=|:(?!//|[a-z_]+:)|-&gt;|->|→)(?:[*_](?=\s))?\s{0,3}")
_COPULA = re.compile(
    r"(?i)[*_]?[ \t]{1,3}(?:é|e\u0301|eh|e|s[aã]o|are|sont|continua|[-–—]|era|foi|ser[aá]|fica|ficou|virou"
    r"|(?:mudou|trocad[ao]|alterad[ao]) p(?:a?ra)"
    r"|is(?: now)?|was|will be|(?:changed|set|reset) to|(?:c['’])?est|[eé]tait|sera|devient|para|pra|to)"
    r"(?:[ ](?:[ao]|ess[ae]|est[ae]|[ao] seguinte|this|the following|le suivant)(?=[ :]\s*+\S*\d))?"
    r"(?:[ \t]?:\s{0,3}|\s{1,3})(?:(?<=\n)(?:&gt;|>)[ ]?)?"
)
_WEAK_LINKS = ("", "-", "–", "—", "e", "são", "sao", "are", "sont", "continua", "para", "pra", "to")
_WHICH_ONE = re.compile(
    r"(?i)[ \t]{1,3}(?:d[aeou]s?|del[ae]|n[ao]|p(?:a?ra|ro)|nova|atual|agora|padr[aã]o|tempor[aá]ria|for|of|to|on|pour"
    r"|d['’]\w+|admin|root|wi-?fi)\b"
)
_SPACE = re.compile(r"[*_]?[ \t]{1,3}")
_QUALIFIER = re.compile(r"[ \t]{1,3}(?:<[^<>\n]{1,200}>|\([^()\n]{1,60}\)|[\w@#'’-]{1,40}+(?:\.\w{1,20}+){0,3}),?")
_MOST_QUALIFIERS = 6
_VALUE = re.compile(
    r"""```\n?(?P<fenced>[^`]{1,200}?)\n?```
      | `(?P<code>[^`\n]{1,200})` | "(?P<double>[^"\n]{1,200})" | '(?P<single>[^'\n]{1,200})'
      | “(?P<curly>[^”\n]{1,200})” | «[ ]?(?P<french>[^»\n]{1,200}?)[ ]?»
      | (?P<mark>[*_~])(?P<styled>[^\s<>]{1,200}?)(?P=mark)(?!\w)
      | (?P<linked><(?:(?:mailto|tel):[^<>\s]{1,200}|http://(?P<host>[^<>|\s]{1,200})\|(?P=host))>[^\s<>,]{0,100})
      | (?P<bare>(?:&amp;|(?!&[lg]t;)[^\s<>|`"]|(?<=\w)(?:&[lg]t;|[|>]|<(?!https?:|mailto:|tel:))(?=\w)){1,4096})""",
    re.VERBOSE,
)
_NAMED_AFTER = re.compile(
    rf"(?i)(?<![^\s`*\"])([^\s`*\"<>]{{6,200}}+)[`*\"]?[ ](?:é|eh|como|is|as|est|comme)[ ]"
    rf"(?:(?:a|minha|nossa|the|my|our|le|mon)[ ])?(?:(?:nova|new|nouveau)[ ])?(?:{_PASSWORD})(?![^\W_])"
)
_QUOTED = ("fenced", "code", "double", "single", "curly", "french")
_CLAUSE_ENDS = re.compile(
    r"(?i)[*_`]?[ \t]{0,3}(?:[\n,.;!)]|$"
    r"|(?:e|and|et) (?:o |the |le |l['’])?(?:login|usu[aá]rio|user(?:name)?|identifiant|utilisateur)\b)"
)
_NOT_A_VALUE = re.compile(
    r"\$\{?[A-Z_]+\}?|\{\{.*|&lt;.*|[*x•.…]{3,}|https?://.*|[/~][\w./-]*|[A-Z]+(?:_[A-Z]+)+|\d{1,3}\w{0,3}"
    r"|\d{1,4}[/-]\d\d?(?:[/-]\d{1,4})?|\d+-[a-z]+|(?i:\[?(?:1password|2fa|oauth2?|sha-?\d+|aes-?\d+|base64)\]?)"
)
_IDENTIFIER = re.compile(r"[a-z_]+\d{0,2}")
# What people say about a password, as opposed to what it is: "a senha é obrigatória".
_DESCRIPTION = re.compile(
    r"""\w{2,}(?:[ai]d[ao]|[aei]vel|ori[ao]|ari[ao]|iv[ao]|ic[ao]|[ae]nte|cao|ed|ing|[ai]ble|ory|ary|ive|ial|al|ly
        |ee?|oire|aire|elle?|ique|if|tion)
      | forte?|frac[ao]|curta|longa|nova|antiga|velha|outra|mesma|minha|sua|dele|dela|ess[ae]|esta|aquela|boa|ruim
      | secreta?|correta|incorreta|certa|padrao|igual|facil|dificil|simples|segura|insegura|publica|sigilosa|nao|sim
      | nunca|sempre|nenhuma|vazia|usuario|login|pronto|todos|mim|ok|weak|strong|wrong|right|correct|incorrect|short
      | long|new|old|empty|blank|valid|invalid|good|bad|easy|hard|yours|ours|reset|set|lost|gone|known|unknown|public
      | below|above|it|this|that|not|no|yes|never|always|null|requis|faux|bon|court|perso|ici|oui|non|jamais|toujours
    """,
    re.VERBOSE,
)


def mask(text: str) -> tuple[str, bool]:
    """`text` with each secret replaced by `MASK`, and whether there was any."""
    masked = text
    for find in (_self_evident, _in_context, _labelled, _named_after):
        # French puts a no-break space before a colon. The copy has the same length, so its spans fit the text.
        masked = _replace(masked, sorted(find(_NO_BREAK_SPACE.sub(" ", masked))))
    return masked, masked != text


def _replace(text: str, spans: list[Span]) -> str:
    pieces = []
    done = 0
    for start, end in spans:
        if start >= done:
            pieces += [text[done:start], MASK]
        done = max(done, end)
    return "".join([*pieces, text[done:]])


def _self_evident(text: str) -> Iterator[Span]:
    for pattern in (_KEY_BLOCK, _VENDOR_TOKEN):
        yield from (found.span() for found in pattern.finditer(text))


def _in_context(text: str) -> Iterator[Span]:
    for pattern in _IN_CONTEXT:
        yield from (found.span(1) for found in pattern.finditer(text))


def _labelled(text: str) -> Iterator[Span]:
    """Values that follow a name such as "senha" or `API_KEY`."""
    done = 0
    for label in _LABEL.finditer(text):
        if label.start() >= done and (span := _value_after(text, label)):
            done = span[1]
            yield span


def _named_after(text: str) -> Iterator[Span]:
    """As in "X é a senha do banco", where only the look of X tells that it is no remark."""
    for found in _NAMED_AFTER.finditer(text):
        if _looks_random(found[1], shortest=6) and not _NOT_A_VALUE.fullmatch(found[1]):
            yield found.span(1)


def _value_after(text: str, label: re.Match[str]) -> Span | None:
    """Walk over the words that say which secret it is ("a senha *do banco* é…") to its value."""
    password = bool(label[1])
    at = label.end()
    for distance in range(_MOST_QUALIFIERS + 1):
        sign = _ASSIGNS.match(text, at)
        link = sign or _COPULA.match(text, at) or (None if distance else _SPACE.match(text, at))
        if link and (value := _VALUE.match(text, link.end())):
            start, end = _extent(value)
            if text.startswith(MASK, start):
                return None
            assigned = (
                bool(sign) and not distance and (link[1] == "=" or text[label.start() - 1 : label.start()] == "_")
            )
            stated = password and (bool(sign) or link[0].strip().lower() not in _WEAK_LINKS)
            # "The password reset is broken" is about a reset; "the password for the portal is…" is not.
            stated = stated and (not distance or bool(_WHICH_ONE.match(text, label.end())))
            if _is_secret(value, text[start:end], assigned=assigned, stated=stated, password=password):
                return start, end
        if sign or not (word := _QUALIFIER.match(text, at)):
            return None
        at = word.end()
    return None


def _extent(value: re.Match[str]) -> Span:
    """The value itself, less its quotes and the punctuation of the sentence around it."""
    start, end = value.span(value.lastgroup or 0)
    if value.lastgroup == "bare":
        end = start + len(value[0].rstrip(".,;:?)}*'…"))
    return start, end


def _is_secret(value: re.Match[str], word: str, *, assigned: bool, stated: bool, password: bool) -> bool:
    if not word or (_NOT_A_VALUE.fullmatch(word) and not (password and word.isdigit() and _ends_clause(value))):
        return False
    if assigned:
        return fold(word) not in ("true", "false", "none", "null")
    if value.lastgroup == "linked":
        # Slack turns "p@ss.word" into a link, as it does an address.
        return stated
    if _looks_random(word, shortest=4 if password else 8) and (password or not _IDENTIFIER.fullmatch(word)):
        return True
    if not stated:
        return False
    if value.lastgroup in _QUOTED:
        return True
    return _ends_clause(value) and not word.startswith("@") and not _DESCRIPTION.fullmatch(fold(word).rstrip("!"))


def _ends_clause(value: re.Match[str]) -> bool:
    return value[0][-1] in ".,;!)" or bool(_CLAUSE_ENDS.match(value.string, value.end()))


def _looks_random(word: str, *, shortest: int) -> bool:
    if len(word) < shortest or " " in word or word[0] in "@#(":
        return False
    mixed_case = len(word) >= 16 and sum(map(str.isupper, word)) >= 4 and sum(map(str.islower, word)) >= 4
    return mixed_case or any(each.isdigit() or each in "@#$%^&+!" for each in word.rstrip("!"))
