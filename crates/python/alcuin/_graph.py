"""A graph that has been built, and its way to NetworkX."""

from typing import Any, final

from . import _native
from ._errors import Error

# A larger graph shows itself as a line of text, since a picture would be slow to make and hard to read.
MOST_VERTICES_SHOWN = 300
MOST_EDGES_SHOWN = 1500


@final
class Graph:
    """The graph of a source, from `graph`. It is a source itself, and a small one shows itself as a picture."""

    __slots__ = ("_native",)

    _native: _native.Graph

    def to_networkx(self) -> Any:
        """A copy as the kind of NetworkX graph that holds it: directed if it is, and a multigraph if need be.

        An edge has the name of its move as `label`, and its cost as `weight`, if it has them. The graph has `start`
        and `goals` likewise. Where a move and its inverse are one edge, the label is that of the move from the node
        which comes first.
        """
        import networkx

        parts = self._native.parts()
        kind = ("Multi" if parts["has_parallel_edges"] else "") + ("DiGraph" if self._native.is_directed else "Graph")
        copy = getattr(networkx, kind)()
        nodes = parts["nodes"]
        if any(node is None for node in nodes):
            raise Error("a vertex is None, which NetworkX does not allow as a node")
        copy.add_nodes_from(nodes)
        copy.add_edges_from(
            (nodes[tail], nodes[head], _data(cost, label)) for tail, head, cost, label in parts["edges"]
        )
        if parts["start"] is not None:
            copy.graph["start"] = nodes[parts["start"]]
        if parts["goals"] is not None:
            copy.graph["goals"] = [nodes[goal] for goal in parts["goals"]]
        return copy

    def __repr__(self) -> str:
        native = self._native
        vertices = f"{native.vertex_count:,} {'vertex' if native.vertex_count == 1 else 'vertices'}"
        edges = f"{native.edge_count:,} {'arc' if native.is_directed else 'edge'}{'s' * (native.edge_count != 1)}"
        return f"<alcuin.Graph of {native.heading}: {vertices} and {edges}>"

    def _repr_svg_(self) -> str | None:
        native = self._native
        if not 0 < native.vertex_count <= MOST_VERTICES_SHOWN or native.edge_count > MOST_EDGES_SHOWN:
            return None
        return _native.draw(native, None, {}).to_bytes("svg").decode()


def _data(cost: float | None, label: str | None) -> dict[str, object]:
    data: dict[str, object] = {}
    if label is not None:
        data["label"] = label
    if cost is not None:
        data["weight"] = cost
    return data
