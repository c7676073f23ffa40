//! Checks the reasons why tiles cannot be brought from one arrangement to another. Nothing here is shared with
//! the code that finds them.

use std::collections::HashMap;

use alcuin_group::check_apart;
use itertools::Itertools;

use crate::mechanism::Mechanism;

/// For each cell, the cell from which its tile came.
type Shuffle = Vec<usize>;

fn relative(start: &[u8], tiles: &[u8]) -> Shuffle {
    tiles.iter().filter_map(|tile| start.iter().position(|other| other == tile)).collect()
}

/// Every move is one swap and takes the hole to a cell of the other colour, so those two parities change together.
pub(crate) fn check_parity(mechanism: &Mechanism, start: &[u8], goal: &[u8]) -> Result<(), String> {
    let colours = mechanism
        .rows
        .iter()
        .enumerate()
        .flat_map(|(row, &length)| (row..row + length).map(|sum| sum % 2))
        .collect_vec();
    let is_a_slide = |hole: usize, carries: &[(usize, usize)]| matches!(*carries, [(a, b), (c, d)] if (a, b) == (d, c) && [a, b].contains(&hole) && colours[a] != colours[b]);
    if !mechanism.has_hole
        || !mechanism
            .moves
            .iter()
            .enumerate()
            .all(|(hole, list)| list.iter().all(|played| is_a_slide(hole, &played.carries)))
    {
        return Err("some move is more than a slide".into());
    }
    let inversions = relative(start, goal).into_iter().tuple_combinations().filter(|(a, b)| a > b).count();
    match (inversions + colours[mechanism.hole(start)] + colours[mechanism.hole(goal)]) % 2 {
        1 => Ok(()),
        _ => Err("the parities agree".into()),
    }
}

/// The rows are an order of the cells and then strong generators of a group. The arrangements that this group and
/// one way to each place of the hole make from the start are closed under the moves, and the goal is not one.
pub(crate) fn check_group(
    mechanism: &Mechanism,
    start: &[u8],
    goal: &[u8],
    rows: &[Vec<String>],
) -> Result<(), String> {
    let cells = start.len();
    let numbers = |row: &Vec<String>| row.iter().map(|word| word.parse().unwrap_or(cells)).collect();
    let rows: Vec<Shuffle> = rows.iter().map(numbers).collect();
    let (base, generators) = rows.split_first().ok_or("it has no base")?;
    let product = |a: &Shuffle, b: &Shuffle| b.iter().map(|&cell| a[cell]).collect_vec();
    let inverse = |a: &Shuffle| (0..cells).sorted_by_key(|&cell| a[cell]).collect_vec();
    let arranged = |tiles: &[u8], shuffle: &Shuffle| shuffle.iter().map(|&cell| tiles[cell]).collect_vec();
    // For each place of the hole, what undoes the first way there. Any other way must differ from it by a member.
    let mut reached = HashMap::new();
    let mut members = Vec::new();
    let mut pending = vec![(0..cells).collect_vec()];
    while let Some(shuffle) = pending.pop() {
        let hole = mechanism.hole(&arranged(start, &shuffle));
        if let Some(undo) = reached.get(&hole) {
            members.push(product(&shuffle, undo));
            continue;
        }
        reached.insert(hole, inverse(&shuffle));
        for played in &mechanism.moves[hole] {
            let mut next = shuffle.clone();
            for &(from, to) in &played.carries {
                next[to] = shuffle[from];
            }
            pending.push(next);
        }
    }
    // No loop moves the hole, so a goal whose hole is out of reach can be left as it is.
    let goal = reached.get(&mechanism.hole(goal)).map_or(goal.to_vec(), |undo| arranged(goal, undo));
    let [start, goal] = [start, &goal].map(|tiles| tiles.iter().map(|&tile| u16::from(tile)).collect_vec());
    check_apart(base, generators, &members, [&start, &goal])
}
