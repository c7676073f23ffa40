//! Ways to colour a blank edge with no new colour.
//!
//! The edges of two colours form paths and cycles. Exchanging the two along such a path, a *Kempe chain*, keeps the
//! colouring proper, and changes only which of them its ends lack.

use alcuin_graph::Vertex;
use fastrand::Rng;

use super::partial::Partial;
use crate::{Budget, Spent};

/// How many colours are tried for an edge before any is exchanged.
const MOST_TRIED: usize = 64;

const BLANK_END: &str = "the end of a blank edge lacks a colour";

impl Partial<'_> {
    /// Gives each blank edge a colour that both its ends lack, if one is soon found. About linear time.
    pub(super) fn colour_greedily(&mut self) {
        let mut blanks = std::mem::take(&mut self.blanks);
        blanks.retain(|&edge| !self.try_directly(edge));
        self.blanks = blanks;
    }

    /// Leaves no blank in a bipartite graph, or in a simple one that has more colours than any vertex has edges.
    pub(super) fn colour_by_exchanges(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        for place in (0..self.blanks.len()).rev() {
            let edge = self.blanks[place];
            budget.spend(self.colours.min(MOST_TRIED))?;
            if self.try_directly(edge) || self.try_fan(edge, budget)? {
                self.blanks.swap_remove(place);
            }
        }
        Ok(())
    }

    /// Colours every edge, with more colours as they seem to be needed, up to `most`.
    pub(super) fn finish(&mut self, most: usize, budget: &mut Budget) -> Result<(), Spent> {
        while !self.blanks.is_empty() {
            if self.colours == most {
                self.colour_by_exchanges(budget)?;
                return self.wander(&mut Rng::with_seed(0), budget);
            }
            self.widen(self.colours + 1, budget)?;
            self.colour_by_exchanges(budget)?;
        }
        Ok(())
    }

    /// Moves the blanks about at random until each has met a colour.
    pub(super) fn wander(&mut self, random: &mut Rng, budget: &mut Budget) -> Result<(), Spent> {
        while !self.blanks.is_empty() {
            budget.spend(10 + self.colours)?;
            let place = random.usize(..self.blanks.len());
            let edge = self.blanks[place];
            let mut ends = self.edges[edge as usize];
            random.shuffle(&mut ends);
            let [near, far] = ends;
            let [free_near, free_far] = ends.map(|end| {
                let mut colours = self.colours_from(random.u32(..self.colours as u32));
                colours.find(|&colour| self.lacks(end, colour)).expect(BLANK_END)
            });
            let (chain, end) = self.chain(far, [free_near, free_far], budget)?;
            if end != near {
                self.exchange(&chain, [free_near, free_far]);
                self.paint(edge, free_near);
                self.blanks.swap_remove(place);
            } else if random.bool() {
                self.erase(chain[0]);
                self.paint(edge, free_near);
                self.blanks[place] = chain[0];
            } else {
                let pair = [random.u32(..self.colours as u32), free_near];
                let (chain, _) = self.chain(near, pair, budget)?;
                self.exchange(&chain, pair);
            }
        }
        Ok(())
    }

    fn try_directly(&mut self, edge: u32) -> bool {
        let mut ends = self.edges[edge as usize];
        ends.sort_by_key(|&end| self.incident.degree(end));
        let first = self.free_colour(ends[1]).expect(BLANK_END);
        let is_free = |&colour: &u32| ends.iter().all(|&end| self.lacks(end, colour));
        let found = self.colours_from(first).take(MOST_TRIED).find(is_free);
        found.map(|colour| self.paint(edge, colour)).is_some()
    }

    /// Vizing's *fan* is a list of edges at one end of a blank edge. It begins with that edge, and each next one has a
    /// colour that the other end of the one before lacks. So the colours can all move down, and the blank to the last.
    ///
    /// See Misra and Gries, *A Constructive Proof of Vizing's Theorem*.
    fn try_fan(&mut self, blank: u32, budget: &mut Budget) -> Result<bool, Spent> {
        let mut ends = self.edges[blank as usize];
        ends.sort_by_key(|&end| self.incident.degree(end));
        let hub = ends[0];
        let free_at_hub = self.free_colour(hub).expect(BLANK_END);
        let mut fan = vec![blank];
        let mut tip = ends[1];
        let mut tips = Vec::new();
        loop {
            budget.spend(4 + fan.len())?;
            let Some(free_at_tip) = self.free_colour(tip) else { return Ok(false) };
            let Some(next) = self.edge_at(hub, free_at_tip) else {
                self.rotate(&fan, free_at_tip);
                return Ok(true);
            };
            let pair = [free_at_hub, free_at_tip];
            if fan.len() == 1 && self.try_chain(&fan, hub, pair, budget)? {
                return Ok(true);
            }
            // Now two tips lack one colour, and the chain from the hub can end at only one of them.
            if let Some(repeat) = fan.iter().position(|&edge| edge == next) {
                return Ok(self.try_chain(&fan[..repeat], hub, pair, budget)?
                    || self.try_chain(&fan, hub, pair, budget)?);
            }
            tips.push(tip);
            tip = self.other_end(next, hub);
            if tips.contains(&tip) {
                return Ok(false);
            }
            fan.push(next);
        }
    }

    /// The hub lacks the first colour, and the fan's last tip the second. Unless a chain joins those two vertices, an
    /// exchange makes both lack the first.
    fn try_chain(
        &mut self,
        fan: &[u32],
        hub: Vertex,
        colours: [u32; 2],
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let (chain, end) = self.chain(self.other_end(fan[fan.len() - 1], hub), colours, budget)?;
        if end != hub {
            self.exchange(&chain, colours);
            self.rotate(fan, colours[0]);
        }
        Ok(end != hub)
    }

    /// Gives each edge of a fan the colour of the next, and the last this one.
    fn rotate(&mut self, fan: &[u32], last: u32) {
        for &[edge, next] in fan.array_windows() {
            let colour = self.erase(next);
            self.paint(edge, colour);
        }
        self.paint(fan[fan.len() - 1], last);
    }

    /// The edges of the Kempe chain from a vertex that lacks the second colour, and the vertex at which it ends.
    fn chain(
        &self,
        start: Vertex,
        colours: [u32; 2],
        budget: &mut Budget,
    ) -> Result<(Vec<u32>, Vertex), Spent> {
        let mut chain = Vec::new();
        let mut end = start;
        while let Some(edge) = self.edge_at(end, colours[chain.len() % 2]) {
            chain.push(edge);
            end = self.other_end(edge, end);
        }
        budget.spend(8 * chain.len())?;
        Ok((chain, end))
    }

    fn exchange(&mut self, chain: &[u32], colours: [u32; 2]) {
        for &edge in chain {
            self.erase(edge);
        }
        for (place, &edge) in chain.iter().enumerate() {
            self.paint(edge, colours[(place + 1) % 2]);
        }
    }
}
