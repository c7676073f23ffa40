"""Brings every kind of source into one of the few forms that the native half reads."""

import os
import sys
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeAlias

from . import _native
from ._errors import ArgumentError, Error
from ._graph import Graph
from ._puzzle import Puzzle


class ForeignGraph(Protocol):
    """A graph of NetworkX or igraph."""

    def is_directed(self) -> bool: ...


FilePath: TypeAlias = str | os.PathLike[str]
Source: TypeAlias = FilePath | Graph | Puzzle | ForeignGraph | Iterable[Iterable[Any]]


class Edges(NamedTuple):
    """A graph of the caller's. An edge is its two ends, and perhaps its cost or a dict of its attributes."""

    name: str
    nodes: Iterable[Hashable]
    edges: Iterable[Any]
    directed: bool | None


Plain: TypeAlias = str | Path | _native.Graph | Edges | Puzzle


def plain(source: Source) -> Plain:
    if isinstance(source, str):
        return _unicode(source)
    if isinstance(source, os.PathLike):
        return file_path("the source", source)
    if isinstance(source, Puzzle):
        return source
    if isinstance(source, Graph):
        return source._native
    if _is_graph_of("networkx", source):
        return _of_networkx(source)
    if _is_graph_of("igraph", source):
        return _of_igraph(source)
    if type(source).__module__ == "networkx.classes.reportviews" and hasattr(source, "data"):
        # Calling a view of edges leaves out a multigraph's keys, which would read as costs.
        view: Any = source
        return Edges("the edges", (), view(), None)
    if isinstance(source, Iterable) and not isinstance(source, Mapping | bytes):
        return Edges("the edges", (), source, None)
    kinds = "a recipe, a path, a NetworkX or igraph graph, a list of edges, or what explore() or graph() returns"
    raise ArgumentError(f"a source is {kinds}, and this is of the type {type(source).__name__}")


def file_path(role: str, path: object) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise ArgumentError(f"{role} must be a path, unlike {path!r:.200}")
    return Path(_unicode(os.fsdecode(path)))


def _unicode(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise Error(f"{text!r:.200} is not valid Unicode") from error
    return text


def _is_graph_of(library: str, source: object) -> bool:
    """Whoever has such a graph has imported its library, so that is never imported here."""
    return isinstance(source, getattr(sys.modules.get(library), "Graph", ()))


def _of_networkx(graph: Any) -> Edges:
    name = str(graph.name).encode(errors="replace").decode() or "the NetworkX graph"
    return Edges(name, graph, graph.edges(data=True), bool(graph.is_directed()))


def _of_igraph(graph: Any) -> Edges:
    """Its vertices are their names if they have any, and else their indices."""
    nodes = graph.vs["name"] if "name" in graph.vs.attributes() else range(graph.vcount())
    for name, count in Counter(name for name in nodes if isinstance(name, Hashable)).most_common(1):
        if count > 1:
            raise Error(f"{count} vertices of the igraph graph have the name {name!r:.200}; each needs its own")
    edges: Iterable[Any] = ((nodes[tail], nodes[head]) for tail, head in graph.get_edgelist())
    if graph.es.attributes():
        edges = ((*ends, edge.attributes()) for ends, edge in zip(edges, graph.es, strict=True))
    return Edges("the igraph graph", nodes, edges, graph.is_directed())
