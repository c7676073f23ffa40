//! The graphs of the textbooks, by name, as a family.
//!
//! Each is built from its definition. Those that the tests of the algorithms need too are in [`alcuin_graph::classic`].
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod chance;
mod examples;
mod random;
mod recipes;
mod shapes;
mod subsets;

use alcuin_family::words::unknown;
use alcuin_family::{Family, Instance, Keys, RecipeError};
use alcuin_puzzle::Size;
use itertools::Itertools;

use self::examples::EXAMPLES;
use self::recipes::RECIPES;

/// The family `classic`.
pub const FAMILY: Family = Family {
    name: "classic",
    summary: "Classic named graphs, the families of the textbooks, and random graphs",
    notation: "Vertices are numbered from 0. In a grid they are `column,row`, and in Pascal's triangle `row,place`. In a \
        Kneser or Johnson graph they are subsets such as `1,3`, and in a Hamming or de Bruijn graph words such as `011`.",
    keys: &[
        (
            "name",
            "A family, with its keys: petersen (n, k), path (n), cycle (n), wheel (n), star (n), empty (n), complete (n), \
            complete-bipartite (size), complete-multipartite (parts), turan (n, k), crown (n), friendship (n), \
            lollipop (n, k), tree (n, k), ladder (n), mobius-ladder (n), prism (n), antiprism (n), grid (size), \
            torus (size), hypercube (n), hamming (n, k), de-bruijn (n, k), kneser (n, k), johnson (n, k), \
            circulant (n, steps), lcf (n, steps), paley (n), mycielski (n), flower-snark (n), pascal (rows), \
            random (n, p or m, seed), random-regular (n, k, seed), random-tree (n, seed), barabasi-albert (n, k, seed). \
            Or one graph: tetrahedron, cube, octahedron, dodecahedron, icosahedron, buckyball, bull, chvatal, clebsch, \
            coxeter, desargues, durer, dyck, folkman, foster, franklin, frucht, goldner-harary, gray, grotzsch, heawood, \
            herschel, hoffman-singleton, house, konigsberg, mcgee, mobius-kantor, moser-spindle, nauru, pappus, \
            projective-plane, robertson, schlafli, shrikhande, tietze, tutte, tutte-coxeter, wagner (petersen)",
        ),
        (
            "n",
            "the vertices; but the spokes of a wheel, star or generalised Petersen graph, the triangles of a friendship \
            graph, the rungs of a ladder, the sides of a prism's or antiprism's base, the pairs of a crown, the petals of \
            a snark, the head of a lollipop, the depth of a tree, the dimensions of a hypercube, the length of a word, the \
            elements of a set, or the colours that a Mycielski graph needs (5; but 3 for a tree or a word, 4 for a \
            hypercube or Mycielski graph, 13 for a Paley graph, 14 for lcf, and 20 for a random graph)",
        ),
        (
            "k",
            "the step of a generalised Petersen graph's inner star, the parts of a Turán graph, the tail of a lollipop, the \
            children in a tree, the letters of an alphabet, the elements of a subset, or the edges that each new vertex \
            of a Barabási–Albert graph brings (2); or the degree of a random regular graph (3)",
        ),
        ("size", "the rows and columns of a grid or torus, or the sides of a complete bipartite graph (3x3)"),
        ("parts", "the size of each part of a complete multipartite graph (2+2+2)"),
        (
            "steps",
            "how far round the circle each vertex of a circulant graph is joined (1+2); or for lcf, the chords of a cycle \
            from one vertex after another, repeated all the way round (5+-5)",
        ),
        ("rows", "the rows of Pascal's triangle, whose odd entries are the vertices (16)"),
        ("p", "the chance of each edge of a random graph (0.5)"),
        ("m", "the edges of a random graph, in place of `p`"),
        ("seed", "which random graph; a seed gives the same one in every release (0)"),
    ],
    examples: &[
        "classic:name=dodecahedron",
        "classic:name=grid,size=4x6",
        "classic:name=petersen,n=8,k=3",
        "classic:name=pascal,rows=16",
        "classic:name=kneser,n=7,k=3",
        "classic:name=circulant,n=13,steps=1+5",
        "classic:name=random,n=30,p=0.2,seed=7",
    ],
    files: None,
    make,
};

/// Other names in use, each with ours.
const SYNONYMS: [(&str, &str); 12] = [
    ("generalised-petersen", "petersen"),
    ("generalized-petersen", "petersen"),
    ("gnp", "random"),
    ("gnm", "random"),
    ("erdos-renyi", "random"),
    ("balanced-tree", "tree"),
    ("circular-ladder", "prism"),
    ("truncated-icosahedron", "buckyball"),
    ("tutte-8-cage", "tutte-coxeter"),
    ("moser", "moser-spindle"),
    ("flower", "flower-snark"),
    ("multipartite", "complete-multipartite"),
];

fn make(keys: &Keys) -> Result<Instance, RecipeError> {
    let given = keys.text("name").unwrap_or("petersen");
    let synonym = SYNONYMS.iter().find(|(other, _)| folded(other) == folded(given));
    let wanted = folded(synonym.map_or(given, |(_, name)| name));
    if let Some(recipe) = RECIPES.iter().find(|recipe| folded(recipe.name) == wanted) {
        allow_only(keys, recipe.name, recipe.keys)?;
        return (recipe.make)(keys);
    }
    if let Some(&(name, title, make)) = EXAMPLES.iter().find(|(name, ..)| folded(name) == wanted) {
        allow_only(keys, name, &[])?;
        let graph = make();
        let vertices = graph.vertex_count() as f64;
        let size = Size::new(vertices, graph.arcs().items().len() as f64 / vertices);
        return Ok(Instance::generated(title.into(), size, move || graph.clone()));
    }
    let names = RECIPES.iter().map(|recipe| recipe.name).chain(EXAMPLES.iter().map(|(name, ..)| *name));
    Err(RecipeError(unknown("name", given, &names.collect_vec())))
}

fn allow_only(keys: &Keys, name: &str, taken: &[&str]) -> Result<(), RecipeError> {
    let others = FAMILY.keys.iter().map(|&(key, _)| key).filter(|key| *key != "name" && !taken.contains(key));
    let instead = if taken.is_empty() { String::new() } else { format!(", only `{}`", taken.join("`, `")) };
    keys.forbid(&others.collect_vec(), &format!("`{name}` does not take it{instead}"))
}

/// A name without case, accents, punctuation or the word "graph", so that `Grötzsch graph` is `groetzsch`.
fn folded(name: &str) -> String {
    let plain = |letter: char| match letter {
        'á' | 'ä' => 'a',
        'é' => 'e',
        'ö' | 'ő' => 'o',
        'ü' => 'u',
        other => other,
    };
    let letters: String = name.to_lowercase().chars().filter(|c| c.is_alphanumeric()).map(plain).collect();
    letters.trim_end_matches("graph").replace("ae", "a").replace("oe", "o").replace("ue", "u")
}
