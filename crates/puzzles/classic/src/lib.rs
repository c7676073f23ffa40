//! The classic graphs of [`alcuin_graph::classic`], as a family.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

use alcuin_family::words::counted;
use alcuin_family::{Family, Instance, Keys, RecipeError};
use alcuin_graph::{Graph, classic};
use alcuin_puzzle::Size;
use itertools::Itertools;

/// The family `classic`.
pub const FAMILY: Family = Family {
    name: "classic",
    summary: "Classic named graphs",
    notation: "Vertices are numbered from 0. In a grid they are `column,row`, and in Pascal's triangle `row,place`.",
    keys: &[
        (
            "name",
            "petersen, dodecahedron, icosahedron, octahedron, cube, tetrahedron, heawood, projective-plane, path, cycle, wheel, complete, complete-bipartite, hypercube, grid or pascal (petersen)",
        ),
        (
            "n",
            "the vertices of a path, cycle or complete graph, the spokes of a wheel or a generalised Petersen graph (5), or the dimensions of a hypercube (4)",
        ),
        ("k", "the step of a generalised Petersen graph's inner star (2)"),
        ("size", "the rows and columns of a grid, or the sides of a complete bipartite graph (3x3)"),
        ("rows", "the rows of Pascal's triangle, whose odd entries are the vertices (16)"),
    ],
    examples: &[
        "classic:name=dodecahedron",
        "classic:name=grid,size=4x6",
        "classic:name=petersen,n=8,k=3",
        "classic:name=pascal,rows=16",
    ],
    files: None,
    make,
};

/// Each name with the keys that it takes.
const NAMES: [(&str, &[&str]); 16] = [
    ("petersen", &["n", "k"]),
    ("dodecahedron", &[]),
    ("icosahedron", &[]),
    ("octahedron", &[]),
    ("cube", &[]),
    ("tetrahedron", &[]),
    ("heawood", &[]),
    ("projective-plane", &[]),
    ("path", &["n"]),
    ("cycle", &["n"]),
    ("wheel", &["n"]),
    ("complete", &["n"]),
    ("complete-bipartite", &["size"]),
    ("hypercube", &["n"]),
    ("grid", &["size"]),
    ("pascal", &["rows"]),
];

fn make(keys: &Keys) -> Result<Instance, RecipeError> {
    let name = keys.choice("name", &NAMES.map(|entry| entry.0))?;
    let takes = |key: &&str| NAMES.iter().any(|(other, taken)| *other == name && taken.contains(key));
    keys.forbid(
        &["n", "k", "size", "rows"].into_iter().filter(|key| !takes(key)).collect_vec(),
        &format!("`{name}` does not take it"),
    )?;

    let fixed = |title: &str, make: fn() -> Graph| sized(title.into(), 20.0, 5.0, make);
    let order = |least: u32| keys.number("n", 5, least..=u32::MAX);
    Ok(match name {
        "dodecahedron" => fixed("Dodecahedron", classic::dodecahedron),
        "icosahedron" => fixed("Icosahedron", classic::icosahedron),
        "octahedron" => fixed("Octahedron", classic::octahedron),
        "cube" => fixed("Cube", || classic::petersen(4, 1)),
        "tetrahedron" => fixed("Tetrahedron", || classic::wheel(3)),
        "projective-plane" => {
            fixed("The points and lines of the projective plane of order 3", classic::projective_plane)
        }
        "heawood" => fixed("Heawood graph", classic::heawood),
        "path" => order(1).map(|n| sized(format!("Path P{n}"), n.into(), 2.0, move || classic::path(n)))?,
        "cycle" => {
            order(3).map(|n| sized(format!("Cycle C{n}"), n.into(), 2.0, move || classic::cycle(n)))?
        }
        "wheel" => order(3).map(|n| {
            sized(format!("Wheel of {n} spokes"), f64::from(n) + 1.0, 4.0, move || classic::wheel(n))
        })?,
        "complete" => order(1).map(|n| {
            sized(format!("Complete graph K{n}"), n.into(), n.into(), move || classic::complete(n))
        })?,
        "hypercube" => {
            let n = keys.number("n", 4, 1..=1000)?;
            sized(format!("Hypercube Q{n}"), 2f64.powi(n as i32), n.into(), move || classic::hypercube(n))
        }
        "complete-bipartite" => {
            let [a, b] = keys.size("size", [3, 3])?;
            let (vertices, arcs) = (f64::from(a) + f64::from(b), 2.0 * f64::from(a) * f64::from(b));
            sized(format!("Complete bipartite graph K{a},{b}"), vertices, arcs / vertices, move || {
                classic::complete_bipartite(a, b)
            })
        }
        "grid" => {
            let [rows, columns] = keys.size("size", [3, 3])?;
            sized(format!("{rows}×{columns} grid"), f64::from(rows) * f64::from(columns), 4.0, move || {
                classic::grid(rows, columns)
            })
        }
        "pascal" => {
            let rows = keys.number("rows", 16, 1..=1 << 24)?;
            let entries = (0..rows).map(|row| f64::from(1u32 << row.count_ones())).sum();
            sized(
                format!("Odd entries in {} of Pascal's triangle", counted(rows, "row")),
                entries,
                3.0,
                move || classic::pascal(rows),
            )
        }
        _ => {
            let n = order(3)?;
            let k = keys.number("k", 2.min((n - 1) / 2), 1..=(n - 1) / 2)?;
            let title = if (n, k) == (5, 2) {
                "Petersen graph".into()
            } else {
                format!("Generalised Petersen graph ({n}, {k})")
            };
            sized(title, 2.0 * f64::from(n), 3.0, move || classic::petersen(n, k))
        }
    })
}

fn sized(
    title: String,
    vertices: f64,
    degree: f64,
    make: impl Fn() -> Graph + Send + Sync + 'static,
) -> Instance {
    Instance::generated(title, Size::new(vertices, degree), make)
}
