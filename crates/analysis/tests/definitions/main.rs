//! Holds each analysis to its definition, by brute force on small graphs and by other libraries on larger
//! ones, and puts every witness to its checker.

mod connectivity;
mod graphs;
mod paths;
mod planarity;
mod structure;
mod tours;
