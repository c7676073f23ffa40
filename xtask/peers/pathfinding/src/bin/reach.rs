//! Counts states with `bfs_reach`, given moves on packed states: `reach hanoi`, `reach pegs`, `reach cube`,
//! `reach swaps` or `reach sliding`.

use pathfinding::prelude::bfs_reach;

/// The sliding puzzle is stopped after so many states.
const ENOUGH: usize = 20_000_000;

/// Successors without allocation.
struct Few<const MOST: usize>([u64; MOST], usize);

impl<const MOST: usize> Few<MOST> {
    fn collect(fill: impl FnOnce(&mut Self)) -> impl Iterator<Item = u64> {
        let mut few = Self([0; MOST], 0);
        fill(&mut few);
        few.0.into_iter().take(few.1)
    }

    fn push(&mut self, state: u64) {
        self.0[self.1] = state;
        self.1 += 1;
    }
}

/// Twelve discs on four pegs, with two bits for each disc.
fn hanoi(state: u64) -> impl Iterator<Item = u64> + use<> {
    const LOW: u64 = 0x55_5555;
    let top = |peg: u64| (!((state ^ (peg * LOW)) | (state ^ (peg * LOW)) >> 1) & LOW).trailing_zeros();
    let tops = [0, 1, 2, 3].map(top);
    Few::<6>::collect(move |next| {
        for (a, b) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
            let smaller = tops[a].min(tops[b]);
            if smaller < 64 {
                next.push(state ^ ((a ^ b) as u64) << smaller);
            }
        }
    })
}

/// The English board, with a byte for each row.
const BOARD: u64 = 0x1C_1C7F_7F7F_1C1C;

fn least_image(pegs: u64) -> u64 {
    let transposed = [(7, 0x00AA_00AA_00AA_00AA), (14, 0x0000_CCCC_0000_CCCC), (28, 0x0000_0000_F0F0_F0F0)]
        .into_iter()
        .fold(pegs, |pegs, (shift, mask): (u32, u64)| {
            let moved = (pegs ^ pegs >> shift) & mask;
            pegs ^ moved ^ moved << shift
        });
    let least = |pegs: u64| {
        let turned = pegs.reverse_bits() >> 9;
        pegs.min(turned).min(pegs.swap_bytes() >> 8).min(turned.swap_bytes() >> 8)
    };
    least(pegs).min(least(transposed))
}

fn pegs(pegs: u64) -> impl Iterator<Item = u64> + use<> {
    Few::<32>::collect(move |next| {
        for step in [1, 8] {
            let (holes, line) = (BOARD & !pegs, 1 | 1 << step | 1 << (2 * step));
            let mut firsts = pegs >> step & (pegs & holes >> (2 * step) | holes & pegs >> (2 * step));
            while firsts != 0 {
                next.push(least_image(pegs ^ line << firsts.trailing_zeros()));
                firsts &= firsts - 1;
            }
        }
    })
}

/// Three rows of four nibbles, and above them the cell of the hole.
fn sliding(state: u64) -> impl Iterator<Item = u64> + use<> {
    let hole = state >> 48;
    Few::<4>::collect(move |next| {
        for (is_legal, step) in [(hole >= 4, -4), (hole < 8, 4), (hole & 3 > 0, -1), (hole & 3 < 3, 1)] {
            if is_legal {
                let cell = hole.wrapping_add_signed(step);
                let tile = state >> (4 * cell) & 15;
                next.push(state ^ tile << (4 * cell) ^ tile << (4 * hole) ^ (hole ^ cell) << 48);
            }
        }
    })
}

/// The six corners and seven edges that U and R move. A corner has five bits, for its piece and above that its twist,
/// and then each edge has three.
fn cube(state: u64) -> impl Iterator<Item = u64> + use<> {
    const FACES: [([u32; 4], [u64; 4], [u32; 4]); 2] =
        [([0, 5, 10, 15], [0; 4], [30, 33, 36, 39]), ([0, 15, 25, 20], [2, 1, 2, 1], [30, 48, 42, 45])];
    Few::<6>::collect(move |next| {
        for (corners, twists, edges) in FACES {
            let mut turned = state;
            for _ in 0..3 {
                let before = turned;
                for place in 0..4 {
                    let corner = before >> corners[(place + 3) % 4] & 31;
                    let corner = (corner + 8 * twists[place]) % 24;
                    let edge = before >> edges[(place + 3) % 4] & 7;
                    turned &= !(31 << corners[place] | 7 << edges[place]);
                    turned |= corner << corners[place] | edge << edges[place];
                }
                next.push(turned);
            }
        }
    })
}

fn solved_cube() -> u64 {
    let corners = (0..6).map(|corner| corner << (5 * corner));
    corners.chain((0..7).map(|edge| edge << (30 + 3 * edge))).sum()
}

/// Two rows of five nibbles, and above them the cell of the hole. If the moved tile has two other neighbours, they
/// change places too.
fn swaps(state: u64) -> impl Iterator<Item = u64> + use<> {
    let hole = state >> 40;
    let across = |cell: u64| (cell + 5) % 10;
    let swapped = |state: u64, a: u64, b: u64| {
        let difference = (state >> (4 * a) ^ state >> (4 * b)) & 15;
        state ^ difference << (4 * a) ^ difference << (4 * b)
    };
    Few::<3>::collect(move |next| {
        let column = hole % 5;
        for (is_legal, cell) in
            [(true, across(hole)), (column > 0, hole.wrapping_sub(1)), (column < 4, hole + 1)]
        {
            if is_legal {
                let slid = swapped(state, hole, cell) ^ (hole ^ cell) << 40;
                next.push(match cell % 5 {
                    0 | 4 => slid,
                    _ if cell == across(hole) => swapped(slid, cell - 1, cell + 1),
                    _ => swapped(slid, across(cell), 2 * cell - hole),
                });
            }
        }
    })
}

fn main() {
    let (key, count) = match std::env::args().nth(1).as_deref() {
        Some("hanoi") => ("states", bfs_reach(0, |&state| hanoi(state)).count()),
        Some("pegs") => ("classes", bfs_reach(BOARD ^ 1 << 27, |&state| pegs(state)).count()),
        Some("swaps") => ("states", bfs_reach(0x909_8765_4321, |&state| swaps(state)).count()),
        Some("cube") => ("states", bfs_reach(solved_cube(), |&state| cube(state)).count()),
        _ => ("states", bfs_reach(0xB_0BA9_8765_4321, |&state| sliding(state)).take(ENOUGH).count()),
    };
    println!("{{\"{key}\": \"{count}\"}}");
}
