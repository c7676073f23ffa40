//! Pattern tables: for each pair of values of two coordinates, the fewest moves that bring both to a goal's.

use std::rc::Rc;

use alcuin_family::{Budget, Spent};
use itertools::Itertools;

use crate::coordinate::{Coordinate, Detail, Feature, Space};

/// The most values of a coordinate, and the most entries in its table of moves.
const MOST_VALUES: usize = 1 << 16;
const MOST_ENTRIES: usize = 1 << 21;

/// The twists of small tracks, such as the Pyraminx's corners, make one coordinate of up to so many values.
const FEW_TWISTS: usize = 4096;

/// The steps that listing a value takes for each move.
const LISTING: usize = 12;

const UNSEEN: u8 = u8::MAX;

pub(super) struct Table {
    pub(super) rows: Rc<Coordinate>,
    pub(super) columns: Rc<Coordinate>,
    pub(super) distances: Vec<u8>,
    /// Few entries are farther than this, so with as many moves left the table is not worth asking.
    pub(super) usual: u8,
}

/// Chooses what tables are to show. Twists give the best bounds for their size, so each table has some if it can.
/// The places of pieces are dealt out among the tables.
pub(super) struct Chooser {
    /// Those of the tracks where they are few enough, the most first.
    twists: Vec<Rc<Coordinate>>,
    places: Vec<Feature>,
    most_values: usize,
}

impl Chooser {
    pub(super) fn new(space: &Space, budget: &mut Budget) -> Result<Self, Spent> {
        let most_values = MOST_VALUES.min(MOST_ENTRIES / space.moves.len().max(1));
        let mut chooser = Self { twists: Vec::new(), places: Vec::new(), most_values };
        let mut joined: Vec<(Vec<Feature>, usize)> = Vec::new();
        for track in 0..space.tracks.len() {
            let twists = space.twists(track);
            let alone =
                twists.map(|twists| listed(space, &[twists], most_values, budget)).transpose()?.flatten();
            let Some((twists, alone)) = twists.zip(alone) else {
                chooser.places.extend(space.places(track, Detail::Orientations));
                continue;
            };
            chooser.places.extend(space.places(track, Detail::Places));
            match joined.last_mut().filter(|(_, values)| values * alone.count <= FEW_TWISTS) {
                Some((features, values)) => {
                    features.push(twists);
                    *values *= alone.count;
                }
                None => joined.push((vec![twists], alone.count)),
            }
        }
        for (features, _) in joined.iter().filter(|set| set.1 > 1).sorted_by_key(|set| set.1).rev() {
            chooser.twists.extend(listed(space, features, most_values, budget)?.map(Rc::new));
        }
        Ok(chooser)
    }

    /// At most so many pairs of coordinates, each with at most `room` pairs of values.
    pub(super) fn choose(
        &self,
        space: &Space,
        room: usize,
        most_tables: usize,
        budget: &mut Budget,
    ) -> Result<Vec<[Rc<Coordinate>; 2]>, Spent> {
        let twists = self.twists.iter().filter(|twists| twists.count <= room).collect_vec();
        let mut chosen = Vec::new();
        for (&rows, &columns) in twists.iter().tuples() {
            chosen.extend((rows.count * columns.count <= room).then(|| [rows.clone(), columns.clone()]));
        }
        chosen.truncate(most_tables.div_ceil(2));
        let mut rest = &self.places[..];
        for turn in 0..most_tables - chosen.len() {
            if rest.is_empty() {
                // Twists that are in no table yet go with the first places again.
                if turn >= twists.len() {
                    break;
                }
                rest = &self.places;
            }
            let rows = match twists.get(turn % twists.len().max(1)) {
                Some(&twists) => twists.clone(),
                None => self.deal(space, &mut rest, room, budget)?,
            };
            let columns = self.deal(space, &mut rest, room / rows.count, budget)?;
            chosen.push([rows, columns]);
        }
        Ok(chosen)
    }

    /// The coordinate of as many of the next places as fit. Any that would fit in no coordinate are passed over.
    fn deal(
        &self,
        space: &Space,
        rest: &mut &[Feature],
        room: usize,
        budget: &mut Budget,
    ) -> Result<Rc<Coordinate>, Spent> {
        let mut features = Vec::new();
        while let Some((&next, later)) = rest.split_first() {
            if space.most_values(&[next]) <= self.most_values as f64 {
                features.push(next);
            }
            if space.most_values(&features) > room.min(self.most_values) as f64 {
                features.pop();
                break;
            }
            *rest = later;
        }
        Ok(Rc::new(listed(space, &features, usize::MAX, budget)?.expect("it has no limit")))
    }
}

