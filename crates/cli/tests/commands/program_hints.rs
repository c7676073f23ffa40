//! What a program may add to its rules: costs, estimates, keys and lists of levels.

use crate::{Desk, Run};

/// The states are numbers from 0, and the item for each is a line of the file `items`.
const TABLE: &str = r#"
n=0; while read -r item; do eval "item$n=\$item"; n=$((n + 1)); done < items
while read -r line; do
  case $line in
    *start*) echo "{\"state\": 0 $1}" ;;
    *) list=${line#*[}; reply=; IFS=,
       for n in ${list%]*}; do eval "reply=\$reply\${reply:+,}\$item$n"; done
       printf '[%s]\n' "$reply" ;;
  esac
done
"#;

const RULES: &str = "--rules '/bin/sh rules.sh'";

/// Each state is its moves and any more keys. A state whose moves are `goal` is one.
fn desk_with(states: &[(&str, &str)]) -> Desk {
    let item = |&(moves, more): &(&str, &str)| {
        let comma = if more.is_empty() { "" } else { "," };
        format!(
            "{{\"goal\": {}, \"moves\": [{}]{comma} {more}}}\n",
            moves == "goal",
            moves.replace("goal", "")
        )
    };
    let desk = Desk::new();
    desk.write("rules.sh", TABLE).write("items", states.iter().map(item).collect::<String>());
    desk
}

/// Runs a job, and has its answer verified.
#[track_caller]
fn verified(desk: &Desk, job: &str, claims: &str) -> Run {
    let run = desk.run(&format!("{job} {RULES} --json")).says(claims);
    desk.pipe(&run.out, &format!("verify - {RULES}")).succeeded();
    run
}

#[track_caller]
fn warned_once(run: &Run, phrase: &str) {
    assert!(run.err.matches("warning:").count() == 1 && run.err.contains(phrase), "{}", run.err);
}

