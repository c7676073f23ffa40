"""Read an edge list with igraph's own readers: igraph_read.py numbers|names FILE"""

import json
import sys

import igraph


def main() -> None:
    read = igraph.Graph.Read_Edgelist if sys.argv[1] == "numbers" else igraph.Graph.Read_Ncol
    print(json.dumps({"size.edges": read(sys.argv[2], directed=False).ecount()}))


if __name__ == "__main__":
    main()
