//! The walls, floor and goals of a level.

use alcuin_family::words::counted;
use itertools::Itertools;

use crate::cells::{MOST_CELLS, WALL};

/// Left, up, right and down. The opposite of a direction is two on.
pub(crate) const DIRECTIONS: [(char, isize, isize); 4] =
    [('l', 0, -1), ('u', -1, 0), ('r', 0, 1), ('d', 1, 0)];

/// A row and a column.
pub(crate) type Spot = (usize, usize);

/// What a drawing shows.
pub(crate) struct Sketch {
    /// `#`, `.` or `-` at each spot, without boxes and player.
    pub(crate) ground: Vec<Vec<u8>>,
    pub(crate) boxes: Vec<Spot>,
    pub(crate) player: Spot,
}

impl Sketch {
    pub(crate) fn read(rows: &[impl AsRef<str>]) -> Result<Self, String> {
        let (mut ground, mut boxes, mut players) = (Vec::new(), Vec::new(), Vec::new());
        for (row, line) in rows.iter().enumerate() {
            let spot = |(column, symbol): (usize, char)| {
                boxes.extend("$*bB".contains(symbol).then_some((row, column)));
                players.extend("@+pP".contains(symbol).then_some((row, column)));
                match symbol {
                    '#' => Ok(b'#'),
                    '.' | '*' | '+' | 'B' | 'P' => Ok(b'.'),
                    ' ' | '\u{a0}' | '-' | '_' | '$' | '@' | 'b' | 'p' => Ok(b'-'),
                    _ => Err(format!("row {}, column {}: unknown symbol {symbol:?}", row + 1, column + 1)),
                }
            };
            let mut line: Vec<u8> = line.as_ref().chars().enumerate().map(spot).try_collect()?;
            line.truncate(line.iter().rposition(|&symbol| symbol != b'-').map_or(0, |last| last + 1));
            ground.push(line);
        }
        match players[..] {
            [player] => Ok(Self { ground, boxes, player }),
            [] => Err("it has no player, `@`".into()),
            _ => Err(format!("it has {} players", players.len())),
        }
    }

    fn at(&self, (row, column): Spot) -> Option<u8> {
        self.ground.get(row)?.get(column).copied()
    }
}

pub(crate) struct Warehouse {
    pub(crate) sketch: Sketch,
    /// Where each cell of the floor is, in reading order.
    pub(crate) cells: Vec<Spot>,
    /// For each cell, the next in each direction.
    pub(crate) neighbours: Vec<[u16; 4]>,
    pub(crate) goals: Vec<u16>,
}

impl Warehouse {
    pub(crate) fn new(rows: &[String]) -> Result<Self, String> {
        let sketch = Sketch::read(rows)?;
        let spots = sketch
            .ground
            .iter()
            .enumerate()
            .flat_map(|(row, line)| (0..line.len()).map(move |column| (row, column)));
        let goals = spots.filter(|&spot| sketch.at(spot) == Some(b'.')).collect_vec();
        if sketch.boxes.len() != goals.len() || goals.is_empty() {
            let boxes = if sketch.boxes.len() == 1 {
                "1 box".into()
            } else {
                format!("{} boxes", sketch.boxes.len())
            };
            return Err(format!("it has {boxes} and {}", counted(goals.len(), "goal")));
        }
        let step = |(row, column): Spot, (_, down, right): (char, isize, isize)| {
            (row.wrapping_add_signed(down), column.wrapping_add_signed(right))
        };
        let (mut floor, mut pending) =
            (std::collections::BTreeSet::from([sketch.player]), vec![sketch.player]);
        while let Some(spot) = pending.pop() {
            for next in DIRECTIONS.map(|direction| step(spot, direction)) {
                match sketch.at(next) {
                    None => {
                        return Err(format!(
                            "the walls do not enclose it: see row {}, column {}",
                            spot.0 + 1,
                            spot.1 + 1
                        ));
                    }
                    Some(b'#') => {}
                    Some(_) => pending.extend(floor.insert(next).then_some(next)),
                }
            }
        }
        // Boxes and goals beyond the walls are ornaments, but a level is solved only if they too are paired.
        floor.extend(sketch.boxes.iter().chain(&goals));
        let cells = floor.into_iter().collect_vec();
        if cells.len() > MOST_CELLS {
            return Err(format!("it has {} cells of floor, and the limit is {}", cells.len(), MOST_CELLS));
        }
        let number = |spot: Spot| cells.binary_search(&spot).map_or(WALL, |cell| cell as u16);
        let neighbours =
            cells.iter().map(|&spot| DIRECTIONS.map(|direction| number(step(spot, direction)))).collect();
        let goals = goals.into_iter().map(number).collect();
        Ok(Self { sketch, cells, neighbours, goals })
    }

    /// The cell beside another, or a wall. Beside a wall is a wall.
    #[inline]
    pub(crate) fn beside(&self, cell: u16, direction: usize) -> u16 {
        self.neighbours.get(usize::from(cell)).map_or(WALL, |around| around[direction % 4])
    }
}
