//! What the processes of one census tell each other. They speak in rounds, in which each hears from all.

use std::sync::atomic::Ordering::Relaxed;

use alcuin_graph::Setting::{Limit, MaxDepth, Memory, Store};
use dashu_int::UBig;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::count::Count;
use super::identity::{FORMAT, Identity};
use super::shelf::{Layer, Page, Shelf};
use super::{CensusError, Ending, Job, Progress};

/// A link among the processes of one census.
pub trait Peers {
    /// The number of this process, from 0.
    fn index(&self) -> usize;

    /// How many there are, with this one.
    fn count(&self) -> usize;

    /// Gives each process its parcel, and returns the parcel that each gave this one in the same round.
    fn exchange(&mut self, parcels: Vec<Vec<u8>>) -> Result<Vec<Vec<u8>>, Ending>;
}

/// This process and any others.
pub(super) struct Team {
    peers: Option<Box<dyn Peers>>,
    progress: Progress,
}

fn garbled() -> CensusError {
    CensusError::Refused("another process sent what this one cannot read".into())
}

impl Team {
    pub(super) fn new(peers: Option<Box<dyn Peers>>, progress: Progress) -> Self {
        Self { peers, progress }
    }

    pub(super) fn index(&self) -> usize {
        self.peers.as_ref().map_or(0, |peers| peers.index())
    }

    pub(super) fn count(&self) -> usize {
        self.peers.as_ref().map_or(1, |peers| peers.count())
    }

    /// Waits until the others have all that was said to them. Whoever ends this last round first knows that all have
    /// begun it, and leaves, so here it is no failure to lose a process.
    pub(super) fn part(&mut self) {
        _ = self.pool(&());
    }

    fn exchange(&mut self, parcels: Vec<Vec<u8>>) -> Result<Vec<Vec<u8>>, CensusError> {
        let Some(peers) = &mut self.peers else { return Ok(parcels) };
        let sent = parcels.iter().map(Vec::len).sum::<usize>() - parcels[peers.index()].len();
        self.progress.0.sent.fetch_add(sent as u64, Relaxed);
        peers.exchange(parcels).map_err(CensusError::Stopped)
    }

    /// What each process has to say.
    pub(super) fn pool<T: Serialize + DeserializeOwned>(&mut self, own: &T) -> Result<Vec<T>, CensusError> {
        let parcels = self.exchange(vec![serde_json::to_vec(own).map_err(|_| garbled())?; self.count()])?;
        parcels.iter().map(|parcel| serde_json::from_slice(parcel).map_err(|_| garbled())).collect()
    }

    /// The sum of all counts, and whether all processes want a checkpoint.
    pub(super) fn total(&mut self, own: Count, is_due: bool) -> Result<(Count, bool), CensusError> {
        if self.peers.is_none() {
            return Ok((own, is_due));
        }
        let all = self.pool(&(own.states, own.fixings, own.ways.to_le_bytes(), is_due))?;
        let counts = all.iter().map(|&(states, fixings, ref ways, _)| Count {
            states,
            fixings,
            ways: UBig::from_le_bytes(ways),
        });
        Ok((counts.sum(), all.iter().all(|said| said.3)))
    }

    /// Refuses to go on unless every process was asked the same.
    pub(super) fn require_agreement(&mut self, identity: &Identity, job: &Job) -> Result<(), CensusError> {
        let version = format!("{} (format {FORMAT})", env!("CARGO_PKG_VERSION"));
        let flags = (job.max_depth, job.limit, job.store.is_some());
        let versions = self.pool(&version)?.into_iter().enumerate();
        let mut differences: Vec<_> = versions
            .filter(|(_, other)| *other != version)
            .map(|(index, other)| {
                format!("process {index} is Alcuin {}, and this is {version}", other.escape_debug())
            })
            .collect();
        if differences.is_empty() {
            let differ = |(index, (other, other_flags)): (usize, (Identity, _))| {
                let difference = identity.difference(&other);
                let difference =
                    difference
                        .or((other_flags != flags)
                            .then(|| format!("has another {MaxDepth}, {Limit} or {Store}")));
                let difference = difference
                    .or((other.engine != identity.engine).then(|| format!("has too different a {Memory}")));
                Some(format!("the census of process {index} {}", difference?))
            };
            differences
                .extend(self.pool(&(identity.clone(), flags))?.into_iter().enumerate().filter_map(differ));
        }
        let Some(difference) = differences.first() else { return Ok(()) };
        self.part();
        Err(CensusError::Refused(format!("{difference}; start the same command on every machine")))
    }

    /// Sends pages of a layer, each to one process, about `batch` bytes a round. Returns those that came here.
    pub(super) fn ship<'a>(
        &mut self,
        from: &Shelf,
        orders: impl Iterator<Item = (usize, &'a Page)>,
        onto: Shelf,
        batch: usize,
    ) -> Result<Layer, CensusError> {
        let (mut orders, mut arrived, mut room) = (orders.peekable(), Vec::new(), Vec::new());
        let mut has_more = self.peers.is_some();
        while has_more {
            let (mut parcels, mut size) = (vec![Vec::new(); self.count()], 0);
            while let Some((to, page)) = orders.next_if(|_| size < batch) {
                let bytes = from.get(page, &mut room)?;
                parcels[to].extend([page.key, bytes.len() as u64].into_iter().flat_map(u64::to_le_bytes));
                parcels[to].extend_from_slice(bytes);
                size += bytes.len();
            }
            parcels.iter_mut().for_each(|parcel| parcel.push(orders.peek().is_some().into()));
            has_more = false;
            for parcel in self.exchange(parcels)? {
                let (&more, mut rest) = parcel.split_last().ok_or_else(garbled)?;
                has_more |= more != 0;
                while let Some((head, tail)) = rest.split_first_chunk::<16>() {
                    let head = u128::from_le_bytes(*head);
                    let (bytes, tail) = tail.split_at_checked((head >> 64) as usize).ok_or_else(garbled)?;
                    arrived.push(onto.put(head as u64, bytes)?);
                    rest = tail;
                }
            }
        }
        Ok(Layer::new(onto, arrived))
    }
}
