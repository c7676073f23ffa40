//! Holds every function to its definition on seeded random graphs of every type, and every check to damaged graphs.

mod budgets;
mod cases;
mod colouring;
mod connection;
mod ids;
mod invariants;
mod paths;
mod planarity;
mod report;
mod sample;
mod snapshot;
mod symmetry;
mod tours;
mod view;
mod walks;
