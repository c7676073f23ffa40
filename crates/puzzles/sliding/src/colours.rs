//! Tiles of which some are alike.

use alcuin_family::solve::UBig;
use alcuin_family::words::{counted, unknown};
use itertools::Itertools;

/// The colours of a mechanism's tiles. A tile is then the number of its colour, and the hole is still zero.
#[derive(Clone, Debug)]
pub(crate) struct Colours {
    pub(crate) names: Vec<String>,
    /// How many tiles have each.
    counts: Vec<usize>,
    /// The number of arrangements, or `u64::MAX` if there are more.
    pub(crate) ranks: u64,
}

impl Colours {
    /// From the colour on each cell when the puzzle is solved. It gives the tile on each cell too.
    pub(crate) fn new(words: &[&str], hole: Option<usize>) -> Result<(Self, Vec<u8>), String> {
        let blank = hole.map(|hole| words[hole]);
        if let Some(blank) = blank.filter(|blank| words.iter().filter(|&word| word == blank).count() > 1) {
            return Err(format!("`{blank}` stands for the hole, so no tile can have that colour"));
        }
        let names = blank.iter().chain(words).unique().map(|&name| name.to_owned()).collect_vec();
        let counts = names.iter().map(|name| words.iter().filter(|&word| word == name).count()).collect();
        let mut colours = Self { names, counts, ranks: 0 };
        colours.ranks = colours.arrangements().try_into().unwrap_or(u64::MAX);
        let solved = words.iter().map(|word| colours.tile(word)).try_collect()?;
        Ok((colours, solved))
    }

    pub(crate) fn tile(&self, word: &str) -> Result<u8, String> {
        let found = self.names.iter().position(|name| name == word);
        found
            .map(|tile| tile as u8)
            .ok_or_else(|| unknown("colour", word, &self.names.iter().map(String::as_str).collect_vec()))
    }

    /// Refuses tiles for every cell that are not the puzzle's.
    pub(crate) fn require_all(&self, tiles: &[u8]) -> Result<(), String> {
        let found = tiles.iter().counts();
        match tiles.iter().find(|&tile| found[tile] > self.counts[usize::from(*tile)]) {
            Some(tile) => Err(format!(
                "it has `{}` {}, and the puzzle has {}",
                self.names[usize::from(*tile)],
                counted(found[tile], "time"),
                self.counts[usize::from(*tile)]
            )),
            None => Ok(()),
        }
    }

    pub(crate) fn arrangements(&self) -> UBig {
        let orders = |count: usize| (1..=count).map(UBig::from).product::<UBig>();
        orders(self.counts.iter().sum()) / self.counts.iter().map(|&count| orders(count)).product::<UBig>()
    }

    /// The place of some tiles among all arrangements, in lexicographic order. Of those that remain at each cell, a
    /// colour begins its share.
    pub(crate) fn rank(&self, tiles: &[u8]) -> u64 {
        let mut counts = self.counts.clone();
        let mut remaining = self.ranks;
        let mut rank = 0;
        for (cell, &tile) in tiles.iter().enumerate() {
            let (tile, left) = (usize::from(tile), tiles.len() - cell);
            rank += share(remaining, counts[..tile].iter().sum(), left);
            remaining = share(remaining, counts[tile], left);
            counts[tile] -= 1;
        }
        rank
    }

    pub(crate) fn unrank(&self, mut rank: u64) -> Vec<u8> {
        let mut counts = self.counts.clone();
        let mut remaining = self.ranks;
        let mut tiles = Vec::new();
        for left in (1..=counts.iter().sum()).rev() {
            let mut tile = 0;
            while rank >= share(remaining, counts[tile], left) {
                rank -= share(remaining, counts[tile], left);
                tile += 1;
            }
            remaining = share(remaining, counts[tile], left);
            counts[tile] -= 1;
            tiles.push(tile as u8);
        }
        tiles
    }
}

fn share(whole: u64, parts: usize, of: usize) -> u64 {
    (u128::from(whole) * parts as u128 / of as u128) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_number_the_arrangements_in_order() {
        let (colours, solved) = Colours::new(&["r", "g", "r", ".", "g", "r"], Some(3)).unwrap();
        assert_eq!(solved, [1, 2, 1, 0, 2, 1]);
        let all = solved.into_iter().permutations(6).sorted().dedup().collect_vec();
        assert_eq!(colours.ranks, all.len() as u64);
        for (rank, tiles) in (0..).zip(all) {
            assert_eq!((colours.rank(&tiles), colours.unrank(rank)), (rank, tiles));
        }
    }
}
