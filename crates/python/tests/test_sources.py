"""Every kind of source, and the keywords that shape one."""

from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import Any

import igraph
import networkx as nx
import pytest

import alcuin


def size(source: Any, **keywords: Any) -> tuple[int, int, bool]:
    report = alcuin.analyze(source, only="size", **keywords)
    return report["size.vertices"], report["size.edges"], report["size.directed"]


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph])
def test_each_kind_of_networkx_graph_goes_there_and_back(kind: Any) -> None:
    graph = kind()
    graph.add_nodes_from(["alone", frozenset({1})])
    graph.add_edges_from([(1, "1"), (1, "1"), ("1", 1), ((0, 0), (0, 0))], weight=2.5, label="step")
    assert size(graph) == (len(graph), graph.number_of_edges(), graph.is_directed())
    copy = alcuin.graph(graph).to_networkx()
    assert type(copy) is kind
    assert list(copy) == list(graph)
    assert nx.utils.edges_equal(copy.edges(data=True), graph.edges(data=True))


@pytest.mark.parametrize("seed", range(10))
def test_answers_agree_with_networkx(seed: int) -> None:
    graph = nx.gnm_random_graph(14, 16 + seed, seed=seed)
    for index, edge in enumerate(graph.edges):
        graph.edges[edge]["weight"] = 1 + index * seed % 5
    goal = max(nx.node_connected_component(graph, 0))
    report = alcuin.analyze(graph, start=0, goal=goal)
    assert report["connectivity.components"] == nx.number_connected_components(graph)
    assert report["planarity.planar"] == nx.is_planar(graph)
    assert set(report["cuts.cut_vertices.items"]) == set(nx.articulation_points(graph))
    assert set(map(frozenset, report["cuts.bridges.items"])) == set(map(frozenset, nx.bridges(graph)))
    assert report["paths.cost"] == nx.dijkstra_path_length(graph, 0, goal)
    assert report["paths.states"] in list(nx.all_shortest_paths(graph, 0, goal, weight="weight"))
    assert report["size.degrees"] == {degree: n for degree, n in enumerate(nx.degree_histogram(graph)) if n}


def test_views_of_a_graph_are_sources() -> None:
    graph = nx.MultiGraph([(0, 1), (0, 1), (1, 2), (2, 3)])
    assert size(graph.subgraph([0, 1, 2])) == (3, 3, False)
    assert alcuin.solve(graph.edges, start=0, goal=3)["cost"] == 3


def test_weights_come_from_the_attribute_that_is_named() -> None:
    graph = nx.Graph([("a", "b", {"weight": 5, "km": 1}), ("a", "c", {"km": Fraction(1, 2)}), ("c", "b", {"km": 9})])
    costs = [alcuin.solve(graph, start="a", goal="b", weight=name)["cost"] for name in ("weight", "km", None)]
    assert costs == [2, 1, 1]
    assert alcuin.solve(graph, start="a", goal="b")["states"] == ["a", "c", "b"]
    with pytest.raises(alcuin.Error, match="no edge has the attribute 'miles'"):
        alcuin.graph(graph, weight="miles")


def test_decimal_costs_add_exactly() -> None:
    edges = [("s", "a", 0.1), ("a", "t", Decimal("0.2")), ("s", "t", 0.3)]
    assert alcuin.analyze(edges, only="paths", start="s", goal="t")["paths.count"] == 2


@pytest.mark.parametrize("weight", ["3", float("nan"), float("inf"), 1e14, 10**400, 1j, [1]])
def test_a_weight_that_is_no_cost_names_its_edge(weight: object) -> None:
    graph = nx.Graph([("a", "b", {"weight": weight})])
    with pytest.raises(alcuin.Error, match="the edge from 'a' to 'b' costs"):
        alcuin.graph(graph)
    assert size(graph, ignore_costs=True) == size(graph, weight=None) == (2, 1, False)


def test_an_igraph_graph_answers_in_its_names_or_else_its_indices() -> None:
    graph = igraph.Graph([(0, 1), (1, 2), (0, 2)], n=4, directed=True, edge_attrs={"weight": [1, 1, 5]})
    assert size(graph) == (4, 3, True)
    assert alcuin.solve(graph, start=0, goal=2)["states"] == [0, 1, 2]
    graph.vs["name"] = ["x", "y", "z", "alone"]
    assert alcuin.solve(graph, start="x", goal="z")["states"] == ["x", "y", "z"]
    graph.vs[3]["name"] = "x"
    with pytest.raises(alcuin.Error, match="have the name 'x'"):
        alcuin.graph(graph)


