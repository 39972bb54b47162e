"""Find the texts that match a query, in the search index or in the hooks' snapshot of the rules."""

import heapq
import itertools
import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from memory.search.purposes import Purpose
from memory.search.scoring import COMMON, Keys, Match, Query, QueryWord, Text

_ALL = -1
_CANDIDATES = 40
_READ_IN_FULL = 150
_MOST_COMBINED = 5
_SELECT = f"SELECT {', '.join(Text._fields)} FROM"


class Among(NamedTuple):
    """The texts to look among: some rows of a table `records`, which has a full-text index `postings`."""

    connection: sqlite3.Connection
    total: int
    """How many rows the whole table has."""
    condition: str
    """The SQL that picks the rows."""
    closeness: Mapping[int, float]
    """By id, how far each text's closeness to the query is above `semantic_cutoff`. Empty if no model is in use."""

    def frequency(self, keys: Keys) -> int:
        """Count the texts that have any of `keys`, picked or not, up to `COMMON`."""
        sql = "SELECT count(*) FROM (SELECT 1 FROM postings WHERE postings MATCH ? LIMIT ?)"
        return int(self.connection.execute(sql, (_any_of(keys), COMMON)).fetchone()[0])

    def matching(self, expression: str, limit: int, most_read: int = _ALL) -> list[Text]:
        """Return the first texts that a full-text query matches. Give up after `most_read` rows, picked or not."""
        matches = "SELECT rowid AS found FROM postings WHERE postings MATCH ? ORDER BY rowid LIMIT ?"
        sql = f"{_SELECT} ({matches}) CROSS JOIN records ON id = found WHERE {self.condition} LIMIT ?"
        return list(map(Text._make, self.connection.execute(sql, (expression, most_read, limit))))

    def closest(self, limit: int) -> list[Text]:
        """Return the texts that are closest in meaning."""
        ids = heapq.nlargest(limit, self.closeness, key=self.closeness.__getitem__)
        sql = f"{_SELECT} records WHERE id IN (SELECT value FROM json_each(?)) AND {self.condition}"
        return list(map(Text._make, self.connection.execute(sql, (json.dumps(ids),)))) if ids else []


def find(text: str, among: Among, purpose: Purpose, limit: int) -> list[Match]:
    """Return at most `limit` texts that match `text` well enough for `purpose`, best first."""
    query, count = Query(text, purpose.scoring, among.frequency, among.total), min(max(limit, _CANDIDATES), among.total)
    if not query.weights:
        return []
    candidates = {each.id: each for each in (*_candidates(query.words, among, count), *among.closest(count))}
    matches = [query.match(each, among.closeness.get(each.id)) for each in candidates.values()]
    matches.sort(key=lambda match: (-match.rank, match.text.id))
    words_suffice = any(match.score >= purpose.least_for_the_best for match in matches)
    accepted = filter(purpose.accepts if words_suffice else purpose.is_close, matches)
    return list(itertools.islice(accepted, min(limit, count)))


def _candidates(words: Sequence[QueryWord], among: Among, count: int) -> list[Text]:
    """Fetch the texts that are worth scoring, which are few however large the vault is.

    They are every text that has one of the rarest words, and about `count` that have the weightiest combinations of
    the others. Ids put the better texts first, so asking for each combination in turn stops after a few rows.
    """
    words = sorted(words, key=lambda word: (word.term.light, word.frequency))
    rare = sum(total <= _READ_IN_FULL for total in itertools.accumulate(word.frequency for word in words))
    found = among.matching(_any_of(key for word in words[:rare] for key in word.keys), _READ_IN_FULL) if rare else []
    common, heaviest = words[rare:], words[rare:][:_MOST_COMBINED]
    combinations = [each for n in range(len(heaviest)) for each in itertools.combinations(heaviest, n + 1)]
    combinations.sort(key=lambda each: -sum(word.weight * word.ways[0].rarity for word in each))
    subject = {word.term for word in words if not word.term.light}
    combined: set[Text] = set()
    for combination in [tuple(common)] * (common != heaviest) + combinations:
        expression = " AND ".join(_any_of(word.keys) for word in combination)
        # Only a text that has the whole subject is worth reading on for, past many that are not picked.
        most_read = _ALL if subject <= {word.term for word in combination} else max(count, COMMON)
        combined.update(texts := among.matching(expression, count, most_read))
        if len(texts) == count:  # Texts that have the words only in a heading must not crowd out those that say them.
            combined.update(among.matching(f"- around: ({expression})", count, most_read))
        if len(combined) >= count:
            break
    return [*found, *combined]


def _any_of(keys: Iterable[str]) -> str:
    """Write a full-text query. Keys hold only letters and digits, and in quotes none of them is an operator."""
    quoted = (f'"{key.strip(" =")}"{"" if key.endswith(" ") else "*"}' for key in keys)
    return f"({' OR '.join(dict.fromkeys(quoted))})"
