//! A puzzle of your own: sort a stack of pancakes by turning over its top.
//!
//! `cargo run --release -p alcuin --example pancakes`

use alcuin::puzzle::{Dynamics, Notation, Puzzle};
use alcuin::{Options, SolveOptions, Source};

struct Pancakes(Vec<u8>);

impl Puzzle for Pancakes {
    /// The size of each pancake, from the top.
    type State = Vec<u8>;
    /// How many are turned over.
    type Move = usize;

    fn start(&self) -> Vec<u8> {
        self.0.clone()
    }

    fn is_goal(&self, stack: &Vec<u8>) -> bool {
        stack.is_sorted()
    }

    fn moves(&self, stack: &Vec<u8>, mut visit: impl FnMut(usize, Vec<u8>)) {
        for count in 2..=stack.len() {
            let mut next = stack.clone();
            next[..count].reverse();
            visit(count, next);
        }
    }

    fn dynamics(&self) -> Dynamics {
        Dynamics::Reversible
    }
}

impl Notation for Pancakes {
    fn write_state(&self, stack: &Vec<u8>, out: &mut String) {
        out.extend(stack.iter().map(|size| char::from(b'0' + size)));
    }

    fn parse_state(&self, text: &str) -> Result<Vec<u8>, String> {
        text.chars()
            .map(|size| size.to_digit(10).map(|size| size as u8).ok_or("expected digits".into()))
            .collect()
    }

    fn name_move(&self, _: &Vec<u8>, count: &usize) -> String {
        format!("flip {count}")
    }

    fn board(&self, stack: &Vec<u8>) -> Option<String> {
        Some(stack.iter().map(|&size| format!("{:^18}\n", "==".repeat(size.into()))).collect())
    }
}

fn main() -> Result<(), alcuin::Error> {
    let pancakes = || Pancakes(vec![4, 6, 2, 5, 1, 3]);
    alcuin::puzzle::check_laws(pancakes(), 1000)?;
    let source = Source::from_puzzle(pancakes());
    println!("{}", alcuin::analyze(&source.graph()?, &Options::new().only("size,paths,distances.diameter"))?);
    println!("{}", alcuin::solve(&source, &SolveOptions::new().boards(true))?);
    Ok(())
}
