//! Sliding blocks and Sokoban.

use serde_json::Value;

use crate::Desk;

const CORNER: &str = "######\n#    #\n# $$ #\n# @..#\n######\n";

#[test]
fn klotski_has_its_published_figures_in_each_metric() {
    let desk = Desk::new();
    let klotski =
        |metric: &str| desk.run(&format!("analyze blocks:metric={metric} --only size,paths --json"));
    klotski("piece")
        .says(r#"size.vertices = 25955; size.edges = 47151; paths.length = 81; paths.count = "256""#);
    klotski("slide").says("size.vertices = 25955; paths.length = 90");
    klotski("step").says(r#"size.edges = 41948; paths.length = 116; paths.count = "4112640000""#);
}

/// Plays moves such as `G down 2 left` a cell at a time, and returns the board.
fn slide(board: &str, moves: &Value) -> String {
    let mut rows: Vec<Vec<char>> = board.split('/').map(|row| row.chars().collect()).collect();
    for played in moves.as_array().unwrap() {
        let words: Vec<_> = played.as_str().unwrap().split(' ').collect();
        let letter = words[0].chars().next().unwrap();
        for (index, word) in words.iter().enumerate().skip(1) {
            let Some(&(_, down, right)) = [("up", -1, 0), ("down", 1, 0), ("left", 0, -1), ("right", 0, 1)]
                .iter()
                .find(|step| step.0 == *word)
            else {
                continue;
            };
            for _ in 0..words.get(index + 1).and_then(|count| count.parse().ok()).unwrap_or(1) {
                let cells: Vec<_> = (0..rows.len())
                    .flat_map(|y| (0..rows[0].len()).map(move |x| (y, x)))
                    .filter(|&(y, x)| rows[y][x] == letter)
                    .collect();
                cells.iter().for_each(|&(y, x)| rows[y][x] = '.');
                for (y, x) in cells {
                    let cell = &mut rows[y.wrapping_add_signed(down)][x.wrapping_add_signed(right)];
                    assert_eq!(std::mem::replace(cell, letter), '.', "{played}");
                }
            }
        }
    }
    rows.iter().map(String::from_iter).collect::<Vec<_>>().join("/")
}

#[test]
fn solutions_keep_the_letters_of_like_blocks() {
    let desk = Desk::new();
    for (flags, board) in [
        ("", "BAAC/BAAC/DFFE/DGHE/I..J"),
        ("--from EAAC/EAAC/DFFB/DJHB/I..G --simple", "EAAC/EAAC/DFFB/DJHB/I..G"),
    ] {
        let solved = desk.run(&format!("solve blocks {flags} --json")).succeeded().out;
        let solution: Value = solved.parse().unwrap();
        let end = slide(board, &solution["moves"]);
        assert_eq!((&end[16..18], &end[21..23], &solution["states"][81]), ("AA", "AA", &Value::from(&*end)));
        desk.pipe(&solved, "verify -").succeeded();
        desk.pipe(&solved.replace("\"G ", "\"H "), "verify -").failed(1, &["does not lead"]);

        let analysed = desk.run(&format!("analyze blocks {flags} --only paths --json")).succeeded().out;
        assert_eq!(&slide(board, &analysed.parse::<Value>().unwrap()["paths"]["moves"])[21..23], "AA");
        desk.pipe(&analysed, "verify -").succeeded();
    }
}

#[test]
fn cars_keep_to_their_lanes() {
    let desk = Desk::new();
    desk.run("analyze rush:board=ooooooooooooAAoooooooooooooooooooooo --only size,paths --json")
        .says(r#"size.vertices = 5; size.edges = 10; paths.moves = ["A right 4"]"#);
    desk.run("solve rush:board=..B./AAB./..../...x,metric=step --json").says(r#"length = "4""#);
    desk.run("solve rush:board=AAB./..B./..x./.... --json").says("solvable = false");
    desk.run("analyze blocks:board=A./B.,horizontal=A,vertical=B --only size --json")
        .says("size.vertices = 3");
    desk.run("analyze blocks:board=A./B. --only size --json").says("size.vertices = 6");
}

#[test]
fn faulty_boards_are_refused_with_the_cause() {
    for (recipe, phrase) in [
        ("blocks:board=A.A", "not joined"),
        ("blocks:board=AA/.", "row 2 has 1"),
        ("blocks:board=A?", "column 2"),
        ("blocks:board=AA.,target=B,exit=a1", "no block B"),
        ("blocks:board=AA.,target=A,exit=c1", "cannot lie"),
        ("blocks:board=AA.,target=A", "needs one `exit`"),
        ("rush:board=AAooo", "5 characters"),
        ("rush:board=AoAo", "in a row"),
        ("rush:board=AABo", "B is no straight car"),
        ("sokoban:board=5#/#@$.-/5#", "do not enclose"),
        ("sokoban:board=6#/#@$$.#/6#", "2 boxes and 1 goal"),
        ("sokoban:board=5#/#-$.#/5#", "no player"),
        ("sokoban:board=6#/#@$.x#/6#", "row 2, column 5"),
        ("sokoban:board=5#/#@$.#/5#,level=2", "from 1 to 1"),
    ] {
        Desk::new().run(&format!("analyze {recipe}")).failed(2, &[phrase]);
    }
}

#[test]
fn the_report_on_sokoban_keeps_the_dead_positions_that_solving_prunes() {
    let desk = Desk::new();
    desk.write("corner.xsb", CORNER);
    desk.run("analyze corner.xsb --only size,paths,play.lost,play.first_loss --json")
        .says("size.vertices = 606; paths.length = 13; play.lost = 497; play.first_loss.length = 1");
    for metric in ["moves", "pushes"] {
        let source = format!("sokoban:file=corner.xsb,metric={metric}");
        let whole: Value = desk.run(&format!("analyze {source} --only paths --json")).out.parse().unwrap();
        let claims =
            format!("length = \"{}\"; count = {}", whole["paths"]["length"], whole["paths"]["count"]);
        desk.run(&format!("solve {source} --count --json")).says(&claims);
    }
}

#[test]
fn a_solution_by_pushes_is_lurd_from_where_the_player_stands() {
    let desk = Desk::new();
    let solved =
        desk.run("solve sokoban:board=7#/#5-#/#-$$--#/#-@-..#/7#,metric=pushes --json").succeeded().out;
    let (mut player, mut boxes, mut pushes) = ((3, 2), vec![(2, 2), (2, 3)], 0);
    for letter in solved.parse::<Value>().unwrap()["notation"].as_str().unwrap().chars() {
        let (down, right) =
            [(0, -1), (-1, 0), (0, 1), (1, 0)]["lurd".find(letter.to_ascii_lowercase()).unwrap()];
        player = (player.0 + down, player.1 + right);
        assert!((1..4).contains(&player.0) && (1..6).contains(&player.1));
        assert_eq!(boxes.contains(&player), letter.is_uppercase());
        boxes
            .iter_mut()
            .filter(|spot| **spot == player)
            .for_each(|spot| *spot = (spot.0 + down, spot.1 + right));
        pushes += usize::from(letter.is_uppercase());
    }
    boxes.sort_unstable();
    assert_eq!((boxes, pushes), (vec![(3, 4), (3, 5)], 6));
    desk.pipe(&solved, "verify -").succeeded();
}

#[test]
fn a_file_of_levels_is_analysed_whole_and_solved_by_number_or_title() {
    let desk = Desk::new();
    desk.write(
        "pack.sok",
        format!(
            "\u{feff}; Short\r\n5#|#@$.#|5#\r\n\r\n{}Title: Corner\r\n",
            CORNER.replace(' ', "_").replace('\n', "\r\n")
        ),
    );
    let reports = desk.run("analyze pack.sok --only paths --json").succeeded().out;
    assert_eq!(
        reports
            .lines()
            .map(|line| line.parse::<Value>().unwrap()["paths"]["length"].clone())
            .collect::<Vec<_>>(),
        [1, 13]
    );
    desk.pipe(reports.lines().last().unwrap(), "verify -").succeeded();
    desk.run("solve pack.sok").failed(2, &["2 levels", "--level 1"]);
    desk.run("solve sokoban:file=pack.sok --json").says(r#"notation = "R""#);
    desk.run("solve sokoban:file=pack.sok,level=corner --json").says(r#"length = "13""#);
    desk.write("pack.toml", "puzzle = 'sokoban'\nfile = 'pack.sok'");
    for source in ["pack.sok", "pack.toml", "sokoban:file=pack.sok", "sokoban:file=pack.sok,level=1"] {
        let run = desk.run(&format!("solve {source} --level corner --json")).says(r#"length = "13""#);
        desk.pipe(&run.out, "verify - --strict").succeeded();
    }
    desk.run("solve pack.sok --level 3").failed(2, &["from 1 to 2"]);
    desk.pipe(CORNER, "solve - --json").says(r#"length = "13""#);
}

#[test]
fn the_examples_of_rush_hour_can_be_solved() {
    let desk = Desk::new();
    let listed = desk.run("list rush").succeeded().out;
    let examples: Vec<_> = listed.lines().filter_map(|line| line.strip_prefix("  alcuin analyze ")).collect();
    assert_eq!(examples.len(), 2);
    for example in examples {
        desk.run(&format!("solve {example} --json")).says("solvable = true");
    }
}
