"""What a job returns."""

import html
import json
from collections.abc import Iterator, Mapping
from typing import Any, final

from . import _native
from ._errors import Error, MissingKeyError
from ._values import SCHEMAS, Part

# For each job that answers yes or no, the key that says which.
VERDICTS = {
    "solve": "solvable",
    "tour": "exists",
    "judge": "valid",
    "compare": "isomorphic",
    "replay": "solved",
    "verify": "holds",
    "check": "holds",
}


@final
class Answer(Mapping[str, Any]):
    """What a job found: a mapping with the keys of the command's JSON, which shows itself as the command's text.

    A key with dots in it reaches into the parts. Vertices are the caller's own nodes, counts are `int`, exact means are
    `Fraction`, and what is undecided or does not exist is None. An answer to a question of yes or no is true if it is
    yes, and raises `Error` if it is tested while undecided.

    >>> import alcuin
    >>> report = alcuin.analyze([(1, 2), (2, 3), (3, 1), (3, (4, "spur"))], only="cuts.bridges")
    >>> dict(report)
    {'cuts.bridges': {'count': 1, 'items': [[3, (4, 'spur')]]}}
    >>> report["cuts.bridges.count"], report["cuts.evidence.bridges.basis"]
    (1, 'witness')
    """

    __slots__ = ("_native", "_whole")

    _native: _native.Answer
    _whole: Part

    def __getitem__(self, key: str) -> Any:
        if not isinstance(key, str) or not key:
            raise MissingKeyError(f"a key is a string such as {next(iter(self), 'size')!r}, unlike {key!r:.200}")
        part, rest = self._whole.find(key)
        if not rest:
            return part.value(self._native.node)
        # The parts of what is undecided are undecided too.
        if part.json is None and _is_in(part.schema, rest):
            return None
        raise MissingKeyError(self._why_not(key.encode(errors="replace").decode(), part, rest))

    def __iter__(self) -> Iterator[str]:
        for key, content in self._whole.json.items():
            if key in ("format", "source"):
                continue
            if self._native.job == "analyze" and key != "reports":
                yield from (f"{key}.{answer}" for answer in content["evidence"])
            else:
                yield key

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __bool__(self) -> bool:
        key = VERDICTS.get(self._native.job, "")
        verdict = self._whole.json.get(key, True)
        if verdict is None:
            raise Error(f"`{key}` is undecided: {self.get('reason') or 'the budget ran out'}", "undecided")
        return bool(verdict)

    def __repr__(self) -> str:
        return self._native.text().rstrip("\n")

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(repr(self))}</pre>"

    def to_json(self) -> str:
        """What the command prints with `--json`, witnesses and all. Vertices are their names in it."""
        return self._native.json

    def _why_not(self, key: str, last: Part, rest: str) -> str:
        if _is_in(self._whole.schema, key):
            remedy = "name it in `only`" if self._native.job == "analyze" else "it comes with a keyword of the job"
            return f"`{key}` is not in this answer; {remedy}"
        if last is self._whole:
            return _native.unknown("key", key, list(self))
        if isinstance(last.json, dict):
            return _native.unknown("key", key, [key[: -len(rest)] + own for own in last.json])
        return f"`{key[: -len(rest) - 1]}` has no part `{rest.encode(errors='replace').decode()}`"


def answer(native: _native.Answer) -> Answer:
    """Of a job that gives one line of JSON."""
    schema = SCHEMAS.of_jobs[native.job]
    if native.row_schema is not None:
        counts = {"items": {"prefixItems": json.loads(native.row_schema)}}
        schema = {"properties": schema["properties"] | {"counts": counts}}
    return _made(native, Part(json.loads(native.json), schema))


def answer_of_several(native: _native.Answer, key: str, **others: Any) -> Answer:
    """Of a job that gives several lines, which are listed under a key."""
    lines = [json.loads(line) for line in native.json.split("\n") if line]
    return _made(native, Part({**others, key: lines}, {"properties": {key: {"items": SCHEMAS.of_jobs[native.job]}}}))


def with_whole_sequences(found: Answer, kind: str, **fields: str) -> Answer:
    """Puts fields of the witness in place of the keys that hold only their first items."""
    content = found._whole.json
    witness = content.get("witness")
    if witness is not None and witness["kind"] == kind:
        content.update((key, witness[field]) for key, field in fields.items())
    return found


def _made(native: _native.Answer, whole: Part) -> Answer:
    made = Answer()
    made._native = native
    made._whole = whole
    return made


def _is_in(schema: dict[str, Any], key: str) -> bool:
    for step in key.split("."):
        if step not in schema.get("properties", {}):
            return False
        schema = schema["properties"][step]
    return True
