//! Exact Gaussian elimination of a sparse, diagonally dominant system, such as a Laplacian with a row and column
//! struck out. Any pivot on the diagonal will do, so the one that makes the least fill is taken.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use dashu_ratio::RBig;

use crate::{Budget, Spent};

type Row = BTreeMap<u32, RBig>;

/// The most entries to hold, which bounds the memory whatever the budget.
const MOST_ENTRIES: usize = 10_000_000;

/// A factorised matrix.
pub(crate) struct Factors(Vec<Pivot>);

struct Pivot {
    index: u32,
    value: RBig,
    /// The rest of the pivot's row, and the multiple of it that was taken from each other row.
    row: Row,
    multiples: Vec<(u32, RBig)>,
}

/// The steps that arithmetic with this number takes, most of them for a greatest common divisor.
fn effort(number: &RBig) -> usize {
    let words = number.denominator().as_words().len().max(number.numerator().as_sign_words().1.len());
    30 + 50 * words + words * words
}

impl Factors {
    /// Factorises the non-singular matrix that is the sum of these `(row, column, value)`.
    pub(crate) fn new(
        order: usize,
        entries: impl Iterator<Item = (u32, u32, i64)>,
        budget: &mut Budget,
    ) -> Result<Self, Spent> {
        budget.spend(1000 * order)?;
        let (mut rows, mut columns) = (vec![Row::new(); order], vec![BTreeSet::new(); order]);
        let mut held = 0;
        for (row, column, value) in entries {
            budget.spend(50)?;
            *rows[row as usize].entry(column).or_default() += RBig::from(value);
            held += usize::from(columns[column as usize].insert(row));
        }
        let fill = |rows: &[Row], columns: &[BTreeSet<u32>], index: u32| {
            Reverse((
                rows[index as usize].len().saturating_sub(1)
                    * columns[index as usize].len().saturating_sub(1),
                index,
            ))
        };
        let mut queue: BinaryHeap<_> = (0..order as u32).map(|index| fill(&rows, &columns, index)).collect();
        let mut pivots = Vec::new();
        while let Some(entry @ Reverse((_, index))) = queue.pop() {
            if rows[index as usize].is_empty() || entry != fill(&rows, &columns, index) {
                continue;
            }
            let mut row = std::mem::take(&mut rows[index as usize]);
            let value = row.remove(&index).expect("the diagonal is never zero");
            let mut multiples = Vec::new();
            for other in std::mem::take(&mut columns[index as usize]) {
                let Some(below) = rows[other as usize].remove(&index) else { continue };
                let multiple = below / &value;
                budget.spend((1 + row.len()) * effort(&multiple))?;
                for (&column, entry) in &row {
                    *rows[other as usize].entry(column).or_default() -= &multiple * entry;
                    held += usize::from(columns[column as usize].insert(other));
                }
                multiples.push((other, multiple));
            }
            if held > MOST_ENTRIES {
                return Err(Spent);
            }
            row.keys().for_each(|&column| _ = columns[column as usize].remove(&index));
            queue.extend(
                row.keys()
                    .chain(multiples.iter().map(|(other, _)| other))
                    .map(|&other| fill(&rows, &columns, other)),
            );
            pivots.push(Pivot { index, value, row, multiples });
        }
        Ok(Self(pivots))
    }

    pub(crate) fn determinant(&self, budget: &mut Budget) -> Result<RBig, Spent> {
        self.0.iter().try_fold(RBig::ONE, |product, pivot| {
            let length = product.numerator().as_sign_words().1.len();
            budget
                .spend(effort(&pivot.value) + length * (1 + pivot.value.denominator().as_words().len()))
                .map(|()| product * &pivot.value)
        })
    }

    pub(crate) fn solve(&self, mut values: Vec<RBig>, budget: &mut Budget) -> Result<Vec<RBig>, Spent> {
        for Pivot { index, multiples, .. } in &self.0 {
            let known = values[*index as usize].clone();
            budget.spend(multiples.len() * effort(&known))?;
            multiples.iter().for_each(|(other, multiple)| values[*other as usize] -= multiple * &known);
        }
        for Pivot { index, value, row, .. } in self.0.iter().rev() {
            let rest =
                row.iter().fold(RBig::ZERO, |sum, (&column, entry)| sum + entry * &values[column as usize]);
            budget.spend((1 + row.len()) * effort(&rest))?;
            values[*index as usize] = (&values[*index as usize] - rest) / value;
        }
        Ok(values)
    }
}
