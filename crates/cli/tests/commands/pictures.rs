//! `draw`: the figures against their snapshots, and what must hold of any picture.

use crate::Desk;

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// The name and command of each of the papers' figures.
pub fn figures() -> Vec<(String, String)> {
    let list = std::fs::read_to_string(format!("{ROOT}/data/figures.txt")).unwrap();
    let lines = list.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '));
    lines.map(|(name, command)| (name.into(), command.trim().into())).collect()
}

pub fn in_snapshots(assert: impl FnOnce()) {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(format!("{ROOT}/snapshots"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(assert);
}

/// What is written in an SVG, sorted.
pub fn texts(svg: &str) -> Vec<String> {
    let entities =
        [("&#45;", "-"), ("&#39;", "'"), ("&#160;", " "), ("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&")];
    let plain = |text: &str| {
        entities.iter().fold(text.to_owned(), |text, (entity, symbol)| text.replace(entity, symbol))
    };
    let mut texts: Vec<_> =
        svg.split("<text").skip(1).map(|rest| plain(rest.split(['>', '<']).nth(1).unwrap())).collect();
    texts.retain(|text| !text.is_empty());
    texts.sort();
    texts
}

pub fn drawn(desk: &Desk, command: &str, file: &str) -> String {
    let path = desk.0.path().join(file);
    assert!(
        desk.command(command).arg("-o").arg(path).current_dir(ROOT).output().unwrap().status.success(),
        "{command}"
    );
    desk.read(file)
}

fn number(element: &str, attribute: &str) -> Option<f64> {
    element.split(&format!(" {attribute}=\"")).nth(1)?.split('"').next()?.parse().ok()
}

/// No two texts overlap, by a low estimate of their size, and each lies within the picture.
#[track_caller]
fn assert_labels_are_clear(svg: &str, name: &str) {
    let mut look = "";
    let mut boxes = Vec::new();
    for line in svg.lines().filter(|line| line.starts_with("<g") || line.starts_with("<text")) {
        look = if line.contains("font-size") { line } else { look };
        let Some(text) = texts(line).pop() else { continue };
        let size = number(look, "font-size").unwrap();
        let width = 0.45 * size * text.chars().count() as f64;
        let left = number(line, "x").unwrap() - if look.contains("middle") { width / 2.0 } else { 0.0 };
        boxes.push([left, number(line, "y").unwrap() - 0.7 * size, width, 0.7 * size]);
    }
    assert!(!boxes.is_empty(), "{name}");
    let size = ["width", "height"].map(|key| number(svg, key).unwrap());
    for (index, one) in boxes.iter().enumerate() {
        assert!((0..2).all(|axis| one[axis] >= 0.0 && one[axis] + one[axis + 2] <= size[axis]), "{name}");
        let is_apart = |other: &[f64; 4]| {
            (0..2).any(|axis| {
                one[axis] + one[axis + 2] <= other[axis] || other[axis] + other[axis + 2] <= one[axis]
            })
        };
        assert!(boxes[..index].iter().all(is_apart), "{name}");
    }
}

#[test]
fn the_figures_look_as_they_did() {
    let desk = Desk::new();
    for (name, command) in figures() {
        let svg = drawn(&desk, &command, "figure.svg");
        assert_labels_are_clear(&svg, &name);
        if let Ok(copy) = std::fs::read_to_string(format!("{ROOT}/docs/pictures/{name}.svg")) {
            assert!(copy == svg, "docs/pictures/{name}.svg is not what `cargo xtask render` draws");
        }
        in_snapshots(|| insta::assert_snapshot!(format!("figure-{name}.svg"), svg));
    }
}

#[test]
fn a_planar_layout_has_no_crossing() {
    let desk = Desk::new();
    let thorny = "a b\nb c\nc a\nc d\nd e\nd f\na g\ng h\nh a\nb i\nx y\ny z\nz x\np q\nq r\n";
    let path = desk.write("thorny.edges", thorny).0.path().join("thorny.edges");
    for source in [
        "hanoi:discs=4",
        "classic:name=icosahedron",
        "classic:name=grid,size=12x12",
        "river",
        "chess:board=3x5",
        path.to_str().unwrap(),
    ] {
        let dot = drawn(&desk, &format!("draw '{source}' --layout planar"), "plane.dot");
        let place = |name: &str| {
            let line =
                dot.lines().find(|line| line.trim_start().starts_with(&format!("{name}[pos="))).unwrap();
            let (x, y) =
                line.split("pos=\"").nth(1).unwrap().split('!').next().unwrap().split_once(',').unwrap();
            [x, y].map(|part| part.parse::<f64>().unwrap())
        };
        let lines: Vec<_> = dot
            .lines()
            .filter_map(|line| line.trim().split_once(" -- "))
            .map(|(a, b)| [place(a), place(b.split(" [").next().unwrap())])
            .collect();
        let side = |[a, b]: [[f64; 2]; 2], c: [f64; 2]| {
            (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
        };
        let parts = |line, other: [[f64; 2]; 2]| side(line, other[0]) * side(line, other[1]) < 0.0;
        assert!(
            lines.len() >= 10
                && lines
                    .iter()
                    .all(|&one| lines.iter().all(|&other| !(parts(one, other) && parts(other, one)))),
            "{source}"
        );
    }
}

#[test]
fn every_layout_and_highlight_takes_odd_graphs() {
    let desk = Desk::new();
    desk.write("none.dot", "graph {}")
        .write("one.dot", "graph { a [start=true, goal=true]; a -- a [label=x] }");
    desk.write("odd.dot", "digraph { a [start=true]; c [goal=true]; a -> b [label=x]; a -> b; b -> a; b -> c [weight=0]; d; e -> f }");
    let layouts = ["levels", "planar", "circle", "stress"].map(|name| format!("--layout {name}"));
    let shows = "solution,labels paths distances dijkstra play tree depth-first cuts separator colouring kuratowski \
                 tour,visits twins independent dominating matching clique edge-colouring spanning flow order faces";
    let shows = shows.split(' ').map(|name| format!("--show {name}"));
    for flags in layouts.into_iter().chain(shows) {
        for source in ["one.dot", "odd.dot"] {
            desk.run(&format!("draw {source} {flags} -o p.svg")).succeeded();
            assert!(
                !desk.read("p.svg").contains("NaN") && desk.read("p.svg").contains(">a</text>"),
                "{source} {flags}"
            );
            assert_labels_are_clear(&desk.read("p.svg"), &flags);
        }
        assert!([0, 2].contains(&desk.run(&format!("draw none.dot {flags} -o p.html")).code), "{flags}");
    }
}

#[test]
fn png_and_pages_are_whole_and_names_stay_text() {
    let desk = Desk::new();
    desk.write("names.csv", "from,to\n</script><img src=x>,@@data@@ & <!--\n");
    for file in ["p.png", "p.html", "p.svg"] {
        desk.run(&format!("draw names.csv -o {file}")).succeeded();
    }
    assert!(std::fs::read(desk.0.path().join("p.png")).unwrap().starts_with(b"\x89PNG"));
    assert!(
        ["p.html", "p.svg"]
            .iter()
            .all(|file| !desk.read(file).contains("<img") && !desk.read(file).contains("<!--"))
    );
    assert_eq!(desk.read("p.html").matches("</script>").count(), 2);
}

#[test]
fn what_cannot_be_drawn_says_what_can() {
    let desk = Desk::new();
    for (arguments, code, phrase) in [
        ("sliding", 3, "--shortest"),
        ("ko --layout neato", 2, "Graphviz is not installed"),
        ("ko --layout planar", 2, "--show kuratowski"),
        ("ko --layout strss", 2, "did you mean `stress`"),
        ("ko --show twin", 2, "did you mean `twins`"),
        ("chess --show solution", 2, "--from and --to"),
        ("hanoi --layout columns", 2, "classes"),
        ("ko --boards", 2, "no board"),
    ] {
        desk.run(&format!("draw {arguments} -o p.svg")).failed(code, &[phrase]);
    }
    desk.run("draw sliding --from '1 2 3/4 0 5/7 8 6' --shortest --show play -o p.svg").succeeded();
    assert_eq!(desk.read("p.svg").matches("rx=\"8\"").count(), 3);
}
