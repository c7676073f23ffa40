//! The graphs by name, held to their published invariants.

use alcuin::{Options, Source, analyze};

use crate::Desk;

const KEYS: [&str; 7] = [
    "size.vertices",
    "size.edges",
    "distances.girth",
    "distances.diameter",
    "symmetry.automorphisms",
    "colouring.chromatic_number",
    "hamilton.cycle",
];

/// The values of [`KEYS`].
const INVARIANTS: &str = "
    tetrahedron 4 6 3 1 24 4 true
    cube 8 12 4 3 48 2 true
    octahedron 6 12 3 2 48 3 true
    dodecahedron 20 30 5 5 120 3 true
    icosahedron 12 30 3 3 120 4 true
    buckyball 60 90 5 9 120 3 true
    bull 5 5 3 3 2 3 false
    chvatal 12 24 4 2 8 4 true
    clebsch 16 40 4 2 1920 4 true
    coxeter 28 42 7 4 336 3 false
    desargues 20 30 6 5 240 2 true
    durer 12 18 3 4 12 3 true
    dyck 32 48 6 5 192 2 true
    folkman 20 40 4 4 3840 2 true
    foster 90 135 10 8 4320 2 true
    franklin 12 18 4 3 48 2 true
    frucht 12 18 3 4 1 3 true
    goldner-harary 11 27 3 2 12 4 false
    gray 54 81 8 6 1296 2 true
    grotzsch 11 20 4 2 10 4 true
    heawood 14 21 6 3 336 2 true
    herschel 11 18 4 4 12 2 false
    hoffman-singleton 50 175 5 2 252000 4 true
    house 5 6 3 2 2 3 true
    konigsberg 4 7 2 2 2 3 true
    mcgee 24 36 7 4 32 3 true
    mobius-kantor 16 24 6 4 96 2 true
    moser-spindle 7 11 3 2 8 4 true
    nauru 24 36 6 4 144 2 true
    pappus 18 27 6 4 216 2 true
    projective-plane 26 52 6 3 11232 2 true
    robertson 19 38 5 3 24 3 true
    schlafli 27 216 3 2 51840 9 true
    shrikhande 16 48 3 2 192 4 true
    tietze 12 18 3 3 12 3 false
    tutte 46 69 4 8 3 3 false
    tutte-coxeter 30 45 8 4 1440 2 true
    wagner 8 12 4 2 16 3 true
    petersen 10 15 5 2 120 3 false
    flower-snark,n=5 20 30 5 4 20 3 false
    kneser,n=7,k=3 35 70 6 3 5040 3 true
    johnson,n=6,k=3 20 90 3 3 1440 6 true
    hamming,n=3,k=3 27 81 3 3 1296 3 true
    paley,n=17 17 68 3 2 136 6 true
    mycielski,n=5 23 71 4 2 10 5 true
    turan,n=8,k=3 8 21 3 2 144 3 true
    friendship,n=3 7 9 3 2 48 3 false
    lollipop,n=4,k=3 7 9 3 4 6 4 false
    tree,n=3,k=2 15 14 null 6 128 2 false
    torus,size=5x7 35 70 4 5 140 3 true
    ladder,n=5 10 13 4 5 4 2 true";

fn values(recipe: &str, keys: &[&str]) -> String {
    let graph = Source::new(format!("classic:name={recipe}")).graph().unwrap();
    let report = analyze(&graph, &Options::new().only(keys.join(","))).unwrap();
    let values: Vec<_> =
        keys.iter().map(|key| report.get(key).unwrap().to_string().replace('"', "")).collect();
    values.join(" ")
}

#[test]
fn each_has_its_invariants() {
    for (recipe, expected) in INVARIANTS.lines().filter_map(|line| line.trim().split_once(' ')) {
        assert_eq!(values(recipe, &KEYS), expected, "{recipe}");
    }
}

#[test]
fn different_definitions_and_spellings_give_one_graph() {
    for recipes in [
        &["petersen", "kneser", "Generalized Petersen graph"][..],
        &["Grötzsch", "groetzsch", "GROTZSCH_graph", "Gro\u{308}tzsch", "mycielski"],
        &["Möbius–Kantor", "lcf,n=16,steps=5+-5"],
        &["heawood", "lcf"],
        &[
            "octahedron",
            "antiprism,n=3",
            "complete-multipartite",
            "turan,n=6,k=3",
            "circulant,n=6,steps=1+2+-1+7",
        ],
        &["cube", "prism,n=4", "crown,n=4", "hamming"],
        &["tietze", "flower-snark,n=3"],
        &["paley,n=9", "torus", "hamming,n=2,k=3"],
        &["hypercube", "torus,size=4x4"],
        &["complete-bipartite", "mobius-ladder,n=3"],
        &["star,n=4", "tree,n=1,k=4"],
        &[
            "complete,n=6",
            "random,n=6,p=1",
            "gnm,n=6,m=15",
            "random-regular,n=6,k=5",
            "barabasi-albert,n=6,k=5",
        ],
        &["empty,n=6", "Erdős-Rényi,n=6,p=0", "random,n=6,m=0", "random-regular,n=6,k=0"],
    ] {
        let form = |recipe: &str| values(recipe, &["canonical.form"]);
        for recipe in &recipes[1..] {
            assert_eq!(form(recipe), form(recipes[0]), "{recipe}");
        }
    }
    // The group of a Paley graph is of the field's order, times its squares, times its own automorphisms.
    assert_eq!(values("paley,n=81", &["symmetry.automorphisms"]), (81 * 40 * 4).to_string());
}

