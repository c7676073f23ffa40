"""What answers hold, and how they show themselves."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import factorial
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import networkx as nx
import pytest

import alcuin
from alcuin._values import SCHEMAS


@dataclass(frozen=True)
class Room:
    number: int


def leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from leaves(part)
    else:
        yield value


def rooms(graph: Any) -> Any:
    return nx.relabel_nodes(nx.convert_node_labels_to_integers(graph), Room)


def require_own_nodes(answer: alcuin.Answer, *graphs: Any) -> int:
    """Requires that no vertex is left as its name, or is a copy. Returns how many vertices it mentions."""
    keys = [key for key in json.loads(answer.to_json()) if key != "source"]
    found = [leaf for key in keys for leaf in leaves(answer[key])]
    nodes = [node for graph in graphs for node in graph]
    assert not {str(node) for node in nodes} & set(found)
    mentioned = [leaf for leaf in found if isinstance(leaf, Room)]
    assert {id(room) for room in mentioned} <= {id(node) for node in nodes}
    return len(mentioned)


def every_key() -> Iterator[str]:
    common = ("evidence", "remarks", "witnesses", "witnesses_left_out")
    for section, schema in SCHEMAS.of_jobs["analyze"]["properties"].items():
        yield from (f"{section}.{key}" for key in schema.get("properties", ()) if key not in common)


GRAPHS = [
    nx.petersen_graph(),
    nx.barbell_graph(3, 1),
    nx.grid_2d_graph(2, 3),
    nx.star_graph(3),
    nx.DiGraph([(0, 1), (0, 2), (2, 1), (1, 4), (2, 3)]),
]


@pytest.mark.parametrize("key", list(every_key()))
def test_every_key_and_its_witnesses_are_in_the_callers_nodes(key: str) -> None:
    answered = 0
    for graph in map(rooms, GRAPHS):
        try:
            report = alcuin.analyze(graph, only=key, start=Room(0), goal=Room(3))
        except alcuin.Error as refusal:
            assert refusal.kind == "invalid"
            continue
        require_own_nodes(report, graph)
        assert alcuin.verify(report)
        answered += 1
    assert answered > 0


def test_every_other_job_answers_in_the_callers_nodes() -> None:
    graph = rooms(nx.grid_2d_graph(2, 3))
    ends = {"start": Room(0), "goal": Room(5)}
    answers = [
        alcuin.solve(graph, all=True, **ends),
        alcuin.tour(graph, all=True),
        alcuin.tour(graph, closed=True, without=Room(0)),
        alcuin.tour(graph, longest=True, closed=True, without=Room(0)),
        alcuin.census(graph, start=Room(0)),
        alcuin.hardest(graph, **ends),
        alcuin.replay(graph, [Room(1), Room(2), Room(5)], **ends),
    ]
    for answer in answers:
        assert require_own_nodes(answer, graph) > 0
        assert alcuin.verify(answer)
    assert answers[-1]["solved"] is True


def test_a_comparison_has_the_nodes_of_each_side() -> None:
    first = nx.path_graph(4)
    second = nx.relabel_nodes(first, {0: "2", 1: "0", 2: "3", 3: "1"})
    comparison = alcuin.compare(first, second)
    assert nx.utils.graphs_equal(nx.relabel_nodes(first, dict(comparison["witness.pairs"])), second)
    assert alcuin.verify(comparison)
    assert not alcuin.compare(first, nx.star_graph(3))


def test_a_string_is_read_by_its_key_and_not_by_its_looks() -> None:
    edges = [(1, 2, {"label": "2"}), (2, "witness", {"label": "1"})]
    report = alcuin.analyze(edges, only="paths", start=1, goal="witness")
    assert (report["paths.moves"], report["paths.states"]) == (["2", "1"], [1, 2, "witness"])
    assert type(report["paths.count"]) is int
    assert alcuin.analyze("hanoi:discs=1", only="paths")["paths.states"] == ["1", "3"]


def test_numbers_are_exact_however_long() -> None:
    assert alcuin.analyze(nx.empty_graph(1700), only="symmetry")["symmetry.automorphisms"] == factorial(1700)
    mean = alcuin.analyze([(0, 1), (1, 2), (2, 0), (2, 3)], only="walk", start=0, goal=2)["walk.mean_exact"]
    assert (type(mean), mean) == (Fraction, 2)
    assert alcuin.analyze(nx.diamond_graph(), only="walk", start=0, goal=1)["walk.mean_exact"] == Fraction(9, 4)


def test_sequences_are_whole_unless_a_limit_is_given() -> None:
    path = nx.path_graph(250)
    report = alcuin.analyze(path, only=["paths", "cuts.bridges"], start=0, goal=249)
    assert (report["paths.states"], len(report["cuts.bridges.items"])) == (list(path), 249)
    assert alcuin.solve(path, start=0, goal=249)["states"] == alcuin.tour(path, start=0)["tour"] == list(path)
    assert alcuin.tour(path, start=0, limit=3)["tour"] == [0, 1, 2]
    listing = alcuin.analyze(nx.grid_2d_graph(12, 12), only="paths.all", start=(0, 0), goal=(11, 11))["paths.all"]
    assert (listing["count"], len(listing["items"])) == (705432, 100)


def test_undecided_is_none_and_is_neither_true_nor_false() -> None:
    solution = alcuin.solve("sliding:size=3x3", start="8 6 7/2 5 4/3 0 1", method="bfs", budget=10)
    assert solution["solvable"] is None
    assert solution["witness.moves"] is None
    assert '`budget="none"` or `time_limit`' in solution["reason"]
    with pytest.raises(alcuin.Error, match="undecided"):
        bool(solution)


def test_an_answer_is_a_mapping_that_cannot_be_changed() -> None:
    report = alcuin.analyze("ko", only=["size.vertices", "play.farthest.length", "paths.states"])
    assert set(report) == {"size.vertices", "play.farthest.length", "paths.states"}
    assert ("size.vertices" in report, "size.edges" in report, report.get("nothing", 7)) == (True, False, 7)
    report["paths.states"].clear()
    assert report["paths.states.10"] == report["paths.states.-1"] == "C6"
    assert report["play.evidence.farthest.length.basis"] in ("witness", "exhaustive")


def test_answers_of_several_lines(tmp_path: Path) -> None:
    table = alcuin.solve("pegs:board=triangle", each_start=True)
    assert {solution["length"] for solution in table["solutions"]} <= {13, None}
    verdicts = alcuin.verify(table)
    assert verdicts["holds"] is True
    assert len(verdicts["reports"]) == len(table["solutions"]) > 1

    (tmp_path / "tower.toml").write_text('puzzle = "hanoi"\ndiscs = 3\n[expect]\npaths.length = 7\n')
    assert alcuin.check([tmp_path / "tower.toml"], csv=tmp_path / "table.csv")
    assert "tower.toml" in (tmp_path / "table.csv").read_text()
    assert not alcuin.check(tmp_path, expect=["size.vertices = 1"])


def test_stored_json_is_verified_against_a_graph_that_is_given_again(tmp_path: Path) -> None:
    path = tmp_path / "report.json"
    path.write_text(alcuin.analyze(nx.cycle_graph(5), start=0, goal=2).to_json())
    assert alcuin.verify(path, nx.cycle_graph(5))
    assert not alcuin.verify(path, nx.path_graph(5))
    with pytest.raises(alcuin.Error, match="`source`"):
        alcuin.verify(path)


def test_the_callers_text_stays_text() -> None:
    markup = "<script>&</script>"
    graph = nx.Graph([(markup, "b", {"label": markup})], name=markup)
    for answer in (alcuin.analyze(graph), alcuin.solve(graph, start=markup, goal="b"), alcuin.tour(graph)):
        assert markup in str(answer)
        page = ElementTree.fromstring(answer._repr_html_())
        assert (len(page), page.text) == (0, str(answer))
    for picture in (alcuin.draw(graph, title=markup, show="labels"), alcuin.graph(graph)):
        drawing = ElementTree.fromstring(picture._repr_svg_() or "")
        assert markup in "".join(drawing.itertext())
        assert not [element for element in drawing.iter() if element.tag.endswith("script")]


def test_pictures_take_the_callers_nodes(tmp_path: Path) -> None:
    grid = nx.grid_2d_graph(3, 3)
    tour = alcuin.tour(grid)
    places = {node: node for node in grid}
    plain = alcuin.draw(grid, positions=places)._repr_svg_()
    assert plain != alcuin.draw(grid, positions={(x, y): (y, x * x) for x, y in grid})._repr_svg_()
    assert "marked" in (alcuin.draw(grid, positions=places, mark=[(1, 1), tour["tour"][:3]])._repr_svg_() or "")
    alcuin.draw(tour, tmp_path / "tour.pdf")
    assert (tmp_path / "tour.pdf").read_bytes().startswith(b"%PDF")
    assert alcuin.graph("hanoi:discs=7")._repr_svg_() is None
