//! Holds each analysis to its definition, by brute force on small graphs and by other libraries on larger
//! ones, and puts every witness to its checker.

mod canonical;
mod cliques;
mod connectivity;
mod cuts;
mod distances;
mod edge_colouring;
mod faces;
mod graphs;
mod matching;
mod networks;
mod optima;
mod paths;
mod planarity;
mod play;
mod spectrum;
mod structure;
mod symmetry;
mod tours;
mod walk;