#[test]
fn the_list_and_the_manual_have_every_name_and_each_opens_without_keys() {
    let desk = Desk::new();
    let refusal = desk.run("analyze classic:name=x").err;
    let names: Vec<_> = refusal.split_once("Choose from: ").unwrap().1.trim().split(", ").collect();
    let list = desk.run("list classic").out;
    let manual = include_str!("../../../../docs/puzzles.md");
    assert!(names.len() > 70);
    for name in names {
        assert!(list.split([' ', ',', '\n']).any(|word| word == name), "{name}");
        assert!(manual.contains(&format!("`{name}`")), "{name}");
        assert_ne!(values(name, &["size.vertices"]), "0");
    }
}

#[test]
fn random_graphs_are_of_their_kinds() {
    for (seed, order) in (0..60).zip((1..=12).cycle()) {
        let tree =
            values(&format!("random-tree,n={order},seed={seed}"), &["size.edges", "connectivity.components"]);
        assert_eq!(tree, format!("{} 1", order - 1));
        for degree in (0..order).filter(|degree| degree * order % 2 == 0) {
            let recipe = format!("classic:name=random-regular,n={order},k={degree},seed={seed}");
            let matrix = Source::new(recipe).simple().graph().unwrap().adjacency_matrix().unwrap();
            assert!(matrix.row_sum().iter().all(|&sum| sum == f64::from(degree)), "{matrix}");
        }
    }
    // Cayley's 16 trees, and each of the 20 ways to choose three edges.
    for (recipe, count) in [("random-tree,n=4", 16), ("random,n=4,m=3", 20), ("random,n=3,p=0.5", 8)] {
        let mut tally = std::collections::HashMap::new();
        for seed in 0..100 * count {
            let graph = Source::new(format!("classic:name={recipe},seed={seed}")).graph().unwrap();
            let matrix: Vec<bool> =
                graph.adjacency_matrix().unwrap().iter().map(|&entry| entry > 0.0).collect();
            *tally.entry(matrix).or_insert(0) += 1;
        }
        assert!(tally.len() == count && tally.values().all(|times| (60..140).contains(times)), "{recipe}");
    }
    // About 50,000 edges, give or take 224.
    let edges: u32 = values("random,n=100000,p=0.00001", &["size.edges"]).parse().unwrap();
    assert!(edges.abs_diff(50_000) < 1000, "{edges}");
}

/// Users cite these graphs by their seeds.
#[test]
fn a_seed_gives_the_same_graph_in_every_release() {
    let desk = Desk::new();
    let recipes = [
        "random,p=0.3",
        "random,m=25",
        "random-regular,k=7",
        "random-regular,k=14",
        "random-tree",
        "barabasi-albert,k=3",
    ];
    let written = |recipe: &str| desk.run(&format!("export classic:name={recipe},seed=735 -o - --as g6")).out;
    assert_eq!(
        recipes.map(written).map(|line| line.trim().to_owned()),
        [
            "SWgwzGWGaW?p@H?ECIgS\\POAPTKCo_a_C",
            "S?`?_??POo?@_??@?C?_?AW?GC?S?cAc?",
            "SOLGhNAXKkDsIO]PwIS_oeDG@i]`CaCPk",
            "Shz~\\n|]~f~pvtvVY\\~p^l[{~]ltjy^u{",
            "S???????CCADQ?_C???E???HC__A?@@??",
            "S~lXrPSPOo`ESGABHG?GPL??CC_g_@@O?"
        ]
    );
}

#[test]
fn keys_that_make_no_graph_are_refused() {
    let desk = Desk::new();
    for (recipe, code, phrase) in [
        ("coxter", 2, "did you mean `coxeter`"),
        ("tutte,n=3", 2, "`tutte` does not take it"),
        ("paley,n=21", 2, "a power of a prime"),
        ("flower-snark,n=4", 2, "odd"),
        ("circulant,n=5,steps=10", 2, "leads nowhere"),
        ("lcf,n=15", 2, "evenly"),
        ("kneser,n=5,k=3", 2, "from 1 to 2"),
        ("random,p=nan", 2, "from 0 to 1"),
        ("random,n=4,m=7", 2, "from 0 to 6"),
        ("random,p=0.1,m=7", 2, "`m` already"),
        ("random-regular,n=7", 2, "even numbers"),
        ("kneser,n=100,k=50", 3, "too many"),
        ("mycielski,n=40", 3, "too many"),
        ("random,n=4000000000", 3, "too many"),
        ("tree,n=1000,k=1000", 3, "too many"),
        ("turan,n=4000000000,k=4000000000", 3, "too many"),
    ] {
        desk.run(&format!("analyze classic:name={recipe}")).failed(code, &[phrase]);
    }
}
