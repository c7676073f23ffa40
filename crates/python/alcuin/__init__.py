"""Turns puzzles into graphs, and answers questions about them with evidence.

    >>> import alcuin
    >>> report = alcuin.analyze("hanoi:discs=3", only=["paths", "planarity"])
    >>> report["paths.length"], report["planarity.planar"]
    (7, True)

A *source* is a recipe such as the one above, the path of a file, a NetworkX or igraph graph, a list of edges, a
`Puzzle` from `explore`, or a `Graph`. Every function that takes one takes these keywords too:

    start, goal     A node or state. `goal` may be a list of them.
    without         A node to leave out, or a list of them.
    without_move    A pattern for the names of moves to leave out, with * for any text, or a list of them.
    simple          Drop loops, and keep the cheapest of parallel edges.
    transform       "complement", "line" or "dual", or a list of them. The last two make vertices that are strings.
    weight          The attribute of an edge that is its cost, "weight" by default. None reads no costs.
    ignore_costs    Make every edge cost 1.
    directed        Read a list of edges, or a file that does not say, as arcs.
    format, header, separator, decimal
                    How to read a file.
    scramble        Moves that lead to the start of a twisty puzzle.
    rules, level    A command that states the rules; one level of a file, by its number or title.
    max_states      Beyond so many states, rules of your own are taken for endless.
    memory          Bytes, or a size such as "2G".
    threads         How many to work on.

A job that can take long also has `budget`, a number of steps or "none", and in its place `time_limit`, in seconds.
When either runs out, the answer is None, which means undecided. A keyword that is None is as if left out.
"""

from . import _native
from ._answer import Answer
from ._building import export, graph, graphs
from ._errors import Error
from ._graph import Graph
from ._jobs import analyze, census, check, compare, explain, hardest, replay, solve, tour, verify
from ._picture import Picture, draw
from ._puzzle import Puzzle, explore

__version__: str = _native.VERSION

__all__ = [
    "Answer",
    "Error",
    "Graph",
    "Picture",
    "Puzzle",
    "analyze",
    "census",
    "check",
    "compare",
    "draw",
    "explain",
    "explore",
    "export",
    "graph",
    "graphs",
    "hardest",
    "replay",
    "solve",
    "tour",
    "verify",
]

# Tracebacks, pickles and help() then give the names that will last.
for _name in __all__:
    globals()[_name].__module__ = __name__
