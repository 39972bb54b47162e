"""Find the words and signs that lead from the name of a secret to its value."""

import re
from collections.abc import Iterator

ASSIGNS = re.compile(r"[*_`\"']{0,2}[ \t]{0,3}(=&gt;|=>|=|:(?!//|[a-z_]+:)|-&gt;|->|→)(?:[*_](?=\s))?\s{0,3}")
SPACE = re.compile(r"[*_]?[ \t]{1,3}")
FROM = re.compile(r"(?i)[ ](?:de|from)[ ]")
_COPULA = re.compile(
    r"(?i)[*_]?[ \t]{1,3}(?:passou a ser|passa a ser|vai ser|continua sendo|used to be"
    r"|é|e\u0301|eh|e|s[aã]o|are|sont|continua|[-–—]|era|foi|ser[aá]|fica|ficou|virou"
    r"|(?:mudou|trocad[ao]|alterad[ao]) p(?:a?ra)"
    r"|is|was|will be|(?:changed|set|reset) to|(?:c['’])?est|[eé]tait|sera|devient|para|pra|to)"
    r"(?:[ ](?:agora|ainda|now|still|maintenant|d[eé]sormais))?"
    r"(?:[ ](?:[ao]|ess[ae]|est[ae]|[ao] seguinte|this|the following|le suivant)(?=[ :]\s*+\S*\d))?"
    r"(?:[ \t]?:\s{0,3}|\s{1,3})(?:(?<=\n)(?:&gt;|>)[ ]?)?"
)
_ITS = re.compile(r"['’]s[ ]")
_WEAK_LINKS = ("", "-", "–", "—", "e", "são", "sao", "are", "sont", "continua", "para", "pra", "to")
_WHICH_ONE = re.compile(
    r"(?i)[ \t]{1,3}(?:d[aeou]s?|del[ae]|n[ao]|p(?:a?ra|ro)|nova|antiga|velha|anterior|atual|agora"
    r"|n[aã]o(?=[ ]é[ ]\S+,[ ]é[ ])|padr[aã]o|tempor[aá]ria|for|of|to|on|pour|d['’]\w+|admin|root|wi-?fi)\b"
)
_AGE = re.compile(r"(?i)[ ](?:antiga|velha|anterior|nova|atual)")
_OTHER_CLAUSE = re.compile(r"(?i)[ \t]+(?:quando|se|porque|pois|mas|when|if|because|unless|but|quand|si|car|mais)\b")
_QUALIFIER = re.compile(r"[ \t]{1,3}(?:<[^<>\n]{1,200}>|\([^()\n]{1,60}\)|[\w@#'’-]{1,40}+(?:\.\w{1,20}+){0,3}),?")
_MOST_QUALIFIERS = 6
_PASSIVE = re.compile(r"[ ](?:foi|ser[aá]|vai ser|fica)[ ][a-zà-ú-]{2,30}[aií]da\b")


def links(text: str, start: int) -> Iterator[tuple[re.Match[str], bool]]:
    """Yield each place where a value may start, past the words that say which secret it is ("a senha *do banco* é…").

    With it comes whether the sentence is still plainly about the secret: "the password for the portal is…" is,
    and "the password reset is broken" is not.
    """
    at, plain = start, True
    for distance in range(_MOST_QUALIFIERS + 1):
        sign = ASSIGNS.match(text, at)
        link = sign or _COPULA.match(text, at) or FROM.match(text, at) or _ITS.match(text, at)
        if link or (link := SPACE.match(text, at) if not distance or _AGE.fullmatch(text, start, at) else None):
            yield link, plain
        if sign or not (word := _QUALIFIER.match(text, at)):
            return
        plain = plain and not _OTHER_CLAUSE.match(text, at) and bool(_WHICH_ONE.match(text, start))
        at = word.end()


def states(link: re.Match[str]) -> bool:
    """Tell whether `link` can only mean "here it is". In "a senha foi interceptada" it makes a passive instead."""
    if _PASSIVE.match(link.string, link.start()):
        return False
    return link.re is not FROM and link[0].strip().lower() not in _WEAK_LINKS
