//! The engine for puzzles that move whole words of states.
//!
//! Each block of the next layer is gathered by one thread from the blocks that link to it, so nothing is shared
//! and no set of all the states seen is kept.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use alcuin_puzzle::{BLOCK_WORDS, BlockLayout, Canvas, Dynamics, Patch, States};
use itertools::Itertools;

use super::CensusError;
use super::count::Count;
use super::engine::{Engine, Front, Site, batches, scrambled};
use super::peers::Team;
use super::shelf::{Layer, Page, Shelf};

/// The bytes of sources that are worth waking a thread for.
const TASK: usize = 1 << 17;

/// What visiting a page costs beside its bytes, in the same unit.
const VISIT: usize = 300;

/// The most words whose states are unpacked at once.
const UNPACKED: usize = 256;

pub(super) struct Sweep<'a> {
    site: &'a Site<'a>,
    blocks: &'a dyn BlockLayout,
    hands: Vec<Hand>,
    links: Vec<Link>,
}

struct Link {
    target: u64,
    /// The place of the source among this process's pages and then its guests.
    source: u32,
    moves: u32,
}

struct Hand {
    canvas: Box<Canvas>,
    room: Vec<u8>,
    /// Pages that were lately read from a file, since neighbouring targets have sources in common.
    cache: Vec<(Option<u32>, Vec<u8>)>,
    pages: Vec<Page>,
    count: Count,
}

impl<'a> Sweep<'a> {
    pub(super) fn new(site: &'a Site, blocks: &'a dyn BlockLayout) -> Self {
        let (threads, memory) = (rayon::current_num_threads(), site.job.memory);
        let slots = (memory as usize / 8 / threads / (10 * BLOCK_WORDS)).clamp(1, 128);
        if site.job.store.is_some() {
            site.stock.room.store(memory / 4 * 3, Relaxed);
        }
        let hand = |_| Hand {
            canvas: Canvas::new(),
            room: Vec::new(),
            cache: vec![(None, Vec::new()); slots],
            pages: Vec::new(),
            count: Count::default(),
        };
        Self { site, blocks, hands: (0..threads).map(hand).collect(), links: Vec::new() }
    }

    fn owner(&self, block: u64, processes: usize) -> usize {
        if processes == 1 {
            0
        } else {
            (((scrambled(self.blocks.group(block)) >> 32) * processes as u64) >> 32) as usize
        }
    }

    /// Sends each block to the other processes that own a target of it, and returns the blocks that came.
    fn swap_guests(&self, current: &Layer, team: &mut Team) -> Result<Layer, CensusError> {
        let (own, processes) = (team.index(), team.count());
        let orders = current.pages.iter().filter(|_| processes > 1).flat_map(|page| {
            let mut owners = Vec::new();
            self.blocks.links(page.key, &mut |target, _| owners.push(self.owner(target, processes)));
            owners
                .into_iter()
                .filter(move |&owner| owner != own)
                .sorted_unstable()
                .dedup()
                .map(move |owner| (owner, page))
        });
        team.ship(&current.shelf, orders, self.site.stock.shelf(), self.site.batch())
    }

    /// The union of some layers.
    fn merged(&mut self, layers: &[Arc<Layer>]) -> Result<Layer, CensusError> {
        let shelf = self.site.stock.shelf();
        let keys = layers
            .iter()
            .flat_map(|layer| &layer.pages)
            .map(|page| page.key)
            .sorted_unstable()
            .dedup()
            .collect_vec();
        self.site.share(&mut self.hands, keys.len(), |hand, task| {
            for layer in layers {
                for page in layer.within(keys[task]..=keys[task]) {
                    let patch = Patch::new(layer.shelf.get(page, &mut hand.room)?);
                    patch.words().for_each(|(word, bits)| hand.canvas.add(word, bits));
                }
            }
            hand.deliver(keys[task], &shelf).map(drop)
        })?;
        Ok(self.collected(shelf).0)
    }

    fn collected(&mut self, shelf: Shelf) -> (Layer, Count) {
        let count = self.hands.iter_mut().map(|hand| std::mem::take(&mut hand.count)).sum();
        (Layer::new(shelf, self.hands.iter_mut().flat_map(|hand| hand.pages.drain(..)).collect()), count)
    }
}

impl Hand {
    /// Puts what is on the canvas on a shelf, and returns it.
    fn deliver(&mut self, block: u64, shelf: &Shelf) -> Result<Patch<'_>, CensusError> {
        let (bytes, states) = self.canvas.take(&mut self.room);
        if states > 0 {
            self.pages.push(shelf.put(block, bytes)?);
            self.count.states += states;
            self.count.fixings += states;
        }
        Ok(Patch::new(bytes))
    }
}

