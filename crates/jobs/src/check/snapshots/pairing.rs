//! Works out which level each part of a snapshot is of, when levels may have been inserted, removed, moved, renamed
//! or edited. A level passes only if its values agree, so a wrong guess cannot hide a change in them.

use std::collections::{HashMap, VecDeque};

use itertools::Itertools;

/// What a level is known by.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::check) struct Identity {
    /// The keys and options with which it is read. Under others it is another puzzle, with a snapshot of its own.
    pub(in crate::check) variant: String,
    pub(in crate::check) title: Option<String>,
    /// A checksum of its board.
    pub(in crate::check) content: Option<String>,
    /// Its number in its file. A snapshot has it only if it has nothing better.
    pub(in crate::check) number: Option<usize>,
}

/// A level, now or in a snapshot, and the index of the snapshot file that it belongs in.
#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    pub(super) file: usize,
    pub(super) identity: &'a Identity,
}

/// What two levels must share to be paired in one round.
#[derive(PartialEq, Eq, Hash)]
enum Clue<'a> {
    Number(usize, usize),
    Unchanged(usize, Option<&'a str>, Option<&'a str>),
    Content(usize, &'a str),
    ContentInAnyFile(&'a str),
    Title(usize, &'a str),
    /// They follow the same level, given by its index among the stored.
    After(usize, Option<usize>),
    /// Each is all that its file has.
    Alone(usize),
}

/// The surest first. Content comes before title, since titles are often numbers that an insertion shifts.
const ROUNDS: [fn(Placed) -> Option<Clue>; 5] = [
    |level| Some(Clue::Number(level.file, level.identity.number?)),
    |Placed { file, identity }| {
        Some(Clue::Unchanged(file, identity.title.as_deref(), identity.content.as_deref()))
    },
    |level| Some(Clue::Content(level.file, level.identity.content.as_deref()?)),
    |level| Some(Clue::ContentInAnyFile(level.identity.content.as_deref()?)),
    |level| Some(Clue::Title(level.file, level.identity.title.as_deref()?)),
];

/// For each level, the index of the stored one that it is. Both lists go file by file, in the order of the levels.
pub(super) fn pair(levels: &[Placed], stored: &[Placed]) -> Vec<Option<usize>> {
    let mut pairs =
        Pairs { levels, stored, partners: vec![None; levels.len()], is_taken: vec![false; stored.len()] };
    for clue in ROUNDS {
        pairs.join(levels.iter().copied().map(clue).collect(), stored.iter().copied().map(clue).collect());
    }
    // An edited level that has no title is known by its neighbour.
    let taken = (0..stored.len()).map(|index| pairs.is_taken[index].then_some(index)).collect_vec();
    pairs.join(predecessors(levels, &pairs.partners), predecessors(stored, &taken));
    pairs.join(alone(levels), alone(stored));
    pairs.partners
}

struct Pairs<'a> {
    levels: &'a [Placed<'a>],
    stored: &'a [Placed<'a>],
    partners: Vec<Option<usize>>,
    is_taken: Vec<bool>,
}

impl Pairs<'_> {
    /// Pairs, in order, those that are still single and have the same clue.
    fn join(&mut self, of_levels: Vec<Option<Clue>>, of_stored: Vec<Option<Clue>>) {
        let mut waiting: HashMap<_, VecDeque<usize>> = HashMap::new();
        for (index, clue) in of_stored.into_iter().enumerate() {
            if let Some(clue) = clue.filter(|_| !self.is_taken[index]) {
                waiting.entry((&self.stored[index].identity.variant, clue)).or_default().push_back(index);
            }
        }
        for (index, clue) in of_levels.into_iter().enumerate() {
            let Some(clue) = clue.filter(|_| self.partners[index].is_none()) else { continue };
            let alike = waiting.get_mut(&(&self.levels[index].identity.variant, clue));
            if let Some(partner) = alike.and_then(VecDeque::pop_front) {
                self.partners[index] = Some(partner);
                self.is_taken[partner] = true;
            }
        }
    }
}

/// For each level without a title, the last one before it in its file that is paired.
fn predecessors(levels: &[Placed], paired: &[Option<usize>]) -> Vec<Option<Clue<'static>>> {
    let mut last = HashMap::new();
    let mut clues = Vec::new();
    for (&Placed { file, identity }, &partner) in levels.iter().zip(paired) {
        let before: &mut Option<usize> = last.entry((file, &identity.variant)).or_default();
        clues.push(identity.title.is_none().then_some(Clue::After(file, *before)));
        *before = partner.or(*before);
    }
    clues
}

fn alone(levels: &[Placed]) -> Vec<Option<Clue<'static>>> {
    let counts = levels.iter().counts_by(|level| (level.file, &level.identity.variant));
    let is_alone = |level: &Placed| counts[&(level.file, &level.identity.variant)] == 1;
    levels.iter().map(|level| is_alone(level).then_some(Clue::Alone(level.file))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each word is a title, a colon and the content. The answer has the old place of each new level.
    fn places(old: &str, new: &str) -> String {
        let identity = |word: &str| {
            let (title, content) = word.split_once(':').unwrap();
            let title = (!title.is_empty()).then(|| title.into());
            Identity { title, content: Some(content.into()), ..Identity::default() }
        };
        let [old, new] = [old, new].map(|text| text.split(' ').map(identity).collect_vec());
        let [old, new] = [&old, &new]
            .map(|levels| levels.iter().map(|identity| Placed { file: 0, identity }).collect_vec());
        pair(&new, &old).iter().map(|place| place.map_or("-".into(), |place| place.to_string())).join(" ")
    }

    #[test]
    fn levels_are_followed_through_every_kind_of_change() {
        for (old, new, expected) in [
            ("A:a B:b", "N:n B:b A:a", "- 1 0"),
            ("A:a B:b", "Renamed:a B:edited", "0 1"),
            ("1:a 2:b", "1:n 2:a 3:b", "- 0 1"),
            (":a :b :c", ":n :a :edited :c", "- 0 1 2"),
            (":a :b :c", ":b :c :n", "1 2 -"),
            ("A:a A:b A:c", "A:c A:edited A:a", "2 1 0"),
            ("A:a B:a", "B:a", "1"),
            ("A:a B:b", "A:a Other:other", "0 -"),
            ("A:a", "Other:other", "0"),
        ] {
            assert_eq!(places(old, new), expected, "{old} became {new}");
        }
    }
}
