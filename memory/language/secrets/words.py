"""Tell a password made of plain words from a remark about a password.

Any word can be a password, but what people say about passwords takes few. So those are listed, without accents,
and words that are not among them are taken for the secret.
"""

import re
from collections.abc import Sequence

from memory.language.text import fold


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# The small words that a passphrase may have too: "bolo de cenoura", "the quick brown fox".
_ARTICLES = _set("o a os as um uma meu minha eu the an my i le la les l un une mon ma mes je j")
_PLACES = _set("no na nos nas em para pra pro in on at for to sur dans pour en au")
_JOINS = _set("e ou and or et")
_LINKING = _ARTICLES | _PLACES | _JOINS | _set("de do da dos das com of with du des d avec")
# What may follow a password in its sentence: "chocolate *mas* vai mudar".
_AFTERTHOUGHTS = _set(
    """mas porem porque pq pois entao se caso ate desde agora hoje ok ta viu ne blz mesmo tudo sem valeu obrigado
    obrigada kkk kkkk rs but because so if until till since now today btw please pls thanks lol all without again
    mais car donc si jusqu depuis maintenant desormais aujourd merci stp svp tout sans"""
)
_GRAMMAR = _AFTERTHOUGHTS | _set(
    """ao aos pelo pela pelos pelas por sob sobre entre apos antes depois durante conforme via atras dentro fora
    embaixo debaixo junto perto aqui ali ai acima abaixo nao sim nunca sempre jamais so somente apenas ja ainda
    tambem muito pouco bem mal menos meio tao bastante quase super tipo assim como que quem qual quando onde cada
    todo toda todos todas nenhum nenhuma nada algo alguem ninguem qualquer outro outra mesma esse essa este esta isso
    aquele aquela seu sua nosso nossa dele dela deles mim ele ela eles voce vc ontem amanha eh sao era foi sera ser
    estar estao tem ter ha vai deve devem pode podem precisa num numa
    by from about after before during under behind inside outside between per below above here there not never always
    only just still already also too very quite rather pretty way more less most much no yes yet once twice often
    sometimes soon like how what whatever who which when where each every any none nothing something anything someone
    everyone nobody other another same this that these those it its your yours our ours their theirs his her mine me
    us them you we they he she is are was were be been being has have had does must should can cannot will may near
    next beside through into within across against among upon don doesn isn t s up out off over down yesterday
    tomorrow
    aux par chez sous vers apres avant pendant selon derriere ici ci dessous dessus ne n pas plus non oui toujours
    deja encore aussi trop tres assez peu bien moins comme qui quoi quand chaque tous toute toutes aucun aucune rien
    autre meme ce cet cette celui celle c ton ta son sa votre notre leur il elle vous nous est sont etait ete etre
    doit peut faut hier demain"""
)
_ENDINGS = (
    "(?:[aeo]s?|s|[aei]r|[aei]m|[ai]d[ao]s?|[aei]ndo|ou|[ei]u|[aei]ram|[aei]ve(?:l|is)"
    "|e?d|ing|[ai]bles?|ees?|ez|re|ie?s?|ue?s?|l?es?)?"
)
# What a password is said to be, and what is done with one. Each stem takes any of the endings.
_STEMS = """
    obrigatori opcional opcionais necessari desnecessari pesso(?:al|ais) individua(?:l|is) intransfer
    confidencia(?:l|is) sigilos secret[ao] sagrad prioridade privad privativ restrit public exclusiv unic fort frac
    curt long nov antig velh bo[am] ruim pessim otim horrivel corret incorret cert err valid invalid padrao
    igua(?:l|is) diferent identic facil dificil simpl complex complic segur insegur vazi pront provisori temporari
    permanent definitiv inicial atual anterior fix aleatori automatic manual numeric alfanumeric important essencial
    fundamental critic sensivel suficient insuficient inutil util obvi previs grand pequen enorm maior menor melhor
    pior minim maxim livr gratuit pendent disponivel indisponivel ativ inativ desativ obsolet generic coletiv comum
    mensal semanal anual trimestral semestral diari urgent chat dispens indispens recomend proib permit exig expir
    venc bloque desbloque troc troqu mud alter redefin defin reset atualiz renov revog cancel ger cri cadastr registr
    envi mand pass receb entreg fornec inform compartilh divulg revel vaz expost compromet roub hacke quebr esquec
    perd recuper guard salv armazen anot escrit escrev col copi digit criptograf cifr proteg ocult mascar ped pec
    solicit pergunt consult confirm verific confer fal lig cham procur busc peg v[ei] vej olh us utiliz evit mant
    escolh decor memoriz lembr aceit recus rejeit neg liber remov apag exclu configur control gerenci reutiliz repet
    funcion val dur conhec desconhec test(?:ad|ar) sab

    requir optional mandatory compulsory necessary unnecessary need personal confidential privat sensitiv insensitiv
    uniqu weak strong wrong right correct incorrect short new old empty blank good bad fine okay great terrible awful
    easy hard simple secur insecur safe unsafe ready temporary initial current default random different identical
    similar common obvious guess useless enough missing available unavailable activ inactiv dead stale outdated legacy
    case-sensitiv hard-?cod one-time single-use plain plaintext null true false tbd n/a pending longer shorter
    stronger weaker better worse minimum maximum min max daily weekly monthly quarterly yearly annoying overdue due
    broken chang unchang rotat updat renew revok disabl enabl lock unlock block generat auto-generat creat set send
    sent email provid issu giv given shar leak expos compromis stolen hack crack forgot forgotten lost gone known
    unknown recover stor sav keep kept written writ print past typ enter encrypt hash salt protect hidden mask redact
    visibl ask request see check call contact get avoid choos chosen pick remember accept reject deni remov delet
    manag reus work fail allow forbidden enforc attach

    obligatoire facultati[fv] optionnel necessaire requis personnel perso individuel confidentiel priv faibl court
    nouveau nouvel ancien bon mauvais faux fauss erron vide facile difficile robust solid securis sur provisoire
    temporaire aleatoire identique actuel obsolet perim disponibl inconnu connu interdit bloqu debloqu verrouill
    modifi reinitialis renouvel desactiv gener cre envoy transmis transmett communiqu fourn donn partag divulgu pirat
    oubli stock enregistr conserv gard not ecrit affich sais chiffr hach masqu cach demand voir appel verifi utilis
    chois refus supprim remis mis contact
"""
_PREDICATE = re.compile(f"(?:{'|'.join(_STEMS.split())}){_ENDINGS}")
# Alone, one of these is a poor password. Among other words it shows what the sentence is about.
_TOPIC = re.compile(
    r"""(?:
        senha|login|usuario|user|username|password|passe|mot|mdp|identifiant|utilisateur|token|chave|key|codigo|code
      | caractere?|character|char|digito|chiffre|letra|letter|lettre|numero|number|simbolo|symbol|maiuscul[ao]
      | minuscul[aoe]|majuscule|uppercase|lowercase|case|nome|name|nom|sobrenome|cpf|cnpj|cep|matricula|data|date
      | nascimento|birthday|cofre|vault|coffre|gerenciador|manager|gestionnaire|1password|bitwarden|keepass|lastpass
      | sso|mfa|2fa|sms|e-mail|mail|telefone|phone|telephone|slack|chat|wiki|doc|planilha|arquivo|file|fichier|link
      | portal|sistema|system|systeme|cliente?|customer|gerente|gestor|equipe|team|ti|rh|hr|suporte|support|helpdesk
      | recepcao|reception|accueil|responsabilidade|responsibility|responsabilite|problema?|probleme|assunto|requisito
      | coisa|questao|parte?|risco|risk|risque|lugar|place|dono|item|pain|regra|rule|regle|politica|policy|uso|usage
      | acesso|access|acce|seguranca|security|securite|campo|field|champ|dia|day|jour|mese|month|moi|vez|time|foi
    )s?""",
    re.VERBOSE,
)
# The few shapes that no noun has: "deprecated", "unreadable", "introuvable". A capital would make it a password.
_ADJECTIVE = re.compile(r"[a-z]{3,}[^\We]ed|(?:un|i[lmnr])\w{3,}(?:[ai]ble|[áí]vel)")
_ADVERB = re.compile(r"\w{3,}(?:mente|ly|[eai]ment)")
# An ending says nothing of a word that stands alone, but before a preposition it shows a verb or an adjective.
_INFLECTED = re.compile(r"\w{2,}(?:[ai]d[ao]s?|[aei]r|[ai]vel|[ao]ri[ao]|iv[ao]|ed|ing|[ai]ble|al|ée?s?)")


