//! The only list of the families.

use alcuin_graph::words::unknown;

use crate::Error;

pub(crate) static CATALOG: &[alcuin_family::Family] = &[
    alcuin_hanoi::FAMILY,
    alcuin_river::FAMILY,
    alcuin_maze::FAMILY,
    alcuin_ko::FAMILY,
    alcuin_chess::FAMILY,
    alcuin_pegs::FAMILY,
    alcuin_sliding::FAMILY,
    alcuin_sliding::M13,
    alcuin_sliding::TILES,
    alcuin_blocks::FAMILY,
    alcuin_blocks::RUSH,
    alcuin_sokoban::FAMILY,
    alcuin_classic::FAMILY,
];

/// A family of puzzles or graphs that a recipe can name.
#[derive(Clone, Copy, Debug)]
pub struct Family(pub(crate) &'static alcuin_family::Family);

/// Every family.
pub fn families() -> impl Iterator<Item = Family> {
    CATALOG.iter().map(Family)
}

/// Each family that has files of its own, with what is known of them.
pub(crate) fn level_files() -> impl Iterator<Item = (Family, alcuin_family::LevelFiles)> {
    families().filter_map(|family| Some((family, family.0.files?)))
}

/// The family of this name.
pub fn family(name: &str) -> Result<Family, Error> {
    let found = families().find(|family| family.name().eq_ignore_ascii_case(name.trim()));
    found.ok_or_else(|| {
        Error::invalid(unknown("family", name, &families().map(Family::name).collect::<Vec<_>>()))
    })
}

impl Family {
    /// Its name in a recipe.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// What it is, in a line.
    pub fn summary(self) -> &'static str {
        self.0.summary
    }

    /// How its states are written.
    pub fn notation(self) -> &'static str {
        self.0.notation
    }

    /// Each key, with its meaning and its default.
    pub fn keys(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.0.keys.iter().copied()
    }

    /// Recipes that show it off.
    pub fn examples(self) -> impl Iterator<Item = &'static str> {
        self.0.examples.iter().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::recipe::Recipe;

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
            let instance = Recipe::parse(example).unwrap().open().unwrap().remove(0).instance.unwrap();
            match instance.rules() {
                Some(rules) => assert!(alcuin_puzzle::laws::check(&**rules, states).expect(example) > 0),
                None => assert!(instance.graph(None, &[], 1 << 30).unwrap().edge_count() > 0),
            }
        }
    }
}
