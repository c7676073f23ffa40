"""Building graphs to keep, and writing them to files."""

from collections.abc import Iterator
from typing import Any

from . import _native
from ._graph import Graph
from ._sources import FilePath, Source, file_path, plain


def graph(source: Source, **keywords: Any) -> Graph:
    """Builds or reads the graph of a source, so that several jobs can share it or NetworkX can have it.

    Keywords: `time_limit`, for rules of your own, and those of a source.

    >>> import alcuin
    >>> hanoi = alcuin.graph("hanoi:discs=3").to_networkx()
    >>> len(hanoi), hanoi.number_of_edges(), hanoi.graph["start"]
    (27, 39, '111')
    """
    return _made(_native.graph(plain(source), keywords))


def graphs(source: Source, **keywords: Any) -> Iterator[Graph]:
    """Each graph of a file that holds several, such as one of nauty's or a pack of levels, as it is read.

    Keywords: `where`, a condition such as "size.edges <= 12" or a list of them, with `budget` or `time_limit` for their
    answers; and those of a source.

    >>> import alcuin
    >>> [alcuin.analyze(graph, only="size")["size.vertices"] for graph in alcuin.graphs("ko")]
    [26]
    """
    stream = _native.graphs(plain(source), keywords)
    # A generator ends at its first exception, after which the stream may have lost some graphs.
    return (_made(native) for native in iter(stream.read, None))


def export(source: Source, output: FilePath, **keywords: Any) -> None:
    """Writes a graph to a file, in the format of its extension. What that cannot hold is told in a warning.

    Keywords: `as_`, the name of another format to write; `where`, as for `graphs`; and those of a source.

    >>> import alcuin, pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     path = pathlib.Path(folder, "triangle.g6")
    ...     alcuin.export([(0, 1), (1, 2), (2, 0)], path)
    ...     path.read_text()
    'Bw\\n'
    """
    _native.export(plain(source), file_path("`output`", output), keywords)


def _made(native: _native.Graph) -> Graph:
    made = Graph()
    made._native = native
    return made
