//! The released commands, flags, families and keys, which users' scripts spell out. A release adds words here, and never
//! changes or removes one.

use crate::Desk;

/// A flag that takes a value ends in `=`.
const COMMANDS: [(&str, &str); 16] = [
    ("list", ""),
    (
        "analyze",
        "--only= --count --witnesses --limit= --trials= --seed= --proof= --budget= --time-limit= --json
         --where= --count-by= --csv=",
    ),
    (
        "solve",
        "--method= --any --count --all --trace --boards --each-start --seed= --limit= --animate --budget=
         --time-limit= --json --witnesses -o= --output= --as= --title= --theme= --fragment",
    ),
    ("replay", "--moves= --budget= --time-limit= --json"),
    ("explain", "--replace= --budget= --time-limit= --json -o= --output= --as= --title= --theme= --fragment"),
    ("hardest", "-o= --output= --limit= --json --time-limit="),
    ("moves", "--limit= --time-limit="),
    (
        "tour",
        "--closed --count --all --longest --cheapest --symmetry= --uncrossed --magic --colouring= --method=
         --ties= --seed= --trace --limit= --proof= --judge= --show= --layout= --animate --budget=
         --time-limit= --json -o= --output= --as= --title= --theme= --fragment",
    ),
    (
        "census",
        "--symmetry --solutions --max-depth= --limit= --time-limit= --json --store= --hosts= --process=
         --traffic",
    ),
    ("compare", "--budget= --time-limit= --json -o= --output= --as= --title= --theme= --fragment"),
    (
        "draw",
        "--layout= --positions= --show= --mark= --boards --state= --over= --within= --shortest --graphviz -o=
         --output= --as= --title= --theme= --fragment --where= --budget= --time-limit=",
    ),
    ("export", "-o= --output= --as= --where= --budget= --time-limit="),
    ("verify", "--source= --strict --budget= --time-limit= --memory= --json --rules= --max-states="),
    (
        "check",
        "--expect= --without-move= --snapshots= --update --only= --junit= --csv= --rank --budget=
         --time-limit= --memory= --json --rules= --max-states=",
    ),
    ("schema", ""),
    ("completions", ""),
];

const WITH_A_SOURCE: &str = "analyze solve replay explain hardest moves tour census compare draw export";

const FLAGS_OF_A_SOURCE: &str = "
    --from= --scramble= --to= --without= --without-move= --simple --ignore-costs --transform= --memory=
    --directed --format= --header= --separator= --decimal= --rules= --max-states= --level=";

const FAMILIES: [(&str, &str); 14] = [
    ("hanoi", "discs pegs"),
    ("river", "cast pairs boat rowers eats guards outnumber couples times view scope"),
    ("maze", "file board diagonal view"),
    ("ko", "doors"),
    ("chess", "piece board wrap hurdles pieces motion goal"),
    ("pegs", "board grid wrap hole finish leave scope"),
    ("sliding", "size rule scope"),
    ("m13", ""),
    ("tiles", "cells hole colours moves scope"),
    ("twisty", "name file board moves metric"),
    ("blocks", "board target exit horizontal vertical metric"),
    ("rush", "board metric"),
    ("sokoban", "file board level metric"),
    ("classic", "name n k size parts steps rows p m seed"),
];

#[test]
fn every_command_keeps_its_flags() {
    let desk = Desk::new();
    for (command, own) in COMMANDS {
        let offered = flags_in(&desk.run(&format!("{command} --help")).succeeded().out);
        let has_source = WITH_A_SOURCE.split(' ').any(|name| name == command);
        let shared = if has_source { FLAGS_OF_A_SOURCE } else { "" };
        for flag in format!("{own} {shared} --threads= -h --help").split_whitespace() {
            assert!(offered.iter().any(|other| other == flag), "`{command}` has lost {flag}");
        }
    }
    // No list of flags has these.
    for line in ["analyse --help", "tour --coloring 1,1,2 --help", "help solve", "--version", "-V"] {
        desk.run(line).succeeded();
    }
}

/// From lines such as `  -o, --output <FILE>  Write it here`. Those that go on with a description are indented further.
fn flags_in(help: &str) -> Vec<String> {
    let mut flags = Vec::new();
    for line in help.lines().filter(|line| line.starts_with("  -") || line.starts_with("      --")) {
        let usage = line.trim_start().split("  ").next().unwrap();
        let ending = if usage.contains('<') { "=" } else { "" };
        let names = usage.split([' ', ',']).filter(|word| word.starts_with('-'));
        flags.extend(names.map(|name| format!("{name}{ending}")));
    }
    flags
}

#[test]
fn every_family_keeps_its_keys() {
    for (name, keys) in FAMILIES {
        let offered: Vec<_> = alcuin::family(name).unwrap().keys().map(|(key, _)| key).collect();
        for key in keys.split_whitespace() {
            assert!(offered.contains(&key), "`{name}` has lost `{key}`");
        }
    }
}
