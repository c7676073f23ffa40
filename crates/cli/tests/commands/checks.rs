//! `alcuin check`.

use crate::Desk;

const PACK: &str = "; Short\n5#|#@$.#|5#\n\n; Corner\n6#|#4-#|#-$$-#|#-@..#|6#\n";

fn hanoi(expect: &str) -> String {
    format!("puzzle = 'hanoi'\n[expect]\n{expect}\n")
}

/// A Sokoban level that takes so many pushes, with a title unless that is empty.
fn corridor(title: &str, pushes: usize) -> String {
    let title = if title.is_empty() { String::new() } else { format!("; {title}\n") };
    format!("{title}{0}#|#@${1}.#|{0}#\n\n", pushes + 4, "-".repeat(pushes - 1))
}

fn corridors(levels: &[(&str, usize)]) -> String {
    levels.iter().map(|&(title, pushes)| corridor(title, pushes)).collect()
}

impl Desk {
    fn has(&self, name: &str) -> bool {
        self.0.path().join(name).exists()
    }
}

#[test]
fn a_failure_names_the_file_the_values_and_the_evidence() {
    let desk = Desk::new();
    desk.write(
        "good.toml",
        hanoi("paths.length = 7\npaths.count = { min = 1, max = 3 }\ncuts.bridges = 0\nsize.degrees.2 = 3"),
    );
    desk.run("check good.toml").succeeded();
    for also in ["", "size.vertices = 27"] {
        desk.write("bad.toml", hanoi(&format!("paths.length = 8\n{also}")));
        desk.run("check .")
            .failed(1, &["bad.toml", "expected 8, found 7", "7 moves: disc 1 to peg 3", "1 ok, 1 failed"]);
    }
    desk.write("l.edges", "s win\ns pit\n").write(
        "l.toml",
        "graph = 'l.edges'\ndirected = true\nfrom = 's'\nto = 'win'\n[expect]\nplay.lost = 0",
    );
    desk.run("check l.toml").failed(1, &["s → pit", "reached from pit"]);
}

#[test]
fn what_cannot_be_checked_never_passes() {
    let desk = Desk::new();
    desk.write("empty/Cargo.toml", "[package]\nname = 'x'")
        .run("check empty")
        .failed(1, &["nothing to check"]);
    desk.run("check missing.toml").failed(2, &["missing.toml"]);
    for (text, code, phrase) in [
        (hanoi(""), 1, "found nothing"),
        (hanoi("paths.lenght = 7"), 2, "did you mean `paths.length`"),
        (hanoi("play = 0"), 2, "such as `play.winning`"),
        (hanoi("paths.length.count = 7"), 2, "has no `paths.length.count`"),
        (hanoi("paths.length = { min = 9, max = 1 }"), 2, "above"),
        (hanoi("paths.length = { min = 1, most = 9 }"), 2, "most"),
        (hanoi("[expect.level.2]\npaths.length = 7"), 2, "names `2`"),
        ("puzzle = 'hanoi'\ndiscs = 40\n[expect]\nplay.lost = 0".into(), 1, "undecided"),
        ("puzzle = 'classic'\nname = 'petersen'\n[expect]\nplay.lost = 0".into(), 1, "undecided"),
        ("levels = ['*.xsb']\n[expect]\nplay.lost = 0".into(), 2, "no level matches"),
        ("graph = 'l.edges'\nfrom = 's'\nto = 'win'\n[expect]\nplay.lost = 0".into(), 2, "directed = true"),
    ] {
        desk.write("l.edges", "s win\ns pit\n")
            .write("one.toml", text)
            .run("check one.toml")
            .failed(code, &[phrase]);
    }
    desk.write("one.toml", hanoi("hamilton.cycle = true"))
        .run("check one.toml --budget 1")
        .failed(1, &["undecided"]);
}

#[test]
fn only_what_is_needed_is_computed() {
    Desk::new()
        .write("tall.toml", "puzzle = 'hanoi'\ndiscs = 70\n[expect]\npaths.length = '1180591620717411303423'")
        .run("check .")
        .succeeded();
}

