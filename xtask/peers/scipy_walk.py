"""The mean moves of a random walk, by conjugate gradients: scipy_walk.py FILE START GOAL"""

import json
import sys

import numpy
from scipy.sparse import coo_array, diags_array
from scipy.sparse.linalg import cg


def main() -> None:
    edges = numpy.loadtxt(sys.argv[1], dtype=numpy.int32)
    start, goal = int(sys.argv[2]), int(sys.argv[3])
    order = int(edges.max()) + 1
    half = coo_array((numpy.ones(len(edges)), (edges[:, 0], edges[:, 1])), shape=(order, order))
    adjacency = (half + half.T).tocsr()
    degrees = adjacency.sum(axis=1)
    kept = numpy.arange(order) != goal
    laplacian = (diags_array(degrees) - adjacency).tocsr()[kept][:, kept]
    # This bounds the residual's length, which is no stricter than Alcuin's bound on each of its entries.
    means, failure = cg(laplacian, degrees[kept], rtol=1e-10, M=diags_array(1 / degrees[kept]))
    if failure:
        sys.exit("conjugate gradients did not converge")
    print(json.dumps({"walk.mean": float(means[start - (start > goal)])}))


if __name__ == "__main__":
    main()
