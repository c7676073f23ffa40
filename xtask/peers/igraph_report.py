"""Answer one costly question about an edge list: igraph_report.py diameter|connectivity FILE"""

import json
import sys

import igraph


def main() -> None:
    graph = igraph.Graph.Read_Edgelist(sys.argv[2], directed=False)
    if sys.argv[1] == "diameter":
        print(json.dumps({"distances.diameter": graph.diameter()}))
    else:
        print(json.dumps({"cuts.vertex_connectivity": graph.vertex_connectivity()}))


if __name__ == "__main__":
    main()
