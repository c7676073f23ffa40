"""Puzzles whose rules are Python functions."""

import gc
import itertools
import threading
import traceback
import weakref
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import networkx as nx
import pytest

import alcuin

Stack = tuple[int, ...]


def flips(stack: Stack) -> Iterator[tuple[str, Stack]]:
    for count in range(2, len(stack) + 1):
        yield f"flip {count}", stack[:count][::-1] + stack[count:]


def is_sorted(stack: Stack) -> bool:
    return list(stack) == sorted(stack)


PANCAKES = alcuin.explore((2, 4, 1, 5, 3), flips, is_sorted)


def test_every_job_takes_a_puzzle_and_answers_in_its_states() -> None:
    solution = alcuin.solve(PANCAKES, count=True)
    graph = alcuin.graph(PANCAKES).to_networkx()
    assert set(graph) == set(itertools.permutations(range(1, 6)))
    assert solution["states"] in list(nx.all_shortest_paths(graph, (2, 4, 1, 5, 3), (1, 2, 3, 4, 5)))
    assert solution["moves"] == [graph.edges[edge]["label"] for edge in itertools.pairwise(solution["states"])]
    answers = [
        solution,
        alcuin.analyze(PANCAKES),
        alcuin.census(PANCAKES),
        alcuin.tour(PANCAKES, closed=True),
        alcuin.hardest(PANCAKES),
        alcuin.replay(PANCAKES, solution["moves"]),
    ]
    assert answers[2]["layers"] == [1, 4, 12, 35, 48, 20]
    assert set(answers[3]["tour"]) == set(graph)
    assert answers[4]["length"] == 5
    assert answers[5]["solved"] is True
    for answer in answers:
        assert alcuin.verify(answer)
        assert alcuin.verify(answer.to_json(), PANCAKES)


def test_the_keywords_of_a_source_apply() -> None:
    assert alcuin.solve(PANCAKES, start=(2, 1, 3))["states"] == [(2, 1, 3), (1, 2, 3)]
    assert alcuin.solve(PANCAKES, goal=[(4, 2, 1, 5, 3), ("no", "stack")])["moves"] == ["flip 2"]
    assert alcuin.solve(PANCAKES, without_move="flip 5")["solvable"] is False
    assert alcuin.analyze(PANCAKES, only="size", without=(1, 2, 3, 5, 4))["size.vertices"] == 119


def test_a_reversible_puzzle_has_an_undirected_graph_and_is_held_to_its_word() -> None:
    report = alcuin.analyze(alcuin.explore((1, 2, 3), flips, reversible=True), only="size")
    assert (report["size.edges"], report["size.directed"]) == (6, False)
    with pytest.raises(alcuin.Error, match="no inverse"):
        alcuin.graph(alcuin.explore(0, lambda n: {"on": (n + 1) % 3}, reversible=True))


def test_costs_may_come_to_light_late() -> None:
    def moves(n: int) -> list[Any]:
        return [("step", n + 1)] if n < 50 else [("leap", 52, 2.75), ["creep", 51, 0.5]] if n == 50 else [("end", 52)]

    puzzle = alcuin.explore(0, moves, lambda n: n == 52)
    assert alcuin.solve(puzzle)["cost"] == alcuin.analyze(puzzle, only="paths")["paths.cost"] == 51.5


def test_states_are_told_apart_by_equality_alone() -> None:
    @dataclass(frozen=True)
    class Alike:
        number: int

        def __hash__(self) -> int:
            return 0

        def __repr__(self) -> str:
            return "alike"

    ring = alcuin.explore(Alike(0), lambda state: [("on", Alike((state.number + 1) % 40))])
    assert alcuin.solve(ring, goal=Alike(39))["states"] == [Alike(number) for number in range(40)]


def test_a_job_asks_about_each_state_once_in_one_order_on_the_callers_thread() -> None:
    def asked(threads: int) -> list[tuple[Stack, int]]:
        calls = []

        def moves(stack: Stack) -> Iterator[tuple[str, Stack]]:
            calls.append((stack, threading.get_ident()))
            return flips(stack)

        alcuin.analyze(alcuin.explore(tuple(range(7)), moves, is_sorted), only="size,paths", threads=threads)
        return calls

    calls = asked(4)
    assert set(Counter(calls).values()) == {1}
    assert {thread for _, thread in calls} == {threading.get_ident()}
    assert (len(calls), calls) == (5040, asked(1))


