//! Checks the reasons why tiles cannot be brought from one arrangement to another. Nothing here is shared with
//! the code that finds them.

use std::collections::HashMap;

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
    let shuffle = |row: &Vec<String>| {
        let shuffle: Shuffle = row.iter().filter_map(|word| word.parse().ok()).collect();
        shuffle
            .iter()
            .copied()
            .sorted()
            .eq(0..cells)
            .then_some(shuffle)
            .ok_or("a row is no order of the cells")
    };
    let rows: Vec<Shuffle> = rows.iter().map(shuffle).try_collect()?;
    let (base, generators) = rows.split_first().ok_or("it has no base")?;
    let product = |a: &Shuffle, b: &Shuffle| b.iter().map(|&cell| a[cell]).collect_vec();
    let inverse = |a: &Shuffle| (0..cells).sorted_by_key(|&cell| a[cell]).collect_vec();
    // For each level: a way back from each cell of the orbit, and the products that must lie in the next level.
    let (mut ways_back, mut products) = (Vec::new(), Vec::new());
    for (level, &point) in base.iter().enumerate() {
        let own = generators
            .iter()
            .filter(|generator| base[..level].iter().all(|&cell| generator[cell] == cell))
            .collect_vec();
        let (mut ways, mut pending) = (HashMap::new(), vec![(0..cells).collect_vec()]);
        while let Some(way) = pending.pop() {
            if let std::collections::hash_map::Entry::Vacant(place) = ways.entry(way[point]) {
                place.insert(inverse(&way));
                pending.extend(own.iter().map(|generator| product(generator, &way)));
            } else {
                products.push(way);
            }
        }
        ways_back.push(ways);
    }
    let is_member = |shuffle: Shuffle| {
        base.iter()
            .zip(&ways_back)
            .try_fold(shuffle, |rest, (&point, ways)| Some(product(ways.get(&rest[point])?, &rest)))
            .is_some()
    };
    if !products.into_iter().all(is_member) {
        return Err("its generators are not strong".into());
    }
    let (mut reached, mut pending) = (HashMap::new(), vec![start.to_vec()]);
    while let Some(tiles) = pending.pop() {
        match reached.get(&mechanism.hole(&tiles)) {
            Some(undo) if is_member(product(&relative(start, &tiles), undo)) => {}
            Some(_) => return Err("a move leads out of the group".into()),
            None => {
                reached.insert(mechanism.hole(&tiles), inverse(&relative(start, &tiles)));
                pending.extend(
                    mechanism.moves[mechanism.hole(&tiles)].iter().map(|played| played.applied(&tiles)),
                );
            }
        }
    }
    match reached.get(&mechanism.hole(goal)) {
        Some(undo) if is_member(product(&relative(start, goal), undo)) => {
            Err("the goal is in the group".into())
        }
        _ => Ok(()),
    }
}
