"""Find the vertex connectivity of an edge list: igraph_connectivity.py FILE"""

import json
import sys

import igraph


def main() -> None:
    graph = igraph.Graph.Read_Edgelist(sys.argv[1], directed=False)
    print(json.dumps({"cuts.vertex_connectivity": graph.vertex_connectivity()}))


if __name__ == "__main__":
    main()
