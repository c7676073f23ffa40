//! Holds each analysis to its definition, by brute force on small graphs and by other libraries on larger
//! ones, and puts every witness to its checker.

mod canonical;
mod connectivity;
mod cuts;
mod distances;
mod graphs;
mod matching;
mod optima;
mod paths;
mod planarity;
mod play;
mod structure;
mod symmetry;
mod tours;
mod walk;
