"""A function for each job that gives an answer."""

import os
from collections.abc import Iterable
from typing import Any

from . import _native
from ._answer import Answer, answer, answer_of_several, with_whole_sequences
from ._errors import ArgumentError
from ._sources import FilePath, Source, file_path, plain


def analyze(source: Source, **keywords: Any) -> Answer:
    """Reports on a graph: connectivity, planarity, colouring, paths, random walks, tours, symmetry and more.

    Without `only`, each costly answer has a fraction of a second, and may be left undecided.

    Keywords, beside `budget`, `time_limit` and those of a source:

        only            A section such as "cuts" or a key such as "cuts.bridges", or a list of them.
        count           Add the costly counts.
        limit           The most items of a list. By default, as many as the graph has vertices and edges.
        trials, seed    Also simulate so many random walks.
        witnesses       Keep even very large witnesses.
        proof           A folder for proofs of what only a complete search rules out.
        where           For a file of many graphs, a condition such as "size.edges <= 12", or a list of them. The answer
                        lists the `reports` on the graphs that meet them.
        count_by, csv   In place of those, the `counts` of graphs by some keys, and a file to write that table to.

    >>> import alcuin, networkx
    >>> report = alcuin.analyze(networkx.cycle_graph(5), start=0, goal=2)
    >>> report["colouring.chromatic_number"], report["paths.states"], report["walk.mean_exact"]
    (3, [0, 1, 2], Fraction(6, 1))
    """
    native = _native.analyze(plain(source), keywords)
    if keywords.get("where") is not None and native.job == "analyze":
        return answer_of_several(native, "reports")
    return answer(native)


def solve(source: Source, **keywords: Any) -> Answer:
    """Finds the best solution, or the reason why there is none. A puzzle's graph is not built.

    Keywords, beside `budget`, `time_limit` and those of a source:

        method, seed    "bfs", "dijkstra", "astar", "ida", "dfs" and others. The seed has "dfs" choose at random.
        any             Take any solution, which is often found much sooner.
        count, all      Count the best solutions, or list them.
        limit           The most moves, solutions and rows of a trace. By default it is 100, but `moves` and `states`
                        are whole up to 100,000 moves.
        witnesses       Have those whole up to ten million.
        trace, boards   Keep a table of what the method did, or draw the boards in the text.
        each_start      Solve from each start of its kind. The answer lists the `solutions`.

    >>> import alcuin
    >>> alcuin.solve("hanoi:discs=64")["length"]
    18446744073709551615
    >>> alcuin.solve([("a", "b", 1), ("b", "c", 1.5), ("a", "c", 3)], start="a", goal="c")["states"]
    ['a', 'b', 'c']
    """
    native = _native.solve(plain(source), keywords)
    if keywords.get("each_start") not in (None, False, "no"):
        return answer_of_several(native, "solutions")
    if keywords.get("limit") is not None:
        return answer(native)
    return with_whole_sequences(answer(native), "moves", moves="moves", states="states")


def tour(source: Source, **keywords: Any) -> Answer:
    """Finds a path or cycle through every vertex, counts them, or shows that there is none.

    `start` and `goal` fix the ends of a path. Keywords, beside `budget`, `time_limit` and those of a source:

        closed          Find a cycle.
        count, all      Count the tours, or list them.
        longest         Leave out as few vertices as possible.
        cheapest        Find the tour of least cost.
        limit           The most tours, 100 by default, and the most vertices of `tour`, which by default is whole.
        method          "rotations", "backtrack", "sat", "warnsdorff", or for knights "divide" or "vandermonde".
        ties, seed      How "warnsdorff" breaks ties: "first", "random", "sum" or "far".
        symmetry, uncrossed, magic
                        What a tour on a board must look like.
        colouring       Argue from the colouring (a, b, n) of a board, or from a file of colours, or from a list.
        trace           Keep what the method did.
        proof           A folder for the proof, if only a complete search rules a tour out.
        judge           In place of all those, a file with a visit number for each cell, to be judged.

    >>> import alcuin, networkx
    >>> alcuin.tour(networkx.petersen_graph(), closed=True)["exists"]
    False
    >>> alcuin.tour("chess:board=6x6", closed=True, count=True)["count"]
    9862
    """
    found = answer(_native.tour(plain(source), keywords))
    if keywords.get("limit") is not None or "tour" not in found:
        return found
    return with_whole_sequences(found, "tour", tour="vertices")


def census(source: Source, **keywords: Any) -> Answer:
    """Counts the states at each depth, without building the graph.

    Keywords, beside `time_limit` and those of a source:

        symmetry        Count the classes of symmetric states too.
        solutions       Count the solutions with the fewest moves.
        max_depth       Count only the states within so many moves.
        limit           The most of the farthest states to list, 100 by default.
        store           A folder for checkpoints and for what exceeds `memory`, from which the same call resumes.

    >>> import alcuin
    >>> census = alcuin.census("sliding:size=3x3")
    >>> census["states"], census["depth"]
    (181440, 31)
    """
    return answer(_native.census(plain(source), keywords))


