//! Every family's examples, against the laws of a puzzle.

use alcuin_source::Recipe;

use crate::catalog::CATALOG;
use crate::{Family, families};

#[test]
fn every_example_obeys_the_laws() {
    hold_examples_to_the_laws(60);
}

#[test]
#[ignore = "slow"]
fn slow_every_example_obeys_the_laws_far_from_its_start() {
    hold_examples_to_the_laws(600);
}

fn hold_examples_to_the_laws(states: usize) {
    let more = [
        "hanoi:discs=20",
        "river:cast=couples,pairs=4,boat=3",
        "river:cast=missionaries,pairs=5,boat=3,scope=all",
        "river:cast=wolf+farmer+goat+hay+dog,rowers=farmer,eats=wolf>goat+goat>hay,boat=3,view=cargo",
        "chess:piece=cannon+nightrider,board=..#../.o.../.....,wrap=true",
        "chess:piece=grasshopper,board=4x4,pieces=a1+b2+c2",
        "pegs:board=english",
        "pegs:board=9x9",
        "pegs:board=2x4,wrap=true",
        "sliding:size=5x5,rule=neighbour-swap",
        "blocks",
        "blocks:board=AABCD....../A.BEE..#.../FFG.H....../IJKLMN...../OP..Q....../RRR......../..........Z",
        "sokoban:board=40#/#@$36-#/#37-.#/40#,metric=pushes",
    ];
    for example in families().flat_map(Family::examples).chain(more) {
        let instance =
            Recipe::parse(CATALOG, example).unwrap().open(u64::MAX).unwrap().remove(0).instance.unwrap();
        match instance.rules() {
            Some(rules) => assert!(alcuin_puzzle::laws::check(&**rules, states).expect(example) > 0),
            None => assert!(instance.graph(None, &[], 1 << 30).unwrap().edge_count() > 0),
        }
    }
}
