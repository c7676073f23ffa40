//! One row of the benchmark: a result beside its peer and its target.

use anyhow::Result;

use super::measure::{Bench, Measured};

pub(crate) const HEADINGS: &str = "| Work | Alcuin | Beside | Target | Measured |\n|---|---|---|---|---|";

pub(crate) type Case = (&'static str, fn(&Bench) -> Result<Comparison>);

/// Our run beside another.
pub(crate) struct Comparison {
    pub(super) ours: Measured,
    pub(super) peer: &'static str,
    pub(super) theirs: Measured,
    pub(super) targets: Vec<Target>,
}

#[derive(Clone, Copy)]
pub(crate) enum Target {
    /// At least so many times as fast.
    Faster(f64),
    /// At most this share of the peer's memory.
    MemoryShare(f64),
    /// At most so many megabytes.
    Megabytes(f64),
    /// At most so many times as long.
    NoSlowerThan(f64),
    /// At least so many times the states a second, given our states and the peer's.
    Rate(f64, [f64; 2]),
    /// No target, but the bytes that were stored and sent for each state.
    Traffic([f64; 2]),
    /// Our layout's stress is at most the peer's.
    Stress([f64; 2]),
}

impl Comparison {
    /// Prints a row of the table, and says whether every target is met.
    pub(super) fn print(&self, name: &str) -> bool {
        let Self { ours, peer, theirs, .. } = self;
        let (speed, share) = (theirs.seconds / ours.seconds, ours.megabytes / theirs.megabytes);
        let judge = |target: &Target| match *target {
            Target::Faster(1.0) => ("as fast".into(), format!("{speed:.2}×"), speed >= 1.0),
            Target::Faster(times) => (format!("{times}× faster"), format!("{speed:.1}×"), speed >= times),
            Target::MemoryShare(most) => (
                format!("{:.0}% of the memory", 100.0 * most),
                format!("{:.0}%", 100.0 * share),
                share <= most,
            ),
            Target::Stress([own, other]) => {
                ("no more stress".into(), format!("{own:.3} beside {other:.3}"), own <= other)
            }
            Target::Rate(times, [own, other]) => {
                let rate = speed * own / other;
                (format!("{times}× the rate"), format!("{rate:.1}×"), rate >= times)
            }
            Target::Traffic([stored, sent]) => {
                (String::new(), format!("{stored:.2} B stored and {sent:.2} B sent a state"), true)
            }
            Target::Megabytes(most) => {
                (format!("{most} MB"), format!("{:.0} MB", ours.megabytes), ours.megabytes <= most)
            }
            Target::NoSlowerThan(times) => {
                (format!("at most {times}× as long"), format!("{:.1}×", 1.0 / speed), 1.0 / speed <= times)
            }
        };
        let (wanted, found, met): (Vec<_>, Vec<_>, Vec<_>) = self.targets.iter().map(judge).collect();
        let met = met.iter().all(|&met| met);
        println!(
            "| {name} | {ours} | {peer}: {theirs} | {} | {}{} |",
            wanted.join(", ").trim_end_matches([',', ' ']),
            found.join(", "),
            if met { "" } else { ", **missed**" }
        );
        met
    }
}
