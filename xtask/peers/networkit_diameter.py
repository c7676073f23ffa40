"""Find the exact diameter of an edge list, on all threads: networkit_diameter.py FILE"""

import json
import sys

import networkit


def main() -> None:
    graph = networkit.graphio.EdgeListReader(" ", 0).read(sys.argv[1])
    search = networkit.distance.Diameter(graph, algo=networkit.distance.DiameterAlgo.EXACT)
    diameter, _ = search.run().getDiameter()
    print(json.dumps({"size.edges": graph.numberOfEdges(), "distances.diameter": diameter}))


if __name__ == "__main__":
    main()
