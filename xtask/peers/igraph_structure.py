"""Build a graph, then find components, cut vertices and sides: igraph_structure.py hanoi|grid SIZE"""

import json
import sys

import igraph


def hanoi(discs: int) -> igraph.Graph:
    """Three copies of the graph for one disc fewer, joined at their corners."""
    import numpy  # Only this graph needs it, so the grid does not pay for loading it.

    edges = numpy.zeros((0, 2), dtype=numpy.int64)
    for disc in range(discs):
        size = 3**disc
        tower = (size - 1) // 2
        links = [[a * size + c * tower, b * size + c * tower] for a, b, c in ((0, 1, 2), (0, 2, 1), (1, 2, 0))]
        edges = numpy.concatenate([edges, edges + size, edges + 2 * size, numpy.array(links)])
    return igraph.Graph(n=3**discs, edges=edges)


def main() -> None:
    size = int(sys.argv[2])
    graph = hanoi(size) if sys.argv[1] == "hanoi" else igraph.Graph.Lattice([size, size], circular=False)
    answers = {
        "size.edges": graph.ecount(),
        "connectivity.components": len(graph.connected_components()),
        "cuts.cut_vertices.count": len(graph.articulation_points()),
        "colouring.bipartite": graph.is_bipartite(),
    }
    print(json.dumps(answers))


if __name__ == "__main__":
    main()
