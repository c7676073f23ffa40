//! The bytes of each command's JSON, against `snapshots/json`. Programs read them, so a key may be added but never
//! changed.

use crate::Desk;

const COMMANDS: [(&str, &str); 10] = [
    (
        "analyze",
        "river --count --trials 20 --seed 3 --limit 2
         rooms.csv --from Hall --to Vault --without Attic --simple --header yes --separator comma --only paths,size
         graphs.g6 --only planarity --budget 500
         sliding:size=4x4 --only group
         graphs.g6 ko --count-by size.edges,distances.girth,symmetry.automorphisms --where size.vertices>1
         classic:name=petersen --only hamilton,paths.length,colouring --budget 1",
    ),
    (
        "solve",
        "river --all --count --trace --limit 2 --method bfs
         rooms.csv --from Hall --to Vault --witnesses
         sliding --from '2 1 3/4 5 6/7 8 0' --count
         sokoban:board=6#/#@$-.#/6#
         pegs:board=3x4 --method backtrack
         ko --method dfs --seed 5 --limit 1
         hanoi:discs=70 --limit 1
         pegs --budget 10 --all
         sliding:size=2x2 --each-start",
    ),
    (
        "tour",
        "chess:board=3x4 --count --all --limit 2 --trace
         chess:board=4x4 --longest --limit 3
         chess:board=3x3 --closed --colouring 1,1,2
         chess:board=3x4 --method warnsdorff --ties random --seed 2 --from a1
         chess:board=6x6 --closed --symmetry quarter-turn --budget none
         classic:name=dodecahedron --closed --all --limit 1
         classic:name=petersen --closed --budget 5
         rooms.csv --cheapest
         chess:board=3x4 --judge tour.txt
         chess:board=3x4 --judge broken.txt",
    ),
    (
        "census",
        "pegs:board=triangle --symmetry --solutions --limit 2
         hanoi:discs=3 --max-depth 2
         rooms.csv --from Hall",
    ),
    (
        "compare",
        "hanoi:discs=2 classic:name=pascal,rows=4
         ko hanoi
         hanoi:discs=2 classic:name=pascal,rows=4 --budget 1",
    ),
    ("replay", "sokoban:board=6#/#@$.-#/6# --moves RRl\nrooms.csv --from Hall --to Vault --moves 'to Vault'"),
    ("explain", "rush:board=..B./AAB./..../CC.x"),
    ("hardest", "hanoi:discs=2 --without-move 'disc 2 to peg 2' --limit 2"),
    ("check", "one.xsb missing.xsb --expect paths.length=1 --expect play.lost=0\nrooms.toml"),
    ("verify", "reports.json\nforged.json"),
];

#[test]
fn each_command_writes_the_bytes_that_it_did() {
    let desk = Desk::new();
    desk.write("rooms.csv", "from,to,cost\nHall,Den,1.5\nDen,Vault,2\nHall,Attic,1\nHall,Vault,4\n")
        .write("rooms.toml", "graph = 'rooms.csv'\ndirected = true\n[expect]\nsize.edges = 4\n")
        .write("graphs.g6", "Bw\nD~{\n")
        .write("one.xsb", "; Short\n#####\n#@$.#\n#####\n\n; Long\n######\n#@$ .#\n######\n")
        .write("tour.txt", "1 4 7 10\n12 9 2 5\n3 6 11 8\n")
        .write("broken.txt", "1 4 7 10\n12 9 5 2\n3 6 11 8\n");
    let reports = [
        "analyze river --only paths,planarity",
        "solve river --count",
        "tour chess:board=4x4 --longest --count",
        "tour chess:board=3x4 --judge tour.txt",
        "census river",
        "compare ko hanoi",
    ];
    let reports = reports.map(|line| desk.run(&format!("{line} --json")).succeeded().out).concat();
    let forged = reports.replace(":true", ":false").replace(r#""length":"7""#, r#""length":"6""#);
    desk.write("reports.json", reports).write("forged.json", forged);

    let mut settings = insta::Settings::new();
    settings.set_snapshot_path("../../../../snapshots/json");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let _bound = settings.bind_to_scope();
    for (command, lines) in COMMANDS {
        let transcript = |line: &str| {
            let run = desk.run(&format!("{command} {line} --json"));
            format!("$ {command} {}\n{}exit {}\n\n", line.trim(), run.out, run.code)
        };
        insta::assert_snapshot!(command, lines.lines().map(transcript).collect::<String>());
    }
}
