//! `--rules`, with programs in the shell's language, since no other need be installed.

use std::time::{Duration, Instant};

use crate::Desk;

/// Counts from 0 by one or two, to the number in the level or to 5. `$1` is run for each state, which is `$n`.
const COUNTER: &str = r#"
echo $$ >> started
while read -r line; do
  case $line in
    *start*) top=${line##*text\":\"}; top=${top%%[!0-9]*}; echo '{"state": 0}' ;;
    *) list=${line#*[}; reply=; IFS=,
       for n in ${list%]*}; do
         moves="[\"one\", $((n + 1))], [\"two\", $((n + 2)).0]"; goal=false; more=
         if [ "$n" -ge "${top:-5}" ]; then moves=; fi
         if [ "$n" = "${top:-5}" ]; then goal=true; fi
         eval "$1"
         reply="$reply${reply:+,}{\"goal\": $goal, \"moves\": [$moves] $more}"
       done
       printf '[%s]\n' "$reply" ;;
  esac
done
"#;

fn desk_with(each_state: &str) -> Desk {
    let desk = Desk::new();
    desk.write("count.sh", format!("set -- '{each_state}'\n{COUNTER}"));
    desk
}

const RULES: &str = "--rules '/bin/sh count.sh'";

#[test]
fn every_command_can_set_the_time_for_a_reply() {
    let desk = desk_with("");
    desk.write("report.json", desk.run(&format!("solve {RULES} --json")).succeeded().out);
    desk.write("count.sh", "while read -r line; do :; done");
    for command in ["moves", "hardest", "draw -o x.svg", "export -o x.csv", "verify report.json"] {
        let run = desk.run(&format!("{command} {RULES} --time-limit 0.05"));
        assert!(run.code > 1 && run.err.contains("no reply in 0.05 s"), "{command}: {}", run.err);
    }
    for command in ["moves", "hardest", "draw -o x.svg", "export -o x.csv"] {
        desk.run(&format!("{command} river --time-limit 1")).failed(2, &["--rules"]);
    }
}

#[test]
fn every_command_takes_a_programs_rules() {
    let desk = desk_with(r#"more=", \"name\": \"at $n\", \"picture\": \"<$n>\"""#);
    let report = desk
        .run(&format!("analyze {RULES} --json"))
        .says(r#"size.vertices = 7; paths.count = "3"; play.lost = 1; paths.states.3 = "at 5""#);
    desk.pipe(&report.out, &format!("verify - {RULES}")).succeeded();
    let solution = desk.run(&format!("solve {RULES} --from 'at 1' --json")).says(r#"moves = ["two", "two"]"#);
    desk.pipe(&solution.out, &format!("verify - {RULES}")).succeeded();
    assert!(desk.run(&format!("solve {RULES} --boards")).succeeded().out.contains("<5>"));
    desk.run(&format!("tour {RULES} --json")).says("exists = false");
    desk.run(&format!("draw {RULES} --boards -o count.svg")).succeeded();
    assert!([">&lt;<", ">6<", ">&gt;<"].iter().all(|cell| desk.read("count.svg").contains(cell)));
    assert!(desk.run(&format!("export {RULES} -o - --as csv")).succeeded().out.contains("at 4,at 6,two"));
}

#[test]
fn no_file_starts_a_program() {
    let desk = desk_with(":");
    let report = desk.run(&format!("analyze {RULES} --json")).succeeded().out;
    desk.write("started", "").pipe(&report, "verify -").failed(2, &["--rules"]);
    assert_eq!(desk.read("started"), "");
}

#[test]
fn a_pack_needs_no_more_processes_than_threads() {
    let desk = desk_with(":");
    (1..=20).for_each(|top| _ = desk.write(&format!("levels/{top}.txt"), top.to_string()));
    desk.write(
        "pack.toml",
        "levels = ['levels']\n[expect]\npaths.length = { max = 9 }\nplay.winning = { min = 2 }",
    );
    desk.run(&format!("check . {RULES} --threads 2")).failed(1, &["19.txt", "found 10", "18 ok, 2 failed"]);
    assert!(desk.read("started").lines().count() <= 2);
}

#[test]
fn a_failure_comes_with_the_programs_words_and_the_state() {
    for (each_state, code, phrases) in [
        (
            "if [ $n = 4 ]; then echo four is unlucky >&2; exit 7; fi",
            2,
            &["four is unlucky", "moves from 4", "7"][..],
        ),
        ("if [ $n = 4 ]; then echo debugging; fi", 2, &["malformed", "debugging", "moves from 4"]),
        ("if [ $n = 2 ]; then moves=3; fi", 2, &["a name and a state", "moves from 2"]),
        (r#"more=", \"name\": \"same\"""#, 2, &["`same` to two states"]),
        ("top=99999", 3, &["endless", "the last was 50", "--max-states"]),
    ] {
        desk_with(each_state)
            .run(&format!("analyze {RULES} --max-states 50 --threads 1"))
            .failed(code, phrases);
    }
    Desk::new().run("solve --rules no-such-program").failed(2, &["no-such-program", "not found"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn slow_a_hung_program_is_ended_with_its_children_even_if_we_are_killed() {
    let desk = desk_with("if [ $n = 3 ]; then /bin/sleep 600 & echo $! >> hung; wait; fi");
    let soon = |holds: &dyn Fn() -> bool| {
        let began = Instant::now();
        while !holds() {
            assert!(began.elapsed() < Duration::from_secs(30));
            std::thread::sleep(Duration::from_millis(10));
        }
    };
    let is_gone = |process: &str| {
        std::fs::read_to_string(format!("/proc/{process}/stat")).map_or(true, |stat| stat.contains(") Z"))
    };
    let all_gone = || (desk.read("hung") + &desk.read("started")).lines().all(is_gone);
    desk.run(&format!("analyze {RULES} --time-limit 2")).failed(3, &["no reply in 2 s", "moves from 3"]);
    soon(&all_gone);

    let mut alcuin = desk.write("hung", "").command(&format!("analyze {RULES}")).spawn().unwrap();
    soon(&|| !desk.read("hung").is_empty());
    alcuin.kill().and_then(|()| alcuin.wait()).unwrap();
    soon(&all_gone);
}

#[test]
fn a_stored_census_notices_a_change_to_the_program() {
    let (desk, line) = (desk_with(""), "census --rules '/bin/sh count.sh' --store s --solutions --json");
    desk.run(line).says(r#"layers = [1,2,2,2]; solutions = "3""#);
    desk.run(line).says("resumed_from = 3");
    desk.write("count.sh", desk.read("count.sh") + "# Far from the start, something is different.\n");
    desk.run(line).failed(2, &["holds another census"]);
}
