//! The families that take keys. Each works out its size first, so that one that is too large is never built.

use alcuin_family::words::{counted, grouped};
use alcuin_family::{Instance, Keys, RecipeError};
use alcuin_graph::{Graph, classic};
use alcuin_puzzle::Size;
use itertools::Itertools;

use crate::chance::Chance;
use crate::{random, shapes, subsets};

type Made = Result<Instance, RecipeError>;

pub(crate) struct Recipe {
    pub(crate) name: &'static str,
    pub(crate) keys: &'static [&'static str],
    pub(crate) make: fn(&Keys) -> Made,
}

const fn recipe(name: &'static str, keys: &'static [&'static str], make: fn(&Keys) -> Made) -> Recipe {
    Recipe { name, keys, make }
}

const N: &[&str] = &["n"];
const N_K: &[&str] = &["n", "k"];

pub(crate) const RECIPES: &[Recipe] = &[
    recipe("petersen", N_K, petersen),
    recipe("path", N, |keys| linear(keys, 1, "Path P#", [1.0, 2.0], classic::path)),
    recipe("cycle", N, |keys| linear(keys, 3, "Cycle C#", [1.0, 2.0], classic::cycle)),
    recipe("wheel", N, |keys| with_hub(keys, 3, "Wheel of # spokes", [1.0, 4.0], classic::wheel)),
    recipe("star", N, |keys| with_hub(keys, 1, "Star K1,#", [1.0, 2.0], shapes::star)),
    recipe("empty", N, |keys| linear(keys, 1, "Empty graph E#", [1.0, 0.0], shapes::empty)),
    recipe("complete", N, complete),
    recipe("complete-bipartite", &["size"], complete_bipartite),
    recipe("complete-multipartite", &["parts"], complete_multipartite),
    recipe("turan", N_K, turan),
    recipe("crown", N, crown),
    recipe("friendship", N, |keys| with_hub(keys, 1, "Friendship graph F#", [2.0, 3.0], shapes::friendship)),
    recipe("lollipop", N_K, lollipop),
    recipe("tree", N_K, tree),
    recipe("ladder", N, |keys| linear(keys, 1, "Ladder L#", [2.0, 3.0], shapes::ladder)),
    recipe("mobius-ladder", N, |keys| {
        linear(keys, 2, "Möbius ladder of # rungs", [2.0, 3.0], shapes::mobius_ladder)
    }),
    recipe("prism", N, |keys| linear(keys, 3, "Prism on # sides", [2.0, 3.0], |n| classic::petersen(n, 1))),
    recipe("antiprism", N, |keys| linear(keys, 3, "Antiprism on # sides", [2.0, 4.0], shapes::antiprism)),
    recipe("grid", &["size"], grid),
    recipe("torus", &["size"], torus),
    recipe("hypercube", N, hypercube),
    recipe("hamming", N_K, hamming),
    recipe("de-bruijn", N_K, de_bruijn),
    recipe("kneser", N_K, kneser),
    recipe("johnson", N_K, johnson),
    recipe("circulant", &["n", "steps"], circulant),
    recipe("lcf", &["n", "steps"], lcf),
    recipe("paley", N, paley),
    recipe("mycielski", N, mycielski),
    recipe("flower-snark", N, flower_snark),
    recipe("pascal", &["rows"], pascal),
    recipe("random", &["n", "p", "m", "seed"], random_graph),
    recipe("random-regular", &["n", "k", "seed"], random_regular),
    recipe("random-tree", &["n", "seed"], random_tree),
    recipe("barabasi-albert", &["n", "k", "seed"], barabasi_albert),
];

fn sized(
    title: String,
    vertices: impl Into<f64>,
    degree: impl Into<f64>,
    make: impl Fn() -> Graph + Send + Sync + 'static,
) -> Made {
    Ok(Instance::generated(title, Size::new(vertices.into(), degree.into()), make))
}

fn order(keys: &Keys, least: u32) -> Result<u32, RecipeError> {
    keys.number("n", 5, least..=u32::MAX)
}

/// A graph with so many vertices for each of `n`, of about this degree. In the title, `#` stands for `n`.
fn linear(keys: &Keys, least: u32, title: &str, [each, degree]: [f64; 2], make: fn(u32) -> Graph) -> Made {
    let n = order(keys, least)?;
    sized(title.replace('#', &n.to_string()), each * f64::from(n), degree, move || make(n))
}

/// The same with one vertex more.
fn with_hub(keys: &Keys, least: u32, title: &str, [each, degree]: [f64; 2], make: fn(u32) -> Graph) -> Made {
    let n = order(keys, least)?;
    sized(title.replace('#', &n.to_string()), each * f64::from(n) + 1.0, degree, move || make(n))
}

/// Whole numbers joined by `+`.
fn numbers<T: std::str::FromStr + Clone>(
    keys: &Keys,
    key: &str,
    default: &[T],
) -> Result<Vec<T>, RecipeError> {
    let Some(items) = keys.list(key) else { return Ok(default.to_vec()) };
    let numbers: Option<Vec<T>> = items.iter().map(|item| item.parse().ok()).collect();
    let numbers = numbers.filter(|numbers| !numbers.is_empty());
    numbers.ok_or_else(|| keys.refuse(key, "expected whole numbers joined by `+`, as in 1+3"))
}

fn petersen(keys: &Keys) -> Made {
    let n = order(keys, 3)?;
    let k = keys.number("k", 2.min((n - 1) / 2), 1..=(n - 1) / 2)?;
    let title = match (n, k) {
        (5, 2) => "Petersen graph".into(),
        _ => format!("Generalised Petersen graph ({n}, {k})"),
    };
    sized(title, 2.0 * f64::from(n), 3, move || classic::petersen(n, k))
}

fn complete(keys: &Keys) -> Made {
    let n = order(keys, 1)?;
    sized(format!("Complete graph K{n}"), n, n, move || classic::complete(n))
}

fn complete_bipartite(keys: &Keys) -> Made {
    let [a, b] = keys.size("size", [3, 3])?;
    let vertices = f64::from(a) + f64::from(b);
    let degree = 2.0 * f64::from(a) * f64::from(b) / vertices;
    sized(format!("Complete bipartite graph K{a},{b}"), vertices, degree, move || {
        classic::complete_bipartite(a, b)
    })
}

fn complete_multipartite(keys: &Keys) -> Made {
    let parts: Vec<u32> = numbers(keys, "parts", &[2, 2, 2])?;
    if parts.contains(&0) {
        return Err(keys.refuse("parts", "a part needs at least one vertex"));
    }
    let vertices: f64 = parts.iter().copied().map(f64::from).sum();
    let within: f64 = parts.iter().map(|&part| f64::from(part).powi(2)).sum();
    let title = format!("Complete multipartite graph K{}", parts.iter().join(","));
    sized(title, vertices, vertices - within / vertices, move || shapes::multipartite(&parts))
}

fn turan(keys: &Keys) -> Made {
    let n = order(keys, 1)?;
    let k = keys.number("k", 2.min(n), 1..=n)?;
    let parts = move || (0..k).map(|part| n / k + u32::from(part < n % k)).collect_vec();
    sized(format!("Turán graph T({n}, {k})"), n, n - n / k, move || shapes::multipartite(&parts()))
}

fn crown(keys: &Keys) -> Made {
    let n = order(keys, 2)?;
    sized(format!("Crown of {n} pairs"), 2.0 * f64::from(n), n - 1, move || shapes::crown(n))
}

fn lollipop(keys: &Keys) -> Made {
    let n = order(keys, 3)?;
    let k = keys.number("k", 2, 1..=u32::MAX)?;
    let vertices = f64::from(n) + f64::from(k);
    let degree = (f64::from(n) * f64::from(n - 1) + 2.0 * f64::from(k)) / vertices;
    sized(format!("Lollipop L({n}, {k})"), vertices, degree, move || shapes::lollipop(n, k))
}

fn tree(keys: &Keys) -> Made {
    let depth = keys.number("n", 3, 0..=1000)?;
    let children = keys.number("k", 2, 2..=u32::MAX)?;
    let vertices = (0..depth).fold(1.0, |below, _| below * f64::from(children) + 1.0);
    let title = format!("Tree of depth {depth}, with {children} children to a parent");
    sized(title, vertices, 2, move || shapes::tree(vertices as u32, children))
}

fn grid(keys: &Keys) -> Made {
    let [rows, columns] = keys.size("size", [3, 3])?;
    let vertices = f64::from(rows) * f64::from(columns);
    sized(format!("{rows}×{columns} grid"), vertices, 4, move || classic::grid(rows, columns))
}

fn torus(keys: &Keys) -> Made {
    let [rows, columns] = keys.size("size", [3, 3])?;
    if rows.min(columns) < 3 {
        return Err(keys.refuse("size", "a torus needs at least 3 rows and 3 columns"));
    }
    let vertices = f64::from(rows) * f64::from(columns);
    sized(format!("{rows}×{columns} torus"), vertices, 4, move || shapes::torus(rows, columns))
}

fn hypercube(keys: &Keys) -> Made {
    let n = keys.number("n", 4, 1..=1000)?;
    sized(format!("Hypercube Q{n}"), 2f64.powi(n as i32), n, move || classic::hypercube(n))
}

/// The length of a word, the letters of the alphabet, and the number of words.
fn words(keys: &Keys) -> Result<(u32, u32, f64), RecipeError> {
    let length = keys.number("n", 3, 1..=100)?;
    let letters = keys.number("k", 2, 2..=subsets::MOST_LETTERS)?;
    Ok((length, letters, f64::from(letters).powi(length as i32)))
}

fn hamming(keys: &Keys) -> Made {
    let (n, k, count) = words(keys)?;
    sized(format!("Hamming graph H({n}, {k})"), count, n * (k - 1), move || subsets::hamming(n, k))
}

fn de_bruijn(keys: &Keys) -> Made {
    let (n, k, count) = words(keys)?;
    sized(format!("De Bruijn graph B({k}, {n})"), count, k, move || subsets::de_bruijn(n, k))
}

fn choose(n: u32, k: u32) -> f64 {
    (0..k).fold(1.0, |count, taken| count * f64::from(n - taken) / f64::from(taken + 1)).round()
}

fn kneser(keys: &Keys) -> Made {
    let n = keys.number("n", 5, 2..=subsets::MOST_ELEMENTS)?;
    let k = keys.number("k", 2.min(n / 2), 1..=n / 2)?;
    sized(format!("Kneser graph K({n}, {k})"), choose(n, k), choose(n - k, k), move || subsets::kneser(n, k))
}

fn johnson(keys: &Keys) -> Made {
    let n = keys.number("n", 5, 2..=subsets::MOST_ELEMENTS)?;
    let k = keys.number("k", 2.min(n - 1), 1..=n - 1)?;
    sized(format!("Johnson graph J({n}, {k})"), choose(n, k), k * (n - k), move || subsets::johnson(n, k))
}

/// The steps round a circle of `n` vertices, each forwards and less than a whole turn.
fn steps(keys: &Keys, n: u32, default: &[i64]) -> Result<Vec<u32>, RecipeError> {
    let steps = numbers(keys, "steps", default)?;
    match steps.iter().find(|&&step| step % i64::from(n) == 0) {
        Some(step) => Err(keys.refuse("steps", format!("a step of {step} among {n} vertices leads nowhere"))),
        None => Ok(steps.iter().map(|step| step.rem_euclid(n.into()) as u32).collect()),
    }
}

fn circulant(keys: &Keys) -> Made {
    let n = order(keys, 3)?;
    let steps =
        steps(keys, n, &[1, 2])?.iter().map(|&step| step.min(n - step)).sorted().dedup().collect_vec();
    let title = format!("Circulant graph C{n}({})", steps.iter().join(", "));
    sized(title, n, 2.0 * steps.len() as f64, move || shapes::circulant(n, &steps))
}

fn lcf(keys: &Keys) -> Made {
    let n = keys.number("n", 14, 4..=u32::MAX)?;
    let steps = steps(keys, n, &[5, -5])?;
    if !(n as usize).is_multiple_of(steps.len()) {
        return Err(
            keys.refuse("steps", format!("{} steps do not repeat evenly round {n} vertices", steps.len()))
        );
    }
    let chords =
        steps.iter().map(|&step| i64::from(step) - if step > n / 2 { n.into() } else { 0 }).collect_vec();
    let title = format!("LCF graph [{}]^{}", chords.iter().join(", "), n as usize / chords.len());
    sized(title, n, 4, move || shapes::chorded_cycle(n, &chords))
}

fn paley(keys: &Keys) -> Made {
    let n = keys.number("n", 13, 5..=u32::MAX)?;
    let prime = (2..=n.isqrt()).find(|&factor| n.is_multiple_of(factor)).unwrap_or(n);
    if n % 4 != 1 || prime.pow(n.ilog(prime)) != n {
        return Err(keys.refuse(
            "n",
            "expected a power of a prime that is 1 more than a multiple of 4, such as 9 or 13",
        ));
    }
    sized(format!("Paley graph of order {n}"), n, n / 2, move || subsets::paley(n, prime))
}

fn mycielski(keys: &Keys) -> Made {
    let n = keys.number("n", 4, 2..=100)?;
    let (vertices, edges) =
        (2..n).fold((2.0, 1.0), |(vertices, edges), _| (2.0 * vertices + 1.0, 3.0 * edges + vertices));
    sized(format!("Mycielski graph M{n}"), vertices, 2.0 * edges / vertices, move || shapes::mycielski(n))
}

fn flower_snark(keys: &Keys) -> Made {
    if order(keys, 3)?.is_multiple_of(2) {
        return Err(keys.refuse("n", "a flower snark has an odd number of petals"));
    }
    linear(keys, 3, "Flower snark J#", [4.0, 3.0], shapes::flower_snark)
}

fn pascal(keys: &Keys) -> Made {
    let rows = keys.number("rows", 16, 1..=1 << 24)?;
    let entries: f64 = (0..rows).map(|row| f64::from(1u32 << row.count_ones())).sum();
    let title = format!("Odd entries in {} of Pascal's triangle", counted(rows, "row"));
    sized(title, entries, 3, move || classic::pascal(rows))
}

/// The number of vertices of a random graph, and its seed.
fn order_and_seed(keys: &Keys, least: u32) -> Result<(u32, u64), RecipeError> {
    let seed = keys.text("seed").map_or(Ok(0), |text| text.trim().parse());
    let seed =
        seed.map_err(|_| keys.refuse("seed", format!("expected a whole number from 0 to {}", u64::MAX)))?;
    Ok((keys.number("n", 20, least..=u32::MAX)?, seed))
}

fn random_graph(keys: &Keys) -> Made {
    let (n, seed) = order_and_seed(keys, 1)?;
    if keys.text("m").is_some() {
        keys.forbid(&["p"], "`m` already says how many edges there are")?;
        let m = keys.number("m", 0, 0..=random::pairs(n).try_into().unwrap_or(u32::MAX))?;
        let degree = 2.0 * f64::from(m) / f64::from(n);
        let make = move || random::with_edges(n, m, &mut Chance::new(seed));
        return sized(
            format!("Random graph of {} and {}", counted(n, "vertex"), counted(m, "edge")),
            n,
            degree,
            make,
        );
    }
    let p =
        keys.text("p").map_or(Some(0.5), |text| text.trim().parse().ok()).filter(|p| (0.0..=1.0).contains(p));
    let p: f64 = p.ok_or_else(|| keys.refuse("p", "expected a chance from 0 to 1, such as 0.25"))?;
    let make = move || random::with_chance(n, p, &mut Chance::new(seed));
    sized(format!("Random graph G({n}, {p})"), n, p * f64::from(n - 1), make)
}

fn random_regular(keys: &Keys) -> Made {
    let (n, seed) = order_and_seed(keys, 1)?;
    let k = keys.number("k", 3.min(n - 1), 0..=n - 1)?;
    if n % 2 == 1 && k % 2 == 1 {
        return Err(keys.refuse("n", format!("vertices of the odd degree {k} come in even numbers")));
    }
    let make = move || random::regular(n, k, &mut Chance::new(seed));
    sized(format!("Random {k}-regular graph of {}", counted(n, "vertex")), n, k, make)
}

fn random_tree(keys: &Keys) -> Made {
    let (n, seed) = order_and_seed(keys, 1)?;
    sized(format!("Random tree of {}", counted(n, "vertex")), n, 2, move || {
        random::tree(n, &mut Chance::new(seed))
    })
}

fn barabasi_albert(keys: &Keys) -> Made {
    let (n, seed) = order_and_seed(keys, 2)?;
    let k = keys.number("k", 2.min(n - 1), 1..=n - 1)?;
    let make = move || random::preferential(n, k, &mut Chance::new(seed));
    let degree = f64::from(k) * (2.0 - f64::from(k + 1) / f64::from(n));
    sized(format!("Barabási–Albert graph of {} vertices", grouped(n)), n, degree, make)
}