def is_grammar(word: str) -> bool:
    """Tell whether `word` is an article, a preposition, a pronoun or the like."""
    plain = re.split("['’]", fold(word))[0]
    return plain in _LINKING or plain in _GRAMMAR


def is_remark(word: str) -> bool:
    """Tell whether `word` alone can say something about a password."""
    return is_grammar(word) or bool(_PREDICATE.fullmatch(fold(word)) or _ADJECTIVE.fullmatch(word))


def is_familiar(word: str) -> bool:
    """Tell whether `word` is usual in talk about passwords."""
    return is_remark(word) or bool(_TOPIC.fullmatch(fold(word)))


def password_length(words: Sequence[str], *, ended: bool) -> int:
    """Count how many of the first `words` of a clause are the password: none, if the clause is a remark."""
    for count in range(len(words), 0, -1):
        if (ended if count == len(words) else _can_stop(words, count)) and _is_password(words[:count]):
            return count
    return 0


def _can_stop(words: Sequence[str], count: int) -> bool:
    following = " ".join(words[count : count + 2]).lower()
    if following in ("for now", "por enquanto", "por ora", "pour l'instant", "pour l’instant"):
        return True
    word = re.split("['’]", fold(words[count]))[0]
    if word in _PLACES:
        return not _INFLECTED.fullmatch(words[count - 1].lower())
    # Unfolded, since "é" would make these words the subject of another sentence.
    return words[count].lower() in _JOINS or word in _AFTERTHOUGHTS


def _is_password(words: Sequence[str]) -> bool:
    first = words[0]
    if len(words) == 1:
        return not is_remark(first) and not (first.isdigit() and len(first) < 4)
    small = [fold(word) for word in words if is_grammar(word)]
    unknown = sum(not is_familiar(word) and not word.isdigit() for word in words)
    familiar = sum(map(is_familiar, words)) - len(small)
    if not small:
        # "correct horse battery staple" opens as a remark would, and so does "ask John Smith".
        opens_as_remark = is_familiar(first) or _ADVERB.fullmatch(first)
        return unknown > familiar and unknown >= (3 if opens_as_remark else 1)
    if familiar or "é" in words or is_grammar(words[-1]) or not _LINKING.issuperset(small):
        return False
    if is_grammar(first):
        return fold(first) in _ARTICLES and unknown >= 3
    return unknown >= 2 and not (_ADVERB.fullmatch(first) or (_INFLECTED.fullmatch(first) and is_grammar(words[1])))
