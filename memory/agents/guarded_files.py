"""List the vault's files that a connected agent may edit only if a person agrees."""

from memory.kinds import CANONICAL
from memory.settings import FILE_NAME
from memory.storage.vault import Vault


def guarded_files(vault: Vault) -> list[str]:
    """Return the settings, the registers and the identity files, as paths of a check that start at the vault's root."""
    if not vault.settings.guard_the_vault:
        return []
    layout, sources = vault.layout, vault.settings.sources
    paths = [FILE_NAME, *map(layout.place_of, CANONICAL), *vault.paths.identity]
    paths += [source.path for source in sources if source.kind in (*CANONICAL, "identity")]
    paths += [
        path for agent in ("", *(each.name for each in vault.settings.agents)) for path in layout.identity_files(agent)
    ]
    return [f"./{path}" for path in dict.fromkeys(paths)]
