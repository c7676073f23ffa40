//! IDA* for plain sliding, with pattern databases.
//!
//! A move changes one index, so the bound is updated by one look at one table. If the board is square and the hole
//! belongs on a diagonal, the position's reflection is as far from home, and gives a second bound.

use alcuin_family::solve::{Extras, Outcome, Route, Solved, Stop, Trace};
use alcuin_family::words::grouped;
use alcuin_family::{Budget, Spent};

use crate::database::{Databases, MOST_CELLS, Table};
use crate::mechanism::Mechanism;

const MOST_PATTERNS: usize = 8;

/// The steps that a state costs, and how many states are paid for at once.
const STEPS: usize = 6;
const BATCH: u64 = 1 << 12;

/// The position as one reflection sees it.
#[derive(Clone)]
struct View {
    image: [u8; MOST_CELLS],
    /// For each tile, its pattern and its place in that index.
    slots: [(u8, u8); MOST_CELLS],
    indices: [u32; MOST_PATTERNS],
}

struct Search<'a> {
    tables: &'a [Table],
    views: [View; 2],
    /// For each cell, those to which the hole can go, in the order of the moves.
    neighbours: Vec<Vec<u8>>,
    tiles: [u8; MOST_CELLS],
    path: Vec<u32>,
    visits: u64,
    budget: &'a mut Budget,
    extras: Extras,
    count: u64,
    found: Vec<Route>,
}

/// The fewest moves between two arrangements that moves are known to join.
pub(crate) fn solve(
    mechanism: &Mechanism,
    start: &[u8],
    goal: &[u8],
    extras: Extras,
    trace: &mut Trace,
    budget: &mut Budget,
) -> Result<Outcome, Stop> {
    trace.begin(&["bound", "states visited"]);
    let (rows, columns, home) = (mechanism.rows.len(), mechanism.rows[0], mechanism.hole(goal));
    budget.spend(start.len() << 20)?;
    let databases = Databases::new(rows, columns, home);
    let mut tiles = [0; MOST_CELLS];
    tiles
        .iter_mut()
        .zip(start)
        .for_each(|(own, tile)| *own = goal.iter().position(|other| other == tile).unwrap_or(0) as u8);
    let mirrors: [&dyn Fn(usize) -> usize; 2] = [&|cell| cell % rows * rows + cell / rows, &|cell| {
        start.len() - 1 - (cell % rows * rows + cell / rows)
    }];
    let mirror = mirrors.into_iter().find(|mirror| rows == columns && mirror(home) == home);
    let views = [None, mirror]
        .map(|mirror| View::new(&databases, &tiles[..start.len()], mirror.unwrap_or(&|cell| cell)));
    let sums: [i32; 2] = views.each_ref().map(|view| {
        databases.tables.iter().zip(view.indices).map(|(table, index)| i32::from(table[index as usize])).sum()
    });
    let onwards = |(hole, list): (usize, &Vec<_>)| {
        list.iter().map(|played| mechanism.hole_after(hole, played) as u8).collect()
    };
    let neighbours = mechanism.moves.iter().enumerate().map(onwards).collect();
    let mut search = Search {
        tables: &databases.tables,
        views,
        neighbours,
        tiles,
        path: Vec::new(),
        visits: 0,
        budget,
        extras,
        count: 0,
        found: Vec::new(),
    };

    // Every solution has the parity of the hole's way home.
    let (hole, least): (usize, i32) = (mechanism.hole(start), sums[0].max(sums[1]));
    let parity = (hole / columns + hole % columns + home / columns + home % columns) as i32;
    for bound in (least + (least + parity) % 2..).step_by(2) {
        trace.rule_out_below((bound as u32).into());
        search.visits = 0;
        let outcome = search.descend(hole as u8, u8::MAX, bound, sums);
        trace.add(|_| [bound.to_string(), grouped(search.visits)]);
        if let Some(route) = search.found.first().cloned() {
            search.found.truncate(extras.list.unwrap_or(0));
            let count = (extras.needs_all() && outcome.is_ok()).then(|| search.count.into());
            return Ok(Outcome::Solved(Solved { route, is_optimal: true, count, listed: search.found }));
        }
        outcome?;
    }
    Err(Stop::Budget)
}

impl View {
    fn new(databases: &Databases, tiles: &[u8], mirror: &dyn Fn(usize) -> usize) -> Self {
        let mut view =
            Self { image: [0; MOST_CELLS], slots: [(0, 0); MOST_CELLS], indices: [0; MOST_PATTERNS] };
        for (cell, &tile) in tiles.iter().enumerate() {
            view.image[cell] = mirror(cell) as u8;
            for (pattern, members) in databases.patterns.iter().enumerate() {
                if let Some(place) = members.iter().position(|&member| member == mirror(tile.into())) {
                    view.slots[usize::from(tile)] = (pattern as u8, (place * databases.bits) as u8);
                    view.indices[pattern] |= (mirror(cell) as u32) << (place * databases.bits);
                }
            }
        }
        view
    }

    /// The pattern of a tile, its index once the tile has changed cells, and how that changes the bound.
    #[inline(always)]
    fn after(&self, tables: &[Table], tile: u8, [from, to]: [u8; 2]) -> (usize, u32, i32) {
        let wrapped = |cell: u8| usize::from(cell) % MOST_CELLS;
        let (pattern, shift) = self.slots[wrapped(tile)];
        let (pattern, table) = (usize::from(pattern) % MOST_PATTERNS, &tables[usize::from(pattern)]);
        let (old, change) =
            (self.indices[pattern], u32::from(self.image[wrapped(from)] ^ self.image[wrapped(to)]) << shift);
        let entry = |index: u32| i32::from(table[index as usize % table.len()]);
        (pattern, old ^ change, entry(old ^ change) - entry(old))
    }
}

impl Search<'_> {
    /// Says whether to stop. It recurses once for each move, and no board of 32 cells needs more than some hundreds.
    fn descend(&mut self, hole: u8, before: u8, left: i32, sums: [i32; 2]) -> Result<bool, Spent> {
        self.visits += 1;
        if self.visits.is_multiple_of(BATCH) {
            self.budget.spend(STEPS * BATCH as usize)?;
        }
        if sums[0] == 0 {
            self.count += 1;
            if self.found.len() < self.extras.list.unwrap_or(0).max(1) {
                self.found.push(self.path.clone().into());
            }
            return Ok(!self.extras.needs_all());
        }
        for index in 0..self.neighbours[usize::from(hole)].len() {
            let cell = self.neighbours[usize::from(hole)][index];
            let tile = self.tiles[usize::from(cell) % MOST_CELLS];
            if cell == before {
                continue;
            }
            let own = self.views[0].after(self.tables, tile, [cell, hole]);
            if sums[0] + own.2 >= left {
                continue;
            }
            let reflected = self.views[1].after(self.tables, tile, [cell, hole]);
            let sums = [sums[0] + own.2, sums[1] + reflected.2];
            if sums[1] >= left {
                continue;
            }
            let old = [self.views[0].indices[own.0], self.views[1].indices[reflected.0]];
            [self.views[0].indices[own.0], self.views[1].indices[reflected.0]] = [own.1, reflected.1];
            self.tiles[usize::from(hole) % MOST_CELLS] = tile;
            self.path.push(index as u32);
            if self.descend(cell, hole, left - 1, sums)? {
                return Ok(true);
            }
            self.path.pop();
            self.tiles[usize::from(cell) % MOST_CELLS] = tile;
            [self.views[0].indices[own.0], self.views[1].indices[reflected.0]] = old;
        }
        Ok(false)
    }
}