#[test]
fn one_file_speaks_for_a_pack_and_the_narrowest_word_wins() {
    let desk = Desk::new();
    desk.write("levels/pack.xsb", PACK).write("levels/own.toml", hanoi("paths.length = 7"));
    desk.write("all.toml", "levels = ['levels']\n[expect]\npaths.length = 1\nplay.lost = 0");
    desk.run("check .").failed(
        1,
        &[
            "level 2 “Corner”",
            "found 13",
            "found 497",
            "a way to lose, in 1 move: U",
            "3 levels: 2 ok, 1 failed",
        ],
    );
    desk.write("all.toml", "levels = ['levels/*.xsb']\n[expect]\npaths.length = 1\n[expect.level.'pack.xsb:Corner']\npaths.length = 13");
    desk.run("check all.toml").succeeded();
    desk.write(
        "pushes.toml",
        "puzzle = 'sokoban'\nfile = 'levels/pack.xsb'\nmetric = 'pushes'\n[expect]\npaths.length = 1",
    );
    desk.run("check pushes.toml").failed(1, &["level 2", "found 4"]);
}

#[test]
fn snapshots_catch_a_change_from_any_folder_until_they_are_updated() {
    let desk = Desk::new();
    desk.write("levels/pack.xsb", PACK).run("check levels --snapshots kept").failed(1, &["--update writes"]);
    desk.run("check levels --snapshots kept --update").succeeded();
    assert!(desk.read("kept/levels/pack.xsb.snapshot").contains("[level.expect]\nsize.vertices = 606\n"));
    assert!(
        desk.command("check pack.xsb --snapshots ../kept")
            .current_dir(desk.0.path().join("levels"))
            .output()
            .unwrap()
            .status
            .success()
    );
    desk.write("levels/pack.xsb", PACK.replace("#-@..#", "#@-..#"));
    desk.run("check levels --snapshots kept").failed(1, &["expected 13 (the snapshot), found 12"]);
    desk.run("check levels --snapshots kept --update --only walk,size.degrees,cuts.bridges").succeeded();
    desk.run("check levels --snapshots kept --update").succeeded();
    assert!(desk.read("kept/levels/pack.xsb.snapshot").contains("walk.mean = "));
    desk.run("check levels --snapshots kept").succeeded();
    desk.write("kept/levels/pack.xsb.snapshot", "version = 3")
        .run("check levels --snapshots kept --update")
        .failed(2, &["newer"]);
}