#[test]
fn costs_count_even_if_only_later_moves_have_them() {
    let desk = desk_with(&[
        (r#"["on", 1]"#, ""),
        (r#"["on", 2]"#, ""),
        (r#"["lift", 4, 10], ["step", 3, 0.1]"#, ""),
        (r#"["step", 4, 0.2]"#, ""),
        ("goal", ""),
    ]);
    verified(&desk, "solve", r#"cost = 2.3; length = "4"; optimal = true"#);
    verified(&desk, "solve --count", r#"cost = 2.3; count = "1""#);
    verified(&desk, "solve --method bfs", "cost = 12; optimal = false");
    verified(&desk, "analyze --only paths", "paths.cost = 2.3");
    verified(&desk, "solve --ignore-costs", r#"length = "3""#);
    verified(&desk, "solve --without-move step", "cost = 12");
    desk.write("level", "");
    for expected in ["paths.cost = 2.3", "paths.length = 4"] {
        desk.run(&format!("check level {RULES} --expect '{expected}'")).succeeded();
    }
    desk.run(&format!("check level {RULES} --expect 'paths.cost = 4'")).failed(1, &["found 2.3"]);
}

#[test]
fn a_bad_cost_is_a_fault_of_the_reply() {
    for (cost, phrase) in [("-1", "`go` has -1"), (r#""2""#, "from 0 to 10^10"), ("NaN", "JSON has no NaN")] {
        let desk = desk_with(&[(&format!(r#"["go", 1, {cost}]"#), ""), ("goal", "")]);
        desk.run(&format!("solve {RULES}")).failed(2, &["reply is at fault", phrase, "moves from 0"]);
    }
}

#[test]
fn a_reversible_move_costs_the_same_both_ways() {
    let line = r#"analyze --only paths --json --rules '/bin/sh rules.sh ,\"reversible\":true'"#;
    desk_with(&[(r#"["up", 1, 2]"#, ""), (r#"["down", 0, 2]"#, "")]).run(line).succeeded();
    let desk = desk_with(&[(r#"["up", 1, 2]"#, ""), (r#"["down", 0]"#, "")]);
    desk.run(line).failed(2, &["from 0 to 1 costs 2", "no inverse of that cost"]);
}

/// States 1 and 2 are alike, but list their moves in other orders. The search meets 1 first, and 2 more cheaply.
const MIRRORED: [(&str, &str); 5] = [
    (r#"["dear", 1, 5], ["cheap", 2, 1], ["also", 2, 1]"#, r#""key": "start""#),
    (r#"["left", 3], ["right", 0]"#, r#""key": [1, 2]"#),
    (r#"["left", 0], ["right", 4]"#, r#""key": [1.0, 2]"#),
    ("goal", r#""key": "end""#),
    ("goal", r#""key": "end""#),
];

#[test]
fn a_solution_by_keys_is_of_real_moves_and_states() {
    let desk = desk_with(&MIRRORED);
    for job in ["solve", "solve --method ida", "solve --count"] {
        let run = verified(&desk, job, r#"moves = ["cheap", "right"]; states = ["0", "2", "4"]; cost = 2"#);
        assert_eq!(run.err, "");
    }
    verified(&desk, "solve --count", r#"count = "2""#);
    verified(&desk, "solve --to 3", r#"moves = ["dear", "left"]"#);
    verified(&desk, "solve --without-move left", r#"moves = ["cheap", "right"]"#);
    verified(&desk, "analyze --only size", "size.vertices = 5");
}

/// Each state has two moves, to states that nothing else leads to, and the goals are 40 moves away.
const TREE: &str = r#"
while read -r line; do
  case $line in
    *start*) echo '{"state": "s"}' ;;
    *) list=${line#*[}; reply=; IFS=,
       for quoted in ${list%]*}; do
         s=${quoted#?}; s=${s%?}; goal=false; if [ ${#s} = 41 ]; then goal=true; fi
         case $1 in key) hint=${#s} ;; *) hint=$((${2:-1} * (41 - ${#s}))) ;; esac
         reply="$reply${reply:+,}{\"goal\": $goal, \"moves\": [[\"a\", \"${s}a\"], [\"b\", \"${s}b\"]], \"$1\": $hint, \"name\": \"at $s\"}"
       done
       printf '[%s]\n' "$reply" ;;
  esac
done
"#;

#[test]
fn either_hint_solves_what_no_plain_search_can() {
    let desk = Desk::new();
    desk.write("tree.sh", TREE).write("level", "");
    for hint in ["key", "estimate"] {
        let rules = format!("--rules '/bin/sh tree.sh {hint}' --max-states 250");
        let run = desk.run(&format!("solve {rules} --json")).says(r#"length = "40"; optimal = true"#);
        desk.pipe(&run.out, &format!("verify - {rules}")).succeeded();
        desk.run(&format!("check level {rules} --expect 'paths.length = 40'")).succeeded();
    }
    desk.run("solve --rules '/bin/sh tree.sh neither' --max-states 250").failed(3, &["endless"]);
}

#[test]
fn a_solution_by_a_wrong_estimate_is_kept_but_not_called_the_best() {
    let desk = Desk::new();
    let line = "solve --rules '/bin/sh tree.sh estimate 2' --max-states 250";
    desk.write("tree.sh", TREE).run(line).failed(3, &["too high", "40 moves", "not proved", "--max-states"]);
    desk.run(&format!("{line} --any --json")).says(r#"length = "40"; optimal = false"#);
}

#[test]
fn a_wrong_key_is_reported_and_done_without() {
    let start = (r#"["a", 1], ["b", 2]"#, r#""key": 0"#);
    let alike = r#""key": 1"#;
    let desk = desk_with(&[start, ("", alike), ("goal", alike)]);
    warned_once(
        &verified(&desk, "solve", r#"moves = ["b"]"#),
        "1 and 2 have the same, and only one is a goal",
    );

    let desk = desk_with(&[start, ("", alike), (r#"["c", 3]"#, alike), ("goal", "")]);
    warned_once(&verified(&desk, "solve", r#"moves = ["b", "c"]"#), "hid a solution of cost 2");

    let start = (r#"["a", 1, 5], ["b", 2]"#, r#""key": 0"#);
    let desk = desk_with(&[start, (r#"["c", 3]"#, alike), ("", alike), ("goal", "")]);
    warned_once(&verified(&desk, "solve", "cost = 6"), "only the first has a move like `c`");
}

#[test]
fn an_estimate_that_is_too_high_is_reported_and_done_without() {
    for (estimates, phrase) in [
        ([9, 0, 0, 0, 0], "it is 9 for 0, from which a goal is reached at a cost of 2"),
        ([1, 7, 0, 0, 0], "it is 7 for 1, from which a goal is reached at a cost of 1"),
        ([1, 0, 0, 0, 1], "4, which is a goal"),
    ] {
        let more = estimates.map(|estimate| format!(r#""estimate": {estimate}"#));
        let moves = [r#"["near", 1], ["far", 2]"#, r#"["on", 4]"#, r#"["on", 3]"#, r#"["on", 4]"#, "goal"];
        let desk = desk_with(&moves.into_iter().zip(more.iter().map(String::as_str)).collect::<Vec<_>>());
        warned_once(&verified(&desk, "solve", r#"length = "2"; optimal = true"#), phrase);
    }
}

#[test]
fn rounding_does_not_make_an_estimate_too_high() {
    let moves = [1, 2, 3].map(|next| format!(r#"["on", {next}, 0.3333333333333333]"#));
    let desk = desk_with(&[(&moves[0], r#""estimate": 1"#), (&moves[1], ""), (&moves[2], ""), ("goal", "")]);
    assert_eq!(verified(&desk, "solve", "optimal = true").err, "");
}

#[test]
fn every_command_warns_once_of_an_unknown_key() {
    let desk = desk_with(&[(r#"["go", 1]"#, r#""estimte": 1"#), ("goal", r#""estimte": 0"#)]);
    desk.write("one", "").write("two", "");
    for job in [
        "analyze one two",
        "solve",
        "census",
        "moves",
        "tour",
        "export -o - --as dot",
        "draw -o p.svg",
        "check one two --expect 'paths.length = 1'",
    ] {
        let run = desk.run(&format!("{job} {RULES}")).succeeded();
        warned_once(&run, "`estimte`, which is ignored; did you mean `estimate`?");
    }
    let run = desk.run(r#"solve --rules '/bin/sh rules.sh ,\"titel\":1'"#).succeeded();
    assert!(run.err.contains("did you mean `title`?"), "{}", run.err);
    let desk = desk_with(&[("goal", r#""estimate": "soon""#)]);
    warned_once(&desk.run(&format!("solve {RULES}")).succeeded(), "not a number");
}

/// A level is a number to count down from. Other texts have the replies below.
const PACKS: &str = r#"
while read -r line; do
  text=${line##*text\":\"}; text=${text%%\"*}
  case $line in
    *expand*) n=${line#*[}; n=${n%]*}
       if [ $n = 0 ]; then echo '[{"goal": true, "moves": []}]'; else echo "[{\"goal\": false, \"moves\": [[\"down\", $((n - 1))]]}]"; fi ;;
    *) case $text in
         good) echo '{"levels": [{"title": "Short", "text": "1"}, {"title": "Long", "text": "3"}, {"text": "2"}]}' ;;
         mixed) echo '{"levels": [{"text": "bad"}, {"text": "good"}, {"text": "crash"}, {"text": "2"}]}' ;;
         empty) echo '{"levels": []}' ;;
         textless) echo '{"levels": [{"txt": "1"}]}' ;;
         bad) echo '{"error": "it has no exit"}' ;;
         crash) exit 1 ;;
         *) echo "{\"state\": $text}" ;;
       esac ;;
  esac
done
"#;

fn desk_with_packs() -> Desk {
    let desk = Desk::new();
    desk.write("rules.sh", PACKS);
    for name in ["good", "mixed", "empty", "textless", "bad", "crash"] {
        desk.write(name, name);
    }
    desk
}

#[test]
fn a_file_may_hold_many_levels() {
    let desk = desk_with_packs();
    let reports = desk.run(&format!("analyze good {RULES} --only paths --json")).succeeded().out;
    assert_eq!(reports.lines().count(), 3);
    desk.pipe(&reports, &format!("verify - {RULES}")).succeeded();
    verified(&desk, "solve good --level long", r#"length = "3"; source.level = "long""#);
    verified(&desk, "solve good --level 3", r#"length = "2""#);
    desk.run(&format!("solve good {RULES}")).failed(2, &["3 levels", "--level 1"]);
    desk.run(&format!("solve good {RULES} --level Lung")).failed(2, &["did you mean `Long`?"]);
    desk.run(&format!("solve good {RULES} --level 4")).failed(2, &["3 levels"]);
    let check = format!("check good {RULES} --expect 'paths.length = {{ max = 2 }}'");
    desk.run(&check).failed(1, &["Long", "found 3", "2 ok, 1 failed"]);
}

#[test]
fn an_error_says_what_is_at_fault() {
    let desk = desk_with_packs();
    for (source, phrases) in [
        ("bad", &["the level is at fault", "it has no exit"][..]),
        ("empty", &["the level is at fault", "empty"]),
        ("textless", &["reply is at fault", "item 1 of `levels`", "did you mean `text`?"]),
        ("crash", &["the program is at fault", "{\"error\""]),
        ("mixed --level 1", &["level 1: the level is at fault"]),
        ("mixed --level 2", &["level 2", "reply is at fault", "nested"]),
    ] {
        desk.run(&format!("solve {source} {RULES}")).failed(2, phrases);
    }
    desk.run(&format!("check mixed {RULES} --expect 'paths.length = 2'")).failed(2, &["1 ok"]);
}
