//! Files in and out.

use std::io::{BufRead, BufReader, Write};

use crate::Desk;

#[test]
fn a_puzzle_file_is_its_recipe_however_it_was_saved() {
    let text = "Puzzle\u{a0}= \"Pegs\" # a comment\r\nboard = \"\"\"  \r\n  o.oo\r\n  oooo\r\n  oooo\r\n  oooo\r\n\"\"\"\r\nleave = \"1\"\r\n[expect]\r\npaths.length = 14\r\n";
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let desk = Desk::new();
    desk.write("p.TOML", utf16).run("analyze p.TOML --only size --json").says("size.vertices = 1871");
    desk.pipe(text, "analyze - --only size --json").says("size.vertices = 1871");
}

#[test]
fn a_puzzle_file_finds_its_graph_beside_it_and_flags_win() {
    let desk = Desk::new();
    desk.write("levels/l.edges", "s a\na b\nb s\n")
        .write("levels/l.toml", "graph = 'l.edges'\ndirected = true\nfrom = 's'\nto = ['b']\n");
    desk.run("analyze levels/l.toml --json").says("size.directed = true; paths.length = 2");
    desk.run("analyze levels/l.toml --to a --json").says("paths.length = 1");
    desk.write("m.toml", "puzzle = 'hanoi'\n\ndisc = 3\n")
        .run("analyze m.toml")
        .failed(2, &["m.toml: line 3, column 1", "`discs`"]);
    desk.write("m.toml", "version = 2\npuzzle = 'ko'\n").run("analyze m.toml").failed(2, &["version 2"]);
    desk.write("m.toml", "graph = 'm.toml'\n").run("analyze m.toml").failed(2, &["not another puzzle file"]);
}

#[test]
fn a_maze_is_known_by_its_extension_or_its_look() {
    let (desk, maze) = (Desk::new(), "#####\r\nS   #\r\n# # #\r\n#   E\r\n#####\r\n");
    desk.write("m.maze", maze).run("analyze m.maze --json").says(r#"paths.length = 6; paths.count = "2""#);
    desk.run("analyze maze:file=m.maze --json").says("paths.length = 6");
    desk.pipe(maze, "analyze - --json").says("paths.length = 6");
    desk.write("m.maze", "###\n#x#\n").run("analyze m.maze").failed(2, &["m.maze: line 2, column 2"]);
}

#[test]
fn the_format_flag_overrides_the_extension() {
    let desk = Desk::new();
    desk.write("g.csv", "graph { a -- b -- c }")
        .run("analyze g.csv --format dot --json")
        .says("size.edges = 2");
}

#[test]
fn an_export_keeps_the_question_or_warns() {
    let desk = Desk::new();
    for format in ["dot", "graphml", "gml", "json"] {
        assert_eq!(desk.run(&format!("export ko -o ko.{format}")).succeeded().err, "");
        desk.run(&format!("analyze ko.{format} --only paths --json"))
            .says(r#"paths.count = "8"; paths.moves.0 = "orange""#);
    }
    let warning = desk.run("export ko -o ko.g6").succeeded().err;
    assert_eq!(warning, "warning: graph6 cannot hold: names; edge labels; positions; the start and goals\n");
}

#[test]
fn a_failed_write_leaves_what_was_there() {
    let desk = Desk::new();
    desk.write("old.tsp", "precious").run("export ko -o old.tsp").failed(2, &["complete graphs"]);
    desk.write("a.dot", "graph { a [color=red] }").run("draw a.dot -o ./a.dot").failed(2, &["is the source"]);
    desk.run("export ko -o missing/ko.dot").failed(2, &["cannot write missing/ko.dot"]);
    desk.run("draw ko -o ko.svg --graphviz").failed(2, &["Graphviz is not installed"]);
    assert_eq!((desk.read("old.tsp").as_str(), desk.0.path().read_dir().unwrap().count()), ("precious", 2));
}

#[test]
fn names_stay_text_in_pictures_and_on_the_terminal() {
    let desk = Desk::new();
    desk.write("n.csv", "\"<script>&\",\"say \"\"hi\"\"\\\"\n\"<script>&\",\u{1b}[31mred\n");
    desk.run("draw n.csv -o n.svg").succeeded();
    assert!(desk.read("n.svg").contains("&lt;script&gt;&amp;") && !desk.read("n.svg").contains(['\u{1b}']));
    desk.run("draw n.csv -o n.dot").succeeded();
    desk.run(r#"analyze n.dot --from '<script>&' --to 'say "hi"\' --json"#)
        .says("size.vertices = 3; paths.length = 1");
    assert!(!desk.run("analyze n.csv").succeeded().out.contains('\u{1b}'));
}

#[test]
fn a_stream_is_answered_in_order_and_before_it_ends() {
    let desk = Desk::new();
    let lines = desk.pipe(&"A_\nBw\nC~\n".repeat(3000), "analyze - --only size.edges --json").succeeded().out;
    let edges: Vec<_> = lines
        .lines()
        .map(|line| line.parse::<serde_json::Value>().unwrap()["size"]["edges"].clone())
        .collect();
    assert_eq!(edges, [1, 3, 6].repeat(3000));

    let mut child = desk.command("analyze - --only size --json").spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (index, graph) in (1..).zip(["Bw\n", "C~\n", "A_\n"]) {
        input.write_all(graph.as_bytes()).unwrap();
        assert!(output.next().unwrap().unwrap().contains(&format!("\"index\":{index}")));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
    desk.pipe("A_\nBw\nB\n", "analyze - --json").failed(2, &["standard input: line 3", "\"index\":2"]);
}