fn listed(
    space: &Space,
    features: &[Feature],
    most: usize,
    budget: &mut Budget,
) -> Result<Option<Coordinate>, Spent> {
    let coordinate = Coordinate::new(space, features, most);
    budget.spend(
        LISTING * space.moves.len() * coordinate.as_ref().map_or(most, |coordinate| coordinate.count),
    )?;
    Ok(coordinate)
}

impl Table {
    /// The seed of the coordinates must reach the goals.
    pub(super) fn new(
        [rows, columns]: [Rc<Coordinate>; 2],
        goals: &[Vec<u16>],
        budget: &mut Budget,
    ) -> Result<Self, Spent> {
        // A row is worked through at a time, so it should be long.
        let [rows, columns] = if rows.count > columns.count { [columns, rows] } else { [rows, columns] };
        let mut table = Self { distances: vec![UNSEEN; rows.count * columns.count], rows, columns, usual: 0 };
        for goal in goals {
            if let Some(values) = table.values(goal) {
                let place = table.place(values);
                table.distances[place] = 0;
            }
        }
        table.fill(budget)?;
        Ok(table)
    }

    pub(super) fn moves(&self) -> usize {
        self.rows.next.len() / self.rows.count
    }

    pub(super) fn values(&self, colours: &[u16]) -> Option<[u32; 2]> {
        Some([self.rows.value(colours)?, self.columns.value(colours)?])
    }

    #[inline(always)]
    pub(super) fn place(&self, [row, column]: [u32; 2]) -> usize {
        row as usize * self.columns.count + column as usize
    }

    /// Breadth first. The last few entries of a large table are given the next distance, which they have at least.
    fn fill(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        let moves = self.moves();
        let by_move = |played| self.columns.next.iter().skip(played).step_by(moves).copied().collect_vec();
        let shuffles = (0..moves).map(by_move).collect_vec();
        let mut depth = 0;
        let mut known = 0;
        let mut largest = 0;
        loop {
            let layer = memchr::memchr_iter(depth, &self.distances).count();
            known += layer;
            largest = largest.max(layer);
            if 4 * layer > largest {
                self.usual = depth;
            }
            let unseen = self.distances.len() - known;
            let is_enough = known > (1 << 16).max(16 * unseen);
            if layer == 0 || unseen == 0 {
                break;
            } else if is_enough || depth + 1 == UNSEEN {
                self.usual = depth + 1;
                break;
            }
            if 2 * layer > unseen {
                self.gather(depth, &shuffles, budget)?;
            } else {
                self.advance(depth, &shuffles, budget)?;
            }
            depth += 1;
        }
        for distance in &mut self.distances {
            *distance = (*distance).min(depth + 1);
        }
        Ok(())
    }

    /// Marks the neighbours of the entries at a distance.
    fn advance(&mut self, depth: u8, shuffles: &[Vec<u32>], budget: &mut Budget) -> Result<(), Spent> {
        let width = self.columns.count;
        let mut found = Vec::new();
        for row in 0..self.rows.count {
            found.clear();
            found.extend(memchr::memchr_iter(depth, &self.distances[row * width..][..width]));
            budget.spend(1 + width / 64 + found.len() * shuffles.len())?;
            for (shuffle, &next) in shuffles.iter().zip(&self.rows.next[row * shuffles.len()..]) {
                let target = &mut self.distances[next as usize * width..][..width];
                for &column in &found {
                    let distance = &mut target[shuffle[column] as usize];
                    *distance = (*distance).min(depth + 1);
                }
            }
        }
        Ok(())
    }

    /// The same from the other side, which is quicker once most entries are known.
    fn gather(&mut self, depth: u8, shuffles: &[Vec<u32>], budget: &mut Budget) -> Result<(), Spent> {
        let width = self.columns.count;
        let mut open = Vec::new();
        for row in 0..self.rows.count {
            open.clear();
            open.extend(memchr::memchr_iter(UNSEEN, &self.distances[row * width..][..width]));
            let mut steps = 1 + width / 64 + open.len();
            for &column in &open {
                self.distances[row * width + column] = depth + 1;
            }
            for (shuffle, &next) in shuffles.iter().zip(&self.rows.next[row * shuffles.len()..]) {
                let neighbours = &self.distances[next as usize * width..][..width];
                let mut kept = 0;
                for place in 0..open.len() {
                    open[kept] = open[place];
                    kept += usize::from(neighbours[shuffle[open[place]] as usize] != depth);
                }
                steps += open.len();
                open.truncate(kept);
            }
            for &column in &open {
                self.distances[row * width + column] = UNSEEN;
            }
            budget.spend(steps)?;
        }
        Ok(())
    }
}
