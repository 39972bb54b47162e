"""The benchmark of careless requests, as the docs say to run it."""

import json
import subprocess
import sys

from tests.fake_model import lasting

RULE = "carrossel com preço converte menos"


def test_recorded_answers_are_replayed_with_no_model_and_wrong_writes_are_counted(model, site, tmp_path):
    requests = [
        {"text": f"{RULE}, viu", "right": [{"do": "save", "kinds": [kind], "has": ["carrossel"]}]}
        for kind in ("lesson", "preference")
    ]
    data = {"today": "2027-05-18", "speaker": "Marina", "rules": [], "registers": [], "requests": requests}
    (tmp_path / "set.json").write_text(json.dumps(data))
    model.answer = lambda prompt: lasting(kind="lesson", quote=RULE, rule="")

    def score(option):
        command = [sys.executable, "-m", "benchmarks.careless", option, "answers.jsonl", "set.json"]
        done = subprocess.run(command, cwd=tmp_path, env=site.environment(), capture_output=True, text=True, check=True)
        return [" ".join(line.split()) for line in done.stdout.splitlines()]

    assert score("--record") == ["right 1 of 2", "wrong write 1 of 2", "prompts with no answer: 0"]
    assert len(model.requests) == 1
    assert score("--replay") == ["right 1 of 2", "wrong write 1 of 2", "prompts with no answer: 0"]
    assert len(model.requests) == 1
