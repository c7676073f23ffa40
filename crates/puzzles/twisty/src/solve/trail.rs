//! Asks pattern tables about the states along a path.

use super::tables::Table;

/// The steps of visiting a state, and of turning to a table there.
const VISIT: usize = 20;

/// The values of a table's coordinates after each number of moves. They are worked out only when the table is asked.
pub(super) struct Trail<'a> {
    table: &'a Table,
    /// For each move of the search, the one that the table sees.
    moves: Vec<u16>,
    values: Vec<[u32; 2]>,
    /// The number of moves up to which the values are those of the present path.
    known: usize,
}

impl<'a> Trail<'a> {
    /// For paths of at most this length, unless the table shows that the start cannot reach a goal.
    pub(super) fn new(table: &'a Table, moves: Vec<u16>, start: &[u16], length: usize) -> Option<Self> {
        Some(Self { table, moves, values: vec![table.values(start)?; length + 1], known: 0 })
    }

    #[inline(always)]
    pub(super) fn forget_after(&mut self, moves: usize) {
        self.known = self.known.min(moves);
    }

    /// What each move makes of the row and of the column at the end of a path.
    #[inline(always)]
    fn follow(&mut self, path: &[u16]) -> [&'a [u32]; 2] {
        let Table { rows, columns, .. } = self.table;
        let count = self.moves.len();
        loop {
            let [row, column] = self.values[self.known];
            let onward = [
                &rows.next[row as usize * count..][..count],
                &columns.next[column as usize * count..][..count],
            ];
            let Some(&played) = path.get(self.known) else { return onward };
            let seen = usize::from(self.moves[usize::from(played)]);
            self.known += 1;
            self.values[self.known] = [onward[0][seen], onward[1][seen]];
        }
    }
}

/// Keeps the moves after which so many more may suffice, and returns the steps taken. One table is asked about them
/// all before the next is, and without branching, so that the waits for memory overlap.
#[inline(always)]
pub(super) fn sift(trails: &mut [Trail], path: &[u16], left: usize, hopeful: &mut Vec<u16>) -> usize {
    let mut steps = VISIT + trails.len();
    for trail in trails {
        let table = trail.table;
        if usize::from(table.usual) <= left {
            continue;
        }
        let [rows, columns] = trail.follow(path);
        let mut kept = 0;
        for place in 0..hopeful.len() {
            let played = hopeful[place];
            let seen = usize::from(trail.moves[usize::from(played)]);
            hopeful[kept] = played;
            kept +=
                usize::from(usize::from(table.distances[table.place([rows[seen], columns[seen]])]) <= left);
        }
        steps += VISIT + 2 * hopeful.len();
        hopeful.truncate(kept);
        if kept == 0 {
            break;
        }
    }
    steps
}
