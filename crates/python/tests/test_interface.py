"""All that the package offers. A release adds to these tables, and never changes or removes a word."""

import inspect
import re
from collections.abc import Mapping
from typing import Any

import pytest

import alcuin

SIGNATURES = {
    "analyze": "(source, **keywords)",
    "census": "(source, **keywords)",
    "check": "(paths, **keywords)",
    "compare": "(first, second, **keywords)",
    "draw": "(source, output=None, **keywords)",
    "explain": "(source, **keywords)",
    "explore": "(start, moves, is_goal=None, *, reversible=False, max_states=1000000)",
    "export": "(source, output, **keywords)",
    "graph": "(source, **keywords)",
    "graphs": "(source, **keywords)",
    "hardest": "(source, **keywords)",
    "replay": "(source, moves, **keywords)",
    "solve": "(source, **keywords)",
    "tour": "(source, **keywords)",
    "verify": "(report, source=None, **keywords)",
}

METHODS = {
    "Answer": {"to_json": "(self)", "_repr_html_": "(self)"},
    "Error": {},
    "Graph": {"to_networkx": "(self)", "_repr_svg_": "(self)"},
    "Picture": {"save": "(self, path)", "to_bytes": "(self, format)", "_repr_svg_": "(self)"},
    "Puzzle": {},
}

SOURCE = """decimal directed format goal header ignore_costs level max_states memory rules scramble separator simple
    start threads transform weight without without_move"""
BUDGET = "budget time_limit"

KEYWORDS = {
    "analyze": f"{SOURCE} {BUDGET} count count_by csv limit only proof seed trials where witnesses",
    "census": f"{SOURCE} limit max_depth solutions store symmetry time_limit",
    "check": f"{BUDGET} csv expect junit max_states memory only rank rules snapshots threads update without_move",
    "compare": f"{SOURCE} {BUDGET}",
    "draw": f"""{SOURCE} {BUDGET} animate boards fragment graphviz layout mark positions shortest show state theme title
        where within""",
    "explain": f"{SOURCE} {BUDGET} replace",
    "export": f"{SOURCE} {BUDGET} as_ where",
    "graph": f"{SOURCE} time_limit",
    "graphs": f"{SOURCE} {BUDGET} where",
    "hardest": f"{SOURCE} limit output time_limit",
    "replay": f"{SOURCE} {BUDGET}",
    "solve": f"{SOURCE} {BUDGET} all any boards count each_start limit method seed trace witnesses",
    "tour": f"""{SOURCE} {BUDGET} all cheapest closed colouring count judge limit longest magic method proof seed
        symmetry ties trace uncrossed""",
    "verify": f"{BUDGET} directed max_states memory rules threads weight",
}

CALLS: dict[str, tuple[Any, ...]] = {
    **dict.fromkeys(["analyze", "solve", "tour", "census", "explain", "hardest", "graph", "graphs", "draw"], ("ko",)),
    "compare": ("ko", "ko"),
    "replay": ("ko", ""),
    "export": ("ko", "never-written.dot"),
    "check": ([],),
    "verify": ("{}",),
}


def keywords_of(job: str) -> list[str]:
    with pytest.raises(alcuin.Error) as raised:
        getattr(alcuin, job)(*CALLS[job], zzzzzzzz=1)
    return str(raised.value).split("Choose from: ")[1].split(", ")


def signature_of(function: Any) -> str:
    """Without its types, which may widen."""
    parameters = inspect.signature(function).parameters.values()
    return str(inspect.Signature([parameter.replace(annotation=parameter.empty) for parameter in parameters]))


def test_the_package_has_these_names_and_no_others() -> None:
    public = {name for name in dir(alcuin) if not name.startswith("_")}
    assert public == set(alcuin.__all__) == {*SIGNATURES, *METHODS}
    assert re.match(r"\d+\.\d+\.\d+", alcuin.__version__)


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_function_keeps_its_signature(name: str) -> None:
    assert signature_of(getattr(alcuin, name)) == SIGNATURES[name]


@pytest.mark.parametrize("name", METHODS)
def test_a_class_keeps_its_methods(name: str) -> None:
    members = vars(getattr(alcuin, name))
    public = [member for member in members if not member.startswith("_") or member.startswith("_repr_")]
    assert {member: signature_of(members[member]) for member in public} == METHODS[name]


def test_the_classes_keep_their_bases_and_attributes() -> None:
    assert issubclass(alcuin.Answer, Mapping) and issubclass(alcuin.Error, ValueError)
    assert signature_of(alcuin.Error) == "(message, kind='invalid')"
    assert vars(alcuin.Error("no room", "too_large")) == {"kind": "too_large"}


@pytest.mark.parametrize("job", CALLS)
def test_a_job_keeps_its_keywords(job: str) -> None:
    assert set(keywords_of(job)) == set(KEYWORDS[job].split())


def test_draw_keeps_the_keyword_that_python_reads() -> None:
    smaller = [(0, 1), (1, 2)]
    assert alcuin.draw(smaller, over=[*smaller, (2, 0)]).to_bytes("svg") != alcuin.draw(smaller).to_bytes("svg")


@pytest.mark.parametrize("job", CALLS)
def test_every_keyword_is_documented(job: str) -> None:
    """A new option of the library becomes a keyword by itself, and is then frozen."""
    words = set(re.findall(r"\w+", f"{getattr(alcuin, job).__doc__} {alcuin.__doc__}"))
    assert set(keywords_of(job)) <= words


@pytest.mark.parametrize("job", CALLS)
def test_no_keyword_takes_just_any_object(job: str) -> None:
    for keyword in keywords_of(job):
        with pytest.raises(alcuin.Error, match=keyword):
            getattr(alcuin, job)(*CALLS[job], **{keyword: object()})