def test_a_list_of_edges_is_any_iterable_and_may_be_directed() -> None:
    assert size(([n, n + 1] for n in range(3)), directed=True) == (4, 3, True)
    assert size({frozenset("ab"), frozenset("bc")}) == (3, 2, False)
    assert size([]) == size(nx.Graph()) == (0, 0, False)


def test_a_path_is_a_file_even_with_the_name_of_a_family(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    Path("ko").write_text("1;2;1,5\n2;3;2\n")
    assert size("ko")[0] == 26
    solution = alcuin.solve(Path("ko"), start=1, goal="3", separator=";", decimal="comma", header=False)
    assert (solution["states"], solution["cost"]) == (["1", "2", "3"], 3.5)


def test_a_node_is_never_taken_for_a_collection_of_nodes() -> None:
    edges = [("s", 0), (0, 1), (1, (0, 1)), ((0, 1), "01")]
    lengths = [alcuin.solve(edges, start="s", goal=goal)["length"] for goal in ((0, 1), [0, 1], (1, 0), {1, "01"})]
    assert lengths == [3, 1, 1, 2]
    assert size(edges, without=(0, 1)) == (4, 2, False)
    assert size(edges, without=[0, 1]) == (3, 1, False)


def test_a_built_graph_is_a_source_that_can_be_shaped_further() -> None:
    graph = alcuin.graph(nx.cycle_graph(6), start=0, goal=2, without=4)
    assert size(graph) == (5, 4, False)
    assert alcuin.solve(graph)["states"] == [0, 1, 2]
    assert alcuin.solve(graph, goal=3, without=1)["solvable"] is False


def test_a_file_of_several_graphs_gives_each(tmp_path: Path) -> None:
    path = tmp_path / "several.g6"
    path.write_text("Bw\nC~\nD~{\n")
    reports = [alcuin.analyze(graph, only="planarity") for graph in alcuin.graphs(path)]
    assert [report["planarity.planar"] for report in reports] == [True, True, False]
    assert all(alcuin.verify(report) for report in reports)
    with pytest.raises(alcuin.Error, match="more than one graph"):
        alcuin.analyze(path)


def test_export_warns_the_caller_of_what_is_lost_and_spares_the_source(tmp_path: Path) -> None:
    with pytest.warns(UserWarning, match="cannot hold") as warned:
        alcuin.export([("a", "b", 2)], tmp_path / "one.g6")
    assert warned[0].filename == __file__
    path = tmp_path / "ko.xml"
    alcuin.export("ko", path, as_="graphml")
    assert len(nx.read_graphml(path)) == 26
    with pytest.raises(alcuin.Error, match="is the source"):
        alcuin.export(path, path, as_="dot")


def test_the_graphs_of_a_file_are_chosen_and_counted(tmp_path: Path) -> None:
    path = tmp_path / "four.g6"
    path.write_text("CF\nCU\nCV\nC]\nC^\nC~\n")
    trees = ["size.edges <= 3", "connectivity.components = 1"]
    assert [nx.is_tree(graph.to_networkx()) for graph in alcuin.graphs(path, where=trees)] == [True, True]
    reports = alcuin.analyze(path, where=trees, only="symmetry")["reports"]
    assert [report["symmetry"]["automorphisms"] for report in reports] == [6, 2]
    tally = alcuin.analyze(path, where="hamilton.cycle = true", count_by=["size.edges", "symmetry.automorphisms"])
    assert tally["counts"] == [[4, 8, 1], [5, 4, 1], [6, 24, 1]]
    assert alcuin.verify(tally)
    alcuin.export(path, tmp_path / "trees.g6", where=trees)
    assert (tmp_path / "trees.g6").read_text() == "CF\nCU\n"
    assert "2 of 6 graphs" in (alcuin.draw(path, where=trees)._repr_svg_() or "")


def test_a_tally_is_in_the_callers_nodes() -> None:
    keys = ["distances.centre", "cuts.cut_vertices.items", "size.degrees", "size.degrees.1"]
    tally = alcuin.analyze(nx.path_graph(3), where="distances.centre = 1", count_by=keys)
    assert tally["counts"] == [[1, [1], {1: 2, 2: 1}, 2, 1]]


def test_a_transform_keeps_the_nodes_unless_it_makes_new_vertices() -> None:
    path = nx.path_graph(5)
    assert nx.utils.graphs_equal(alcuin.graph(path, transform="complement").to_networkx(), nx.complement(path))
    solution = alcuin.solve(path, transform="line", without=4, start="0-1", goal="2-3")
    assert solution["states"] == ["0-1", "1-2", "2-3"]
    assert alcuin.verify(solution)
    assert alcuin.compare(alcuin.graph(nx.cubical_graph(), transform=["dual"]), nx.octahedral_graph())