@pytest.mark.parametrize("job", [alcuin.analyze, alcuin.solve, alcuin.census, alcuin.tour, alcuin.draw])
def test_an_exception_reaches_the_caller_with_its_traceback(job: Callable[..., object]) -> None:
    mishap = LookupError("no such move")

    def fragile(n: int) -> Iterator[tuple[str, int]]:
        yield "on", n + 1
        if n == 700:
            raise mishap

    with pytest.raises(LookupError) as raised:
        job(alcuin.explore(0, fragile, lambda n: False))
    assert raised.value is mishap
    assert traceback.extract_tb(mishap.__traceback__)[-1].name == "fragile"


def test_a_goal_can_be_found_among_endless_states() -> None:
    ladder = alcuin.explore(1, lambda n: [("add", n + 1), ("double", 2 * n)], lambda n: n == 1000)
    assert alcuin.solve(ladder)["length"] == 14
    assert alcuin.census(ladder, max_depth=3)["layers"] == [1, 1, 2, 3]


@pytest.mark.parametrize(
    ("start", "moves", "keywords", "message"),
    [
        (0, lambda n: [("on", n + 1)], {"max_states": 1000}, "had not run out after 1,000\n.*1000"),
        ((), lambda past: [("on", (*past, 0))], {"max_states": 50_000}, "large ones"),
        ("a", lambda text: [("twice", text + text)], {"max_states": 1000}, "large ones"),
        (0, lambda n: itertools.repeat(("stay", n)), {}, "the moves from 0 may be endless"),
        (0, lambda n: [("on", n + 1)], {"max_states": 10**9, "time_limit": 0.05}, "time ran out"),
    ],
)
def test_endless_rules_are_stopped(start: Any, moves: Any, keywords: dict[str, Any], message: str) -> None:
    with pytest.raises(alcuin.Error, match=message) as raised:
        alcuin.analyze(alcuin.explore(start, moves), **keywords)
    assert raised.value.kind == "undecided"


def test_the_clock_stops_the_search_for_the_hardest_start() -> None:
    endless = alcuin.explore(0, lambda number: [("add", number + 1)], lambda number: number == 0, max_states=10**7)
    with pytest.raises(alcuin.Error, match="time ran out"):
        alcuin.hardest(endless, time_limit=0.05)


def test_exactly_the_most_states_are_allowed() -> None:
    assert alcuin.census(alcuin.explore((1, 2, 3, 4), flips, max_states=24))["states"] == 24
    with pytest.raises(alcuin.Error, match="`max_states`"):
        alcuin.census(alcuin.explore((1, 2, 3, 4), flips, max_states=23))


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        (lambda n: None, "from 0 it returns None"),
        (lambda n: [n + 1], r"as \(name, state\).* gives 1"),
        (lambda n: [("wrap", [n])], r"the move 'wrap' from 0 leads to \[0\], which is not hashable"),
        (lambda n: [("pay", n, -1)], "the move 'pay' from 0 costs -1"),
        ([("no", "function")], "must be a function"),
    ],
)
def test_a_fault_in_the_rules_is_named(moves: Any, message: str) -> None:
    with pytest.raises(alcuin.Error, match=message):
        alcuin.graph(alcuin.explore(0, moves))


def test_rules_may_call_the_package() -> None:
    def moves(discs: int) -> list[tuple[str, int]]:
        return [("solve", alcuin.solve(f"hanoi:discs={discs}")["length"])] if discs < 10 else []

    assert list(alcuin.graph(alcuin.explore(2, moves)).to_networkx()) == [2, 3, 7, 127]


def test_states_are_let_go_with_the_answer() -> None:
    class State:
        pass

    start = State()
    watcher = weakref.ref(start)
    answer = alcuin.census(alcuin.explore(start, lambda state: []))
    assert answer["farthest_states"] == [start]
    del start, answer
    gc.collect()
    assert watcher() is None
