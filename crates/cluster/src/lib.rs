//! The link among the processes of one census, as a timely dataflow.
//!
//! Each round of the census is one timestamp, in which every process addresses one parcel to every other, so that
//! the states of two layers never mix. The link is neither authenticated nor encrypted.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod hosts;
mod line;
mod meeting;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use alcuin_search::census::{CensusError, Ending, Job, Peers};
use serde_bytes::ByteBuf;
use timely::communication::allocator::ProcessBuilder;
use timely::communication::allocator::zero_copy::initialize::initialize_networking_from_sockets;
use timely::communication::{Allocator, Hooks};
use timely::dataflow::InputHandleVec;
use timely::dataflow::channels::pact::Exchange;
use timely::dataflow::operators::{Input, Operator};
use timely::worker::Worker;

pub use self::hosts::read_hosts;
use self::line::{Line, Wire};

/// How often a process that waits looks whether it should stop.
const GLANCE: Duration = Duration::from_millis(20);

/// The process that it is for, the one that it is from, and the content.
type Parcel = (u64, u64, ByteBuf);

/// For each round, the parcels that have come, by their senders.
type Arrivals = Rc<RefCell<BTreeMap<u64, BTreeMap<u64, ByteBuf>>>>;

struct Cluster {
    hosts: Vec<String>,
    index: usize,
    /// The dataflow, which must go before the wires are cut.
    flow: Option<(InputHandleVec<u64, Parcel>, Worker)>,
    arrivals: Arrivals,
    wires: Vec<Option<Arc<Wire>>>,
    job: Job,
}

/// Connects process `index` with the others at these addresses. It waits for them only while the job may go on.
pub fn join(hosts: Vec<String>, index: usize, job: &Job) -> Result<Box<dyn Peers>, CensusError> {
    let sockets = meeting::meet(&hosts, index, job)?;
    let wires: Vec<_> = sockets.into_iter().map(|socket| socket.map(Wire::new)).collect();
    let (lines, hooks) = (wires.iter().map(|wire| wire.clone().map(Line)).collect(), Hooks::default());
    let local = ProcessBuilder::new_typed_vector(1, hooks.refill.clone(), hooks.spill.clone());
    let (mut builders, threads) = initialize_networking_from_sockets(local, lines, index, 1, hooks)
        .map_err(|error| CensusError::Refused(format!("cannot start the link: {error}")))?;
    // Dropping this would wait for timely's threads, and panic if a peer was lost. The wires end them instead.
    std::mem::forget(threads);
    let mut worker = Worker::new(Default::default(), Allocator::Tcp(builders.remove(0).build()), None);

    let (mut input, arrivals) = (InputHandleVec::new(), Arrivals::default());
    worker.dataflow::<u64, _, _>(|scope| {
        let arrivals = arrivals.clone();
        let by_address = Exchange::new(|parcel: &Parcel| parcel.0);
        scope.input_from(&mut input).sink(by_address, "parcels", move |(incoming, _)| {
            incoming.for_each(|round, parcels: &mut Vec<Parcel>| {
                let from_each = parcels.drain(..).map(|(_, from, content)| (from, content));
                arrivals.borrow_mut().entry(*round.stamp().expect_singleton()).or_default().extend(from_each);
            });
        });
    });
    Ok(Box::new(Cluster { hosts, index, flow: Some((input, worker)), arrivals, wires, job: job.clone() }))
}

impl Peers for Cluster {
    fn index(&self) -> usize {
        self.index
    }

    fn count(&self) -> usize {
        self.hosts.len()
    }

    fn exchange(&mut self, parcels: Vec<Vec<u8>>) -> Result<Vec<Vec<u8>>, Ending> {
        let (input, worker) = self.flow.as_mut().expect("it goes only with the cluster");
        let round = *input.time();
        (0..).zip(parcels).for_each(|(to, content)| input.send((to, self.index as u64, content.into())));
        input.advance_to(round + 1);
        let has_come = |from: usize| {
            self.arrivals.borrow().get(&round).is_some_and(|all| all.contains_key(&(from as u64)))
        };
        while !(0..self.hosts.len()).all(has_come) {
            self.job.go_on()?;
            let is_closed = |from: usize| self.wires[from].as_ref().is_some_and(|wire| wire.is_closed());
            let closed: Vec<_> = (0..self.hosts.len()).filter(|&from| is_closed(from)).collect();
            worker.step_or_park(Some(GLANCE));
            // Whatever a process sent before it closed is taken in by now, or by one step more.
            if closed.iter().any(|&from| !has_come(from)) {
                worker.step();
                if let Some(&lost) = closed.iter().find(|&&from| !has_come(from)) {
                    return Err(Ending::Lost(format!(
                        "process {lost}, at {}, stopped or was cut off",
                        self.hosts[lost]
                    )));
                }
            }
        }
        let all = self.arrivals.borrow_mut().remove(&round).unwrap_or_default();
        Ok(all.into_values().map(ByteBuf::into_vec).collect())
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.flow = None;
        self.wires.iter().flatten().for_each(|wire| wire.cut());
    }
}
