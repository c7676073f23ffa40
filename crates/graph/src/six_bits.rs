//! Writes edges as graph6, sparse6 or digraph6: six bits to a character, counted from `?`.

use crate::Vertex;

/// The upper triangle of the matrix, by columns. Each edge is its greater end and then its lesser.
pub fn graph6(order: usize, edges: impl Iterator<Item = [Vertex; 2]>) -> String {
    let order = order as u64;
    let places = edges.map(|[high, low]| u64::from(high) * u64::from(high - 1) / 2 + u64::from(low));
    matrix(order, order * order.saturating_sub(1) / 2, places).text("")
}

/// The matrix by rows.
pub fn digraph6(order: usize, arcs: impl Iterator<Item = [Vertex; 2]>) -> String {
    let order = order as u64;
    let places = arcs.map(|[tail, head]| u64::from(tail) * order + u64::from(head));
    matrix(order, order * order, places).text("&")
}

/// A list, which can hold loops and parallel edges. Each edge is its greater end and then its lesser, and they are sorted.
pub fn sparse6(order: usize, edges: impl Iterator<Item = [Vertex; 2]>) -> String {
    let order = order as u64;
    let mut bits = Bits::counting(order);
    let width = width(order);
    let mut current = 0;
    for [high, low] in edges.map(|edge| edge.map(u64::from)) {
        if high > current + 1 {
            bits.push(1 << width | high, width + 1);
        }
        bits.push(u64::from(high == current + 1) << width | low, width + 1);
        current = high;
    }
    // Padding with ones could read as a loop at the last vertex, so there it begins with a zero.
    let padding = (bits.length.next_multiple_of(6) - bits.length) as u32;
    let hazard = padding > width && order == 1 << width && current + 2 == order;
    bits.push((1 << (padding - u32::from(hazard))) - 1, padding);
    bits.text(":")
}

/// The bits with which sparse6 names one of so many vertices.
pub fn width(order: u64) -> u32 {
    u64::BITS - order.saturating_sub(1).leading_zeros()
}

fn matrix(order: u64, size: u64, places: impl Iterator<Item = u64>) -> Bits {
    let mut bits = Bits::counting(order);
    let first = bits.length;
    bits.grow(first + size);
    for place in places {
        bits.set(first + place);
    }
    bits
}

#[derive(Default)]
struct Bits {
    characters: Vec<u8>,
    length: u64,
}

impl Bits {
    /// Each format begins with the number of vertices.
    fn counting(order: u64) -> Self {
        let mut bits = Self::default();
        match order {
            ..63 => bits.push(order, 6),
            63..258_048 => bits.push(63 << 18 | order, 24),
            _ => bits.push(4095 << 36 | order, 48),
        }
        bits
    }

    fn grow(&mut self, length: u64) {
        self.length = length;
        self.characters.resize(length.div_ceil(6) as usize, 0);
    }

    fn set(&mut self, bit: u64) {
        self.characters[(bit / 6) as usize] |= 32 >> (bit % 6);
    }

    fn push(&mut self, value: u64, width: u32) {
        self.grow(self.length + u64::from(width));
        for bit in (0..width).filter(|bit| value >> bit & 1 == 1) {
            self.set(self.length - 1 - u64::from(bit));
        }
    }

    fn text(mut self, prefix: &str) -> String {
        for character in &mut self.characters {
            *character += b'?';
        }
        self.characters.splice(..0, prefix.bytes());
        String::from_utf8(self.characters).expect("they are ASCII")
    }
}
