"""The files of a new vault."""

from pathlib import Path

from memory.models import Language
from memory.settings import Paths
from memory.storage.layout import Layout
from memory.wording import Wording

_FOLDER = Path(__file__).parents[1] / "starter"
_NO_ENTRIES = '{\n  "entries": []\n}\n'
_NAMED_BY_SETTING = (
    *("decisions", "risks", "gaps", "dependencies"),
    *("index", "active_context", "lessons", "tone", "calibration", "project_map", "project_context"),
)


def starter_text(language: Language, name: str) -> str:
    return Wording(_FOLDER, language).templates[name]


def starter_files(layout: Layout, language: Language) -> dict[str, str]:
    """Each file's path and first content."""
    texts = Wording(_FOLDER, language).templates
    paths: Paths = layout.paths
    feedback = Path(paths.corrections).parent.as_posix()
    files = {getattr(paths, name): texts[name] for name in _NAMED_BY_SETTING}
    files |= dict.fromkeys((paths.corrections, paths.preferences, paths.escalations), _NO_ENTRIES)
    files |= {
        layout.agent_decisions(): texts["agent_decisions"],
        paths.rules_in_force: texts["rules_in_force"],
        f"{paths.rules}/project-process.md": texts["process"],
        f"{feedback}/_template.json": texts["feedback"],
        f"{paths.sessions}/_template.md": texts["session"],
        f"{paths.integrations}/obsidian-vault.md": texts["obsidian"],
        f"{paths.integrations}/slack.md": texts["slack"],
    }
    return {path: _with_places(text, paths) for path, text in files.items()}


def _with_places(text: str, paths: Paths) -> str:
    for name, place in paths:
        text = text.replace(f"<{name}>", str(place))
    return text
