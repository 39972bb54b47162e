import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory.rules.secrets import MASK, mask

# Built in pieces, so that no scanner takes this file for a leak.
RANDOM = "a1B2c3D4e5" * 4
TOKENS = [
    "xox" + "b-1234567890-" + RANDOM,
    "xox" + "b-fake-token-123",
    "xa" + "pp-1-A012-" + RANDOM,
    "gh" + "p_" + RANDOM,
    "github" + "_pat_" + RANDOM,
    "AK" + "IA" + "ABCD1234" * 2,
    "s" + "k-" + RANDOM,
    "s" + "k-ant-api03-" + RANDOM,
    "AI" + "za" + RANDOM,
    "s" + "k_live_" + RANDOM,
    "ey" + "JhbGciOiJub25lIn0." + "eyJzdWIiOiIxIn0." + RANDOM,
]
KEY_OPENS = "-----BEGIN RSA " + "PRIVATE KEY-----"
KEY_CLOSES = "-----END RSA " + "PRIVATE KEY-----"


@pytest.mark.parametrize("token", TOKENS)
@pytest.mark.parametrize("frame", ["usa {} no deploy", "`{}`", "*{}*", "_{}_", "({}).", "é {}.", "&lt;{}&gt;"])
def test_a_vendor_token_is_masked_and_its_surroundings_kept(token, frame):
    assert mask(frame.format(token)) == (frame.format(MASK), True)


@pytest.mark.parametrize(
    ("frame", "secret"),
    [
        ("a senha é {}, renovar em março", "Exemplo-9731"),
        ("a senha do banco é {}", "hunter2"),
        ("a senha do wifi do escritório é {}.", "abacaxi"),
        ("a senha nova é {} e vence amanhã", "Verão2031!"),
        ("senha: {}", "x"),
        ("a senha é:\n```{}```", "dois gatos"),
        ("a senha é\n&gt; {}", "Exemplo9731"),
        ("a senha (nova) é a {}", "Exemplo9731"),
        ("a senha é essa: {}", "Exemplo9731"),
        ("as senhas são {} e outra", "Exemplo9731"),
        ("senha - {}", "Exemplo9731"),
        ("{} é a senha do banco", "Exemplo9731"),
        ("use `{}` como senha", "Exemplo9731"),
        ("*Senha:* {}", "abacaxi"),
        ("SENHA = {}", "abacaxi"),
        ("a senha é *{}* ok?", "Exemplo-9731"),
        ("a senha é `{}` ok?", "dois gatos"),
        ("a senha é {} ok?", "a&amp;b9731"),
        ("a senha é {}", "<mailto:p@ss.word|p@ss.word>"),
        ("a senha do <https://erp.example|ERP> é {}", "hunter2"),
        ("login ana, senha {} no portal", "Exemplo9731"),
        ("troquei a senha para {}", "Exemplo9731"),
        ("the password for the staging box is {}", "hunter2"),
        ('my password is "{}" for now', "correct horse battery"),
        ("the PIN is {}", "4821"),
        ("le mot de passe du serveur est {}", "Soleil42"),
        ("mdp : {}", "soleil"),
        ("le mot de passe\u00a0: {}", "soleil"),
        ("a senha e\u0301 {}", "girassol"),
        ("a senha é {} e o login é ana", "girassol"),
        ("a senha é {} ok?", "a&lt;b9731"),
        ("a senha é {} ok?", "a>b|c9731"),
        ("the password is {}", "<http://blue.sky|blue.sky>"),
        ("senha: {}<https://x.example|portal>", "Exemplo9731"),
        ("curl -s -u ana:{} https://x.example", "girassol"),
        ("mysql -u ana -p{} vendas", "girassol"),
        ("o token do painel é {}", "9f8e7d6c5b4a"),
        ("export DB_PASSWORD={} &amp;&amp; run", "abacaxi"),
        ("AWS_SECRET_ACCESS_KEY={}", "abc/DEF+ghi"),
        ('{{"apiKey": "{}", "retries": 3}}', RANDOM),
        ("Authorization: Bearer {}", RANDOM),
        ("Authorization: Basic {}", "YW5hOnNlbmhh"),
        ("postgres://ana:{}@db.example/app", "s3nh4"),
        ("<https://ana:{}@x.example/a|o painel>", "s3nh4"),
        ("<https://x.example/a?page=2&amp;token={}&amp;b=1|o painel>", "abc123"),
        ("<https://x.example/a?token={}|o painel>", "abc123"),
        ("o painel (https://x.example/a?api_key={}) caiu", "abc123"),
        ("<https://hooks.slack.com/services/{}|alertas>", "T000/B000/" + RANDOM),
        ("a chave:\n{}\nguarda bem", f"{KEY_OPENS}\n{RANDOM}\nab==\n{KEY_CLOSES}"),
        ("{}\nfoi cortada", f"{KEY_OPENS}\n{RANDOM}"),
    ],
)
def test_only_the_secret_is_lost(frame, secret):
    masked = frame.format(MASK)
    assert mask(frame.format(secret)) == (masked, True)
    assert mask(masked) == (masked, False)


@pytest.mark.parametrize(
    "text",
    [
        "Nunca peça senha por Slack",
        "a senha é obrigatória",
        "a senha é trocada a cada 90 dias",
        "a senha do cliente é pessoal e intransferível",
        "nunca compartilhe senha e token",
        "nunca mande a senha para clientes.",
        "regra de senha: trocar a cada trimestre",
        "quem sabe a senha é <@U012AB3CD>",
        "a senha expira em 2031",
        "O token do SharePoint expira a cada 60 dias",
        "o limite de token é 4096",
        "a chave é comunicar cedo",
        "a chave do sucesso é 100% foco",
        "a chave primária é cliente_id2",
        "the password is required",
        "the password is in 1Password",
        "the password reset is broken",
        "password policy is strict",
        "le mot de passe est obligatoire",
        "set API_KEY=$API_KEY before running",
        "the bearer of bad news",
        "curl -u ana:$SENHA https://x.example",
        "mysql -u ana -p --port 3306 vendas",
        "risk-assessment-for-the-new-warehouse-project",
        "commit 9fceb02d0ae598e95dc970b74767f19372d61af8",
        "<https://x.example:8443/a?page=2&amp;sort=name|senha> e <mailto:ana@x.example|ana>",
    ],
)
def test_talk_about_secrets_is_left_alone(text):
    assert mask(text) == (text, False)


PIECES = ["senha", "token", "API_KEY", " é ", ": ", "=", " ", "\n", "*", "`", '"', ",", ".", "hunter2", "do", MASK]


@given(st.lists(st.sampled_from([*PIECES, "https://x.example/?", "&amp;", "Bearer ", *TOKENS[:2]])).map("".join))
def test_masking_twice_changes_nothing(text):
    masked, _ = mask(text)
    assert mask(masked) == (masked, False)
