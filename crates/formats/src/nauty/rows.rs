//! The same codes to and from a word of neighbours for each vertex, with no graph built.

use super::sparse_edges;

/// The six bits of each character, with the first as the lowest.
const BITS: [u8; 64] = {
    let mut bits = [0; 64];
    let mut value = 0;
    while value < 64 {
        bits[value] = (value as u8).reverse_bits() >> 2;
        value += 1;
    }
    bits
};

/// The number of vertices, if the line is well formed, and is a simple undirected graph whose rows fit.
#[inline]
pub(crate) fn read(line: &[u8], rows: &mut [u64; 64]) -> Option<usize> {
    let sparse = line.strip_prefix(b":");
    let code = sparse.unwrap_or(line);
    if !code.iter().all(|byte| (63..=126).contains(byte)) {
        return None;
    }
    let (order, body) = match code {
        [b'~', b'?', b'?', b'~', body @ ..] => (63, body),
        [b'~', b'?', b'@', b'?', body @ ..] => (64, body),
        [] | [b'~', ..] => return None,
        [first, body @ ..] => (usize::from(first - 63), body),
    };
    let rows = &mut rows[..order];
    if sparse.is_some() { read_sparse(body, rows) } else { read_dense(body, rows) }.map(|()| order)
}

#[inline]
fn read_dense(body: &[u8], rows: &mut [u64]) -> Option<()> {
    let mut characters = body.iter();
    let mut buffer: u128 = 0;
    let mut buffered = 0;
    for last in 0..rows.len() {
        while buffered < last {
            buffer |= u128::from(BITS[usize::from(characters.next()? - 63) % 64]) << buffered;
            buffered += 6;
        }
        let column = buffer as u64 & ((1 << last) - 1);
        buffer >>= last;
        buffered -= last;
        rows[last] = column;
        let mut rest = column;
        for row in &mut rows[..last] {
            *row |= (rest & 1) << last;
            rest >>= 1;
        }
    }
    characters.next().is_none().then_some(())
}

fn read_sparse(body: &[u8], rows: &mut [u64]) -> Option<()> {
    rows.fill(0);
    let order = rows.len() as u64;
    let add = |low: u64, high: u64| {
        if low == high || rows[low as usize] >> high & 1 == 1 {
            return Err(());
        }
        rows[low as usize] |= 1 << high;
        rows[high as usize] |= 1 << low;
        Ok(())
    };
    sparse_edges(body, order, add).ok()
}

/// Appends the graph6 code of these rows, of which there are up to 64.
pub fn write(rows: &[u64], out: &mut Vec<u8>) {
    match rows.len() {
        63 => out.extend(b"~??~"),
        64 => out.extend(b"~?@?"),
        order => out.push(63 + order as u8),
    }
    let mut push = |buffer: u128| out.push(63 + BITS[buffer as usize % 64]);
    let mut buffer: u128 = 0;
    let mut buffered = 0;
    for (last, row) in rows.iter().enumerate() {
        buffer |= u128::from(row & ((1 << last) - 1)) << buffered;
        buffered += last;
        while buffered >= 6 {
            push(buffer);
            buffer >>= 6;
            buffered -= 6;
        }
    }
    if buffered > 0 {
        push(buffer);
    }
}
