"""Bad input raises `alcuin.Error`, in the words of Python rather than of the command."""

import pickle
import re
from collections.abc import Callable

import networkx as nx
import pytest

import alcuin

PATH = nx.path_graph(3)

MISTAKES: list[tuple[Callable[[], object], str]] = [
    (lambda: alcuin.analyze("hanio"), "did you mean `hanoi`"),
    (lambda: alcuin.analyze("nowhere.csv"), "cannot read nowhere.csv"),
    (lambda: alcuin.analyze("\ud800"), "not valid Unicode"),
    (lambda: alcuin.analyze("ko", only="planarty"), "did you mean `planarity`"),
    (lambda: alcuin.analyze("ko", onyl="size"), "analyze(): unknown keyword `onyl`; did you mean `only`"),
    (lambda: alcuin.analyze("ko", to="C6"), "did you mean `goal`"),
    (lambda: alcuin.solve("ko", output="ko.svg"), "hand the answer to draw()"),
    (lambda: alcuin.analyze("ko", limit=-1), "`limit` cannot be -1: expected a whole number"),
    (lambda: alcuin.analyze("ko", count="many"), "expected True or False"),
    (lambda: alcuin.analyze("ko", seed=1), "only with `trials`"),
    (lambda: alcuin.analyze("ko", budget=1, time_limit=1), "give only one"),
    (lambda: alcuin.analyze("ko", budget=-1), "`budget` cannot be -1"),
    (lambda: alcuin.analyze("ko", time_limit=float("nan")), "`time_limit` cannot be nan"),
    (lambda: alcuin.analyze("ko", memory="lots"), "`memory` cannot be 'lots'"),
    (lambda: alcuin.analyze("ko", threads=0), "`threads` cannot be 0"),
    (lambda: alcuin.analyze("ko", weight="km"), "`weight` applies only"),
    (lambda: alcuin.analyze("ko", max_states=5), "`max_states` applies only"),
    (lambda: alcuin.analyze("hanoi:discs=12", memory="1M"), "raise `memory`"),
    (lambda: alcuin.analyze(7), "of the type int"),  # type: ignore[arg-type]
    (lambda: alcuin.analyze({(0, 1): 2}), "of the type dict"),
    (lambda: alcuin.analyze(["ab"]), "unlike 'ab'"),
    (lambda: alcuin.analyze([(1, 2, 3, 4)]), "an edge is (tail, head)"),
    (lambda: alcuin.analyze([([1], 2)]), "must be hashable, unlike [1]"),
    (lambda: alcuin.solve(PATH), "give `start` and `goal`"),
    (lambda: alcuin.solve(PATH, start="0", goal=2), "no node '0' in the graph; did you mean `0`"),
    (lambda: alcuin.solve(PATH, start=0, goal=(7, 7)), "no node (7, 7)"),
    (lambda: alcuin.solve(PATH, start=0, goal=[]), "`goal` is empty"),
    (lambda: alcuin.solve("ko", seed=3), '`seed` applies only with `method="dfs"`'),
    (lambda: alcuin.tour("ko", longest=True, cheapest=True), "`cheapest`"),
    (lambda: alcuin.draw("ko", show="nothing"), "unknown highlight"),
    (lambda: alcuin.draw(alcuin.census("ko")), "has a picture"),
    (lambda: alcuin.draw(PATH, positions={0: (0, 0)}), "has no place"),
    (lambda: alcuin.verify("{"), "not a report"),
    (lambda: alcuin.analyze("ko", only="size")["size.vertexes"], "did you mean `size.vertices`"),
    (lambda: alcuin.analyze("ko", only="size")["paths.length"], "name it in `only`"),
    (lambda: alcuin.solve("ko")["lenght"], "did you mean `length`"),
    (lambda: alcuin.solve("ko")["length.more"], "has no part `more`"),
]


@pytest.mark.parametrize(("call", "message"), MISTAKES, ids=[ascii(message) for _, message in MISTAKES])
def test_a_mistake_is_named(call: Callable[[], object], message: str) -> None:
    with pytest.raises(alcuin.Error, match=re.escape(message)) as raised:
        call()
    assert "--" not in str(raised.value)


def test_errors_are_also_of_the_types_that_python_would_raise() -> None:
    with pytest.raises(TypeError):
        alcuin.solve("ko", colour=True)
    with pytest.raises(KeyError):
        alcuin.solve("ko")["colour"]
    with pytest.raises(ValueError) as raised:
        alcuin.graph("nowhere.csv")
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (type(copy), copy.kind, str(copy)) == (alcuin.Error, "io", str(raised.value))
