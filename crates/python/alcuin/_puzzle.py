"""Puzzles whose rules are Python functions."""

import gc
import sys
from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar, final

from ._errors import ArgumentError, Error

State = TypeVar("State", bound=Hashable)


@final
class Puzzle:
    """The rules that were given to `explore`. It is a source for any job."""

    __slots__ = ("_is_goal", "_max_states", "_moves", "_name", "_reversible", "_start")

    _start: Hashable
    _moves: Callable[[Any], object]
    _is_goal: Callable[[Any], object] | None
    _reversible: bool
    _max_states: int
    _name: str

    def __repr__(self) -> str:
        return f"<alcuin.Puzzle: {self._name}, from {self._start!r}>"


def explore(
    start: State,
    moves: Callable[[State], Iterable[Any]],
    is_goal: Callable[[State], object] | None = None,
    *,
    reversible: bool = False,
    max_states: int = 1_000_000,
) -> Puzzle:
    """Makes a puzzle from plain functions over hashable states.

    `moves(state)` returns or yields each move as `(name, next_state)` or `(name, next_state, cost)`, or returns a dict
    from names to states. With `reversible`, every move has an inverse of the same cost, and the graph is undirected.
    Beyond `max_states`, the states are taken for endless.

    Nothing is called until a job needs it, so `solve` can search among endless states. A job calls the functions on
    the caller's own thread, once for each state, and an exception in them ends it and reaches the caller.

    >>> import alcuin
    >>> ladder = alcuin.explore(1, lambda n: [("add", n + 1), ("double", 2 * n)], lambda n: n == 10)
    >>> alcuin.solve(ladder)["states"]
    [1, 2, 4, 5, 10]
    """
    if not callable(moves):
        raise ArgumentError(f"`moves` must be a function of a state, unlike {moves!r:.200}")
    if is_goal is not None and not callable(is_goal):
        raise ArgumentError(f"`is_goal` must be a function of a state, unlike {is_goal!r:.200}; or give a job `goal`")
    if not isinstance(max_states, int | float) or not 1 <= max_states < 2**63:
        raise Error(f"`max_states` cannot be {max_states!r:.200}: expected a whole number above 0")
    try:
        hash(start)
    except TypeError as error:
        remedy = "use a tuple for a list, and a frozenset for a set"
        raise ArgumentError(f"the start is {start!r:.200}, which is not hashable; {remedy}") from error

    puzzle = Puzzle()
    puzzle._start = start
    puzzle._moves = moves
    puzzle._is_goal = is_goal
    puzzle._reversible = bool(reversible)
    puzzle._max_states = int(max_states)
    name = str(getattr(moves, "__name__", ""))
    puzzle._name = f"the puzzle of {name}()" if name.isidentifier() else "the puzzle"
    return puzzle


def added_bytes(state: object, parent: object) -> int:
    """About the memory that a state takes beyond what it shares with the one before it."""
    shared = _parts(parent, {})
    return sum(sys.getsizeof(part, 0) for part in _parts(state, shared).values())


def _parts(whole: object, left_out: dict[int, object]) -> dict[int, object]:
    """An object and what it holds, a few levels down, by their identities."""
    found = {id(whole): whole}
    level = [whole]
    for _ in range(3):
        new = {id(part): part for part in gc.get_referents(*level) if not isinstance(part, type)}
        level = [part for identity, part in new.items() if identity not in found and identity not in left_out]
        found.update((id(part), part) for part in level)
    return found