/// How many symmetries other than the identity leave each state of a patch as it is, added up.
fn further_fixings(site: &Site, blocks: &dyn BlockLayout, block: u64, patch: Patch) -> u64 {
    let Some((symmetry, kept)) = site.symmetry else { return 0 };
    let (mut states, mut sum) = (States::new(site.job.rules.outline().width), 0);
    for part in patch.parts(UNPACKED) {
        states.clear();
        blocks.maybe_fixed(block, part, &mut states);
        sum += symmetry.weigh(&states, kept).fixings.saturating_sub(states.len() as u64);
    }
    sum
}

impl Engine for Sweep<'_> {
    fn begin(&mut self, team: &Team) -> Result<Front, CensusError> {
        let (place, shelf) = (self.blocks.place(&self.site.job.start), self.site.stock.shelf());
        if self.owner(place.block, team.count()) == team.index() {
            self.hands[0].canvas.add(place.word, 1 << place.bit);
            self.hands[0].deliver(place.block, &shelf)?;
        }
        Ok(Front::first(self.collected(shelf).0))
    }

    fn advance(&mut self, front: &Front, _: bool, team: &mut Team) -> Result<(Front, Count), CensusError> {
        let (site, blocks, current) = (self.site, self.blocks, &*front.current);
        let guests = self.swap_guests(current, team)?;
        let source = |number: u32| match (number as usize).checked_sub(current.pages.len()) {
            None => (&current.shelf, &current.pages[number as usize]),
            Some(number) => (&guests.shelf, &guests.pages[number]),
        };
        let (mut links, own, processes) = (std::mem::take(&mut self.links), team.index(), team.count());
        links.clear();
        for (source, page) in (0..).zip(current.pages.iter().chain(&guests.pages)) {
            blocks.links(page.key, &mut |target, moves| {
                links.extend((self.owner(target, processes) == own).then_some(Link {
                    target,
                    source,
                    moves,
                }));
            });
        }
        links.sort_unstable_by_key(|link| link.target);
        let targets = links.chunk_by(|a, b| a.target == b.target).collect_vec();
        let weight = |links: &&[Link]| links.iter().map(|link| VISIT + source(link.source).1.len()).sum();
        // Longer tasks find more of their sources in the cache.
        let all: usize = targets.iter().map(weight).sum();
        let tasks =
            batches(targets.iter().map(weight), TASK.max(all / (32 * self.hands.len())).min(TASK << 8));

        let shelf = site.stock.shelf();
        self.hands.iter_mut().flat_map(|hand| &mut hand.cache).for_each(|slot| slot.0 = None);
        site.share(&mut self.hands, tasks.len(), |hand, task| {
            for links in &targets[tasks[task].clone()] {
                for link in *links {
                    let ((shelf, page), slots) = (source(link.source), hand.cache.len());
                    let bytes = match (page.held(), &mut hand.cache[link.source as usize % slots]) {
                        (Some(bytes), _) => bytes,
                        (None, (cached, room)) if *cached == Some(link.source) => &room[..page.len()],
                        (None, (cached, room)) => {
                            shelf.get(page, room).inspect(|_| *cached = Some(link.source))?
                        }
                    };
                    blocks.carry(page.key, link.moves, Patch::new(bytes), &mut hand.canvas);
                }
                let target = links[0].target;
                for layer in front.layers().filter(|_| site.dynamics != Dynamics::Graded) {
                    for page in layer.within(target..=target) {
                        hand.canvas.remove(Patch::new(layer.shelf.get(page, &mut hand.room)?));
                    }
                }
                let further = further_fixings(site, blocks, target, hand.deliver(target, &shelf)?);
                hand.count.fixings += further;
            }
            Ok(())
        })?;
        self.links = links;
        let (next, count) = self.collected(shelf);
        Ok((site.next_front(front, next, |layers| self.merged(layers))?, count))
    }

    fn goals(&mut self, front: &Front) -> Result<Vec<Vec<u64>>, CensusError> {
        let mut found = Vec::new();
        for goal in self.site.job.goals.iter().flatten().filter(|goal| self.blocks.covers(goal)) {
            let place = self.blocks.place(goal);
            for page in front.current.within(place.block..=place.block) {
                let patch = Patch::new(front.current.shelf.get(page, &mut self.hands[0].room)?);
                if patch
                    .within(place.word..place.word + 1)
                    .words()
                    .any(|(_, bits)| bits >> place.bit & 1 == 1)
                {
                    found.push(goal.clone());
                }
            }
        }
        Ok(found)
    }

    fn each_state(&mut self, front: &Front, visit: &mut dyn FnMut(&[u64])) -> Result<(), CensusError> {
        for page in &front.current.pages {
            self.site.go_on()?;
            let patch = Patch::new(front.current.shelf.get(page, &mut self.hands[0].room)?);
            patch.places(page.key).for_each(|place| visit(&self.blocks.state_at(place)));
        }
        Ok(())
    }
}