def compare(first: Source, second: Source, **keywords: Any) -> Answer:
    """Says whether two graphs are isomorphic, with the pairs of nodes that match or a property that differs.

    Keywords: `budget`, `time_limit`, and those of a source, which apply to both.

    >>> import alcuin
    >>> comparison = alcuin.compare([("a", "b"), ("b", "c")], [(1, 2), (1, 3)])
    >>> comparison["isomorphic"], dict(comparison["witness.pairs"])["b"]
    (True, 1)
    """
    return answer(_native.compare(plain(first), plain(second), keywords))


def replay(source: Source, moves: str | Iterable[Any], **keywords: Any) -> Answer:
    """Plays some moves from the start, and says whether they are legal, win, and are the best.

    The moves are a list of their names or of the states that they lead to, or one string as the command takes it.
    Keywords: `budget`, `time_limit`, and those of a source.

    >>> import alcuin
    >>> game = alcuin.replay("hanoi:discs=2", ["disc 1 to peg 2", "disc 2 to peg 2"])
    >>> game["legal"], game["illegal_move"], game["shortest"]
    (False, 2, 3)
    """
    if not isinstance(moves, Iterable):
        raise ArgumentError(f"`moves` is a list of moves or a string, unlike {moves!r:.200}")
    return answer(_native.replay(plain(source), moves, keywords))


def explain(source: Source, **keywords: Any) -> Answer:
    """Takes away each element of a level in turn, and says which matter.

    Keywords: `replace`, such as {"K": "."} to make each K of the level's text an element; `budget`, `time_limit`, and
    those of a source.

    >>> import alcuin
    >>> explanation = alcuin.explain("rush:board=..B./AAB./..../CC..")
    >>> explanation["must_move"], explanation["unneeded"]
    (['B'], ['C'])
    """
    return answer(_native.explain(plain(source), keywords))


def hardest(source: Source, **keywords: Any) -> Answer:
    """Among the states that the start can reach, finds those that are farthest from a goal.

    Keywords: `limit`, the most to list, 100 by default; `output`, a .toml file to write the first to as a puzzle;
    `time_limit`, for rules of your own; and those of a source.

    >>> import alcuin
    >>> hardest = alcuin.hardest("sliding:size=2x3")
    >>> hardest["length"], hardest["starts.items"]
    (21, ['4 5 0/1 2 3'])
    """
    return answer(_native.hardest(plain(source), keywords))


def check(paths: FilePath | Iterable[FilePath], **keywords: Any) -> Answer:
    """Holds the levels in some files and folders to what is expected of them.

    The answer says whether everything `holds`, and lists the `levels`. A level that cannot be read raises `Error`.
    Keywords, beside `budget`, `time_limit`, `memory`, `threads`, `rules` and `max_states`:

        expect          A line such as "play.lost = 0", or a list of them.
        without_move    A pattern for the names of moves to forbid in every level, or a list of them.
        snapshots       A folder of snapshots to compare with.
        update, only    Write the snapshots instead, with these sections or keys.
        rank            Rank the levels by difficulty.
        junit, csv      Files to write the outcome and a table to.

    >>> import alcuin, pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     _ = pathlib.Path(folder, "tower.toml").write_text('puzzle = "hanoi"\\ndiscs = 3')
    ...     checks = alcuin.check(folder, expect="paths.length = 6")
    >>> checks["holds"], checks["levels.0.failures.0.found"]
    (False, '7')
    """
    several = paths if isinstance(paths, Iterable) and not isinstance(paths, str) else [paths]
    native, holds = _native.check([file_path("a level to check", path) for path in several], keywords)
    return answer_of_several(native, "levels", holds=holds)


def verify(report: Answer | FilePath, source: Source | None = None, **keywords: Any) -> Answer:
    """Checks every answer in a report against its source: by its witness, or else by computing it again.

    The report is an `Answer`, its JSON, or the path of a file of that. `source` stands in for the one that it records,
    and is needed where JSON is about a graph or puzzle of your own. For JSON with several reports, the answer says
    whether everything `holds`, and lists the `reports`.

    Keywords: `budget`, `time_limit`, `memory`, `threads`; and for the source, `weight`, `directed`, `rules` and
    `max_states`.

    >>> import alcuin
    >>> report = alcuin.analyze("ko", only="paths.length")
    >>> alcuin.verify(report)["holds"]
    True
    >>> alcuin.verify(report.to_json().replace('"length":10', '"length":9'))["holds"]
    False
    """
    stored: _native.Answer | str | os.PathLike[str]
    if isinstance(report, Answer):
        stored = report._native
    elif isinstance(report, str) and report.lstrip().startswith("{"):
        stored = report.encode(errors="replace").decode()
    else:
        stored = file_path("a report that is no answer or JSON", report)
    native = _native.verify(stored, None if source is None else plain(source), keywords)
    if native.json.count("\n") == 1:
        return answer(native)
    verdicts = answer_of_several(native, "reports")["reports"]
    return answer_of_several(native, "reports", holds=all(verdict["holds"] for verdict in verdicts))
