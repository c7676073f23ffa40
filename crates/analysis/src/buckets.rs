//! A priority queue for small whole keys.

/// Gives out an item of the least key, and of those the latest. Time is constant while keys change by little.
#[derive(Default)]
pub(crate) struct Buckets {
    buckets: Vec<Vec<u32>>,
    least: usize,
}

impl Buckets {
    #[inline]
    pub(crate) fn push(&mut self, key: usize, item: u32) {
        if key >= self.buckets.len() {
            self.buckets.resize(key + 1, Vec::new());
        }
        self.buckets[key].push(item);
        self.least = self.least.min(key);
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<(usize, u32)> {
        loop {
            match self.buckets.get_mut(self.least)?.pop() {
                Some(item) => return Some((self.least, item)),
                None => self.least += 1,
            }
        }
    }
}
