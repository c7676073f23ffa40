"""Whether a graph has a Hamiltonian cycle, by CP-SAT: ortools_tour.py FILE SECONDS"""

import json
import sys
from pathlib import Path

from ortools.sat.python import cp_model


def main() -> None:
    rows = (line.split() for line in Path(sys.argv[1]).read_text().splitlines())
    edges = [(int(row[0]), int(row[1])) for row in rows if len(row) == 2 and row[0].isdigit()]
    first = min(min(edge) for edge in edges)
    model = cp_model.CpModel()
    arcs = [(a - first, b - first) for edge in edges for a, b in (edge, edge[::-1])]
    model.add_circuit([(tail, head, model.new_bool_var("")) for tail, head in arcs])
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = float(sys.argv[2])
    status = solver.solve(model)
    print(json.dumps({"exists": None if status == cp_model.UNKNOWN else status != cp_model.INFEASIBLE}))


if __name__ == "__main__":
    main()
