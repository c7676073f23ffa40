//! `alcuin check`.

use crate::Desk;

const PACK: &str = "; Short\n5#|#@$.#|5#\n\n; Corner\n6#|#4-#|#-$$-#|#-@..#|6#\n";

fn hanoi(expect: &str) -> String {
    format!("puzzle = 'hanoi'\n[expect]\n{expect}\n")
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
        (hanoi("paths.lenght = 7"), 2, "did you mean `length`"),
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
    assert!(
        desk.read("kept/levels/pack.xsb.2.snapshot")
            .contains("version = 1\n\n[expect]\nsize.vertices = 606\n")
    );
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
    assert!(desk.read("kept/levels/pack.xsb.2.snapshot").contains("walk.mean = "));
    desk.run("check levels --snapshots kept").succeeded();
    desk.write("kept/levels/pack.xsb.1.snapshot", "version = 2")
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
    desk.run("check pack.xsb --expect play.lost=0 --csv pack.xsb").failed(2, &["another file"]);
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