#[test]
fn junit_and_csv_hold_every_level_and_keep_titles_as_text() {
    let desk = Desk::new();
    desk.write("pack.xsb", PACK.replace("Short", "=1<2, &c"));
    desk.run("check pack.xsb --expect play.lost=0 --junit out.xml --csv out.csv")
        .failed(1, &["1 ok, 1 failed"]);
    let (xml, csv) = (desk.read("out.xml"), desk.read("out.csv"));
    assert!(xml.contains(r#"tests="2" failures="1" errors="0""#) && xml.contains("=1&lt;2, &amp;c"), "{xml}");
    assert!(xml.contains(r#"<failure message="play.lost: expected 0, found 497">"#), "{xml}");
    assert!(
        csv.contains(
            "\npack.xsb,1,\"'=1<2, &c\",ok,3,1,1,0,1\npack.xsb,2,Corner,failed,606,13,1,497,0.01346"
        ),
        "{csv}"
    );
    let printed = desk.run("check pack.xsb --expect play.lost=0 --csv -");
    assert_eq!((printed.code, printed.out), (1, csv));
    desk.run("check pack.xsb --csv - --json").failed(2, &["standard output"]);
    desk.run("check pack.xsb --junit -").failed(2, &["name of a file"]);
    desk.run("check pack.xsb --expect play.lost=0 --csv pack.xsb").failed(2, &["another file"]);
}

#[test]
fn all_that_the_flags_expect_of_one_key_must_hold() {
    let desk = Desk::new();
    desk.write("pack.xsb", PACK)
        .run("check pack.xsb --expect paths.length.min=2 --expect paths.length.max=12")
        .failed(1, &["at least 2, found 1", "at most 12, found 13"]);
}

#[test]
fn levels_come_in_the_order_of_their_numbers() {
    let desk = Desk::new();
    desk.write("l/10.xsb", "5#|#@$.#|5#")
        .write("l/2.xsb", "5#|#@$.#|5#")
        .write("pack.toml", "levels = ['l/*.xsb']");
    for path in ["l", "pack.toml"] {
        let said = desk.run(&format!("check {path} --expect play.lost=0")).succeeded().out;
        assert!(said.find("2.xsb").unwrap() < said.find("10.xsb").unwrap(), "{said}");
    }
}

#[test]
fn a_table_never_changes_the_verdict() {
    let desk = Desk::new();
    desk.write("big.toml", "puzzle = 'hanoi'\ndiscs = 40\n[expect]\npaths.length = 1099511627775")
        .write("pack.xsb", PACK);
    let said = desk.run("check big.toml pack.xsb --csv t.csv").succeeded();
    assert!(said.err.contains("not measured") && said.out.contains("1 ok, 2 only measured"), "{}", said.out);
    let table = desk.read("t.csv");
    assert!(
        table.contains("big.toml,1,,ok,,1099511627775,1,,\npack.xsb,1,Short,skipped,3,1,1,0,1\n"),
        "{table}"
    );
    desk.run("check pack.xsb --csv t.csv --junit t.xml").succeeded();
    assert!(desk.read("t.xml").contains(r#"failures="0""#));

    // A key that is refused leaves only its own cells empty.
    desk.write("l.edges", "s t -1\n")
        .write("l.toml", "graph = 'l.edges'\ndirected = true\nfrom = 's'\nto = 't'\n[expect]\nplay.lost = 0");
    desk.run("check l.toml --csv t.csv").succeeded();
    assert!(desk.read("t.csv").ends_with("l.toml,1,,ok,2,,,0,1\n"));
    desk.write("empty/notes.md", "").run("check empty --csv t.csv").failed(1, &["nothing to check"]);
    desk.write("broken.xsb", "5#|#@$$#|5#").run("check broken.xsb --csv t.csv").failed(2, &["broken.xsb"]);
}

#[test]
fn snapshots_follow_levels_that_are_inserted_moved_renamed_or_edited() {
    let desk = Desk::new();
    let check =
        |levels: &[(&str, usize)]| desk.write("p.xsb", corridors(levels)).run("check p.xsb --snapshots s");
    for [one, two, new] in [["One", "Two", "New"], ["", "", ""], ["Same", "Same", "Same"]] {
        desk.write("p.xsb", corridors(&[(one, 1), (two, 2)]));
        desk.run("check p.xsb --snapshots s --update").succeeded();
        check(&[(two, 2), (one, 1)]).succeeded();
        check(&[("Renamed", 1), (two, 2)]).succeeded();
        check(&[(new, 3), (one, 1), (two, 2)]).failed(1, &["FAILED  p.xsb, level 1", "2 ok, 1 failed"]);
        check(&[(one, 1), (two, 5)]).failed(1, &["expected 2 (the snapshot), found 5", "1 ok, 1 failed"]);
        check(&[(two, 2)]).failed(1, &["former level 1", "it is gone", "1 ok, 1 failed"]);
        assert!(desk.run("check p.xsb --snapshots s --update").succeeded().out.contains("is dropped"));
        check(&[(two, 2)]).succeeded();
    }
}

#[test]
fn snapshots_follow_files_and_only_our_own_are_removed() {
    let desk = Desk::new();
    let rename = |from: &str, to: &str| {
        std::fs::rename(desk.0.path().join(from), desk.0.path().join(to)).unwrap();
    };
    desk.write("l/1.xsb", corridor("", 1))
        .write("l/2.xsb", corridor("", 2))
        .write("m/1.xsb", corridor("", 4));
    desk.write("s/l/notes.snapshot", "mine")
        .write("s/l/own.xsb.snapshot", "version = 1\n[expect]\nplay.lost = 0");
    desk.run("check l m --snapshots s --update").succeeded();
    rename("l/2.xsb", "l/3.xsb");
    rename("l/1.xsb", "l/2.xsb");
    rename("m/1.xsb", "elsewhere");
    desk.run("check l --snapshots s").succeeded();
    desk.run("check l m --snapshots s").failed(1, &["m/1.xsb", "it is gone"]);
    desk.write("l/3.xsb", "no level").run("check l --snapshots s --update").failed(2, &["3.xsb"]);
    assert!(desk.has("s/l/1.xsb.snapshot"));
    desk.write("l/3.xsb", corridor("", 2)).run("check l --snapshots s --update").succeeded();
    assert!(!desk.has("s/l/1.xsb.snapshot"));
    assert!(["l/notes", "l/own.xsb", "m/1.xsb"].iter().all(|name| desk.has(&format!("s/{name}.snapshot"))));
}

#[test]
fn an_update_keeps_what_it_cannot_compute() {
    let desk = Desk::new();
    desk.write("p.xsb", PACK).run("check p.xsb --snapshots new/../s --update").succeeded();
    let before = desk.read("s/p.xsb.snapshot");
    desk.write("p.xsb", PACK.replace("#-@..#", "#-@.-#"));
    desk.run("check p.xsb --snapshots s --update").failed(2, &["level 2"]);
    assert_eq!(desk.read("s/p.xsb.snapshot"), before);
}

#[test]
fn a_pack_gives_its_levels_the_keys_of_their_family() {
    let desk = Desk::new();
    desk.write("l/a.xsb", PACK).write("l/b.toml", hanoi("paths.length = 7"));
    desk.write(
        "l/c.toml",
        "puzzle = 'sokoban'\nmetric = 'moves'\nboard = '6#/#@-$.#/6#'\n[expect]\npaths.length = 2",
    );
    desk.write("pushes.toml", "levels = ['l']\nmetric = 'pushes'\n[expect]\npaths.length = 1");
    desk.run("check pushes.toml").failed(1, &["found 4", "in 4 pushes: luurD", "3 ok, 1 failed"]);

    // Each way of counting has a snapshot of its own.
    desk.write("pushes.toml", "levels = ['l/a.xsb']\nmetric = 'pushes'");
    for options in ["--update", ""] {
        for path in ["pushes.toml", "l/a.xsb"] {
            desk.run(&format!("check {path} --snapshots s {options}")).succeeded();
        }
    }
    desk.write("t/1.txt", "AB.\n...\n")
        .write("t/pack.toml", "levels = ['*.txt']\npuzzle = 'blocks'\ntarget = 'A'\nexit = 'a2'");
    desk.run("check t --expect paths.length=1").succeeded();
    for (line, phrase) in [
        ("metrik = 'pushes'", "did you mean `metric`"),
        ("metric = 'shoves'", "shoves"),
        ("discs = 3", "`discs` cannot apply"),
    ] {
        desk.write("bad.toml", format!("levels = ['l/a.xsb']\n{line}\n[expect]\nplay.lost = 0"));
        desk.run("check bad.toml").failed(2, &[phrase]);
    }
}

#[test]
fn pushes_are_called_pushes_and_directions_are_not_listed() {
    let desk = Desk::new();
    let level = "sokoban:board=6#/#4-#/#-$$-#/#-@..#/6#,metric=pushes";
    assert!(desk.run(&format!("solve {level}")).succeeded().out.contains("Solved in 4 pushes"));
    let said = desk.run(&format!("analyze {level} --only paths,play,walk")).succeeded().out;
    assert!(said.contains("4 pushes; can be lost in 1 push.") && !said.contains("move"), "{said}");
    for source in [level, "maze:board=S../#.E"] {
        let lists_them =
            |only| desk.run(&format!("analyze {source} --only {only}")).out.contains("that suffice");
        assert!(!lists_them("play") && lists_them("play.needed_labels"));
    }
    desk.run(&format!("analyze {level} --only play --json")).says("play.needed_labels.count = 5");
}

#[test]
fn a_pack_is_ranked_in_text_json_and_the_table() {
    let desk = Desk::new();
    let levels = corridors(&[("Two", 2), ("One", 1), ("Twin", 1)]) + "; Stuck\n5#|#$@.#|5#\n";
    desk.write("p.xsb", levels);
    let said = desk.run("check p.xsb --rank --csv t.csv").succeeded().out;
    let places = ["One", "Twin", "Two", "unsolvable"].map(|word| said.find(word).unwrap());
    assert!(places.is_sorted(), "{said}");
    // After the first push, a step back has the weight 1 against 26, and from there the only move returns.
    let table = desk.read("t.csv");
    let ends: Vec<_> = table.lines().map(|row| row.splitn(10, ',').last().unwrap()).collect();
    assert_eq!(ends, ["difficulty,rank", "2.07692,3", "1,1", "1,1", ","]);
    let json = desk.run("check p.xsb --rank --json").succeeded().out;
    assert!(
        json.contains(r#""difficulty":2.07692,"rank":3"#) && json.contains(r#""difficulty":null"#),
        "{json}"
    );
    desk.run("check p.xsb --expect walk.difficulty.max=2").failed(1, &["found 2.07692", "2 ok, 2 failed"]);
}

#[test]
fn whether_a_level_can_be_solved_is_asked_without_the_shortest_solution() {
    let desk = Desk::new();
    desk.write("room.xsb", "10#|#8-#|#-$-$-$--#|#--$-$-@-#|#8-#|#-.....--#|10#");
    desk.run("check room.xsb --budget 3000000 --expect paths.reachable=true").succeeded();
    desk.run("check room.xsb --budget 3000000 --expect paths.length.min=1").failed(1, &["undecided"]);
    desk.run("check room.xsb --expect paths.reachable=false").failed(1, &["found true", "a solution, in"]);
    desk.write("torch.toml", "puzzle = 'river'\ncast = ['A', 'B', 'C', 'D']\ntimes = [1, 2, 5, 10]");
    desk.run("check torch.toml --expect paths.cost=5").failed(1, &["found 17"]);
}

#[test]
fn expectations_hold_with_moves_forbidden() {
    let desk = Desk::new();
    let level = |name: &str, rows: &str| {
        desk.write(&format!("{name}.csv"), format!("from,to,label\n{rows}"));
        desk.write(
            &format!("l/{name}.toml"),
            format!("graph = '../{name}.csv'\ndirected = true\nfrom = 's'\nto = 't'"),
        );
    };
    level("locked", "s,k,take key\nk,t,open\n");
    level("open", "s,t,walk\n");
    let pack = |expect: &str| desk.write("p.toml", format!("levels = ['l']\n{expect}")).run("check p.toml");
    let needs_key =
        "[expect]\npaths.reachable = true\n[expect.without_move.'take *']\npaths.reachable = false\n";
    pack(needs_key)
        .failed(1, &[r#"without_move."take *".paths.reachable: expected false"#, "walk", "1 ok, 1 failed"]);
    pack(&format!("{needs_key}[expect.level.'open.toml'.without_move.'take *']\npaths.reachable = true"))
        .succeeded();
    pack("[expect.without_move.'take kee']\npaths.reachable = true")
        .failed(2, &["matches no move", "`take key`"]);
    pack("[expect]\nwithout_move = 'take key'").failed(2, &["a table for each pattern"]);
    pack("[expect.without_move.'take key'.without_move.walk]\npaths.reachable = false").succeeded();
    desk.run("check l --without-move walk --expect paths.reachable=true").failed(1, &["1 ok, 1 failed"]);
    desk.run("check l --without-move fly --expect paths.reachable=true").failed(2, &["`fly`"]);

    desk.write("h.toml", hanoi("paths.length = 7\nwithout_move.'disc 3 *'.paths.reachable = false"));
    desk.run("check h.toml --snapshots s --update").succeeded();
    desk.run("check h.toml --snapshots s --without-move 'disc 1 to peg 1' --update")
        .failed(1, &["paths.length"]);
    desk.run("check h.toml --snapshots s").succeeded();
}

#[test]
fn an_intended_solution_must_be_legal_win_and_have_no_short_cut() {
    let desk = Desk::new();
    let check = |board: &str, expect: &str| {
        desk.write("l.toml", format!("puzzle = 'maze'\nboard = '{board}'\n[expect]\n{expect}"))
            .run("check l.toml")
    };
    let intended = "solution = 'down, right, right, up'";
    check("S#E/...", intended).succeeded();
    check("S#E/...", "solution = ['down', 'right', 'right', 'up']").succeeded();
    check("S#E/..#", intended)
        .failed(1, &["solution: expected a best solution, found that move 3 is not legal"]);
    check("S#./..E", intended).failed(1, &["does not win"]);
    check("S.E/...", intended).failed(1, &["found a better one", "2 fewer", "right, right"]);
    check("S.E/...", "solution = { moves = 'down, right, right, up', best = false }").succeeded();
    check("S.E/...", "solution = { move = 'down' }").failed(2, &["did you mean `moves`"]);
    check("S.E/...", "solution = true").failed(2, &["list of their names"]);
    check("S.E/...", "without_move.up.solution = 'down, right, right, up'")
        .failed(1, &["move 4 is not legal"]);

    desk.write("p.xsb", PACK).write(
        "p.toml",
        "levels = ['p.xsb']\nmetric = 'pushes'\n[expect.level]\nShort.solution = 'R'\nCorner.solution = 'luurDRurDllldR'",
    );
    desk.run("check p.toml").succeeded();
    desk.write("p.toml", desk.read("p.toml").replace("pushes", "moves"));
    desk.run("check p.toml --budget 1").failed(1, &["found undecided", "best = false"]);
}
