//! `soukoban-peer SECONDS FILE` prints any solution of a level in LURD, or nothing if it finds none in time.

use std::error::Error;
use std::time::Duration;

use soukoban::level::Level;
use soukoban::solver::{Algorithm, Solver, Strategy};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [seconds, file] = &arguments[..] else { return Err("give the seconds and a file".into()) };
    let patience = Duration::from_secs(seconds.parse()?);
    std::thread::spawn(move || {
        std::thread::sleep(patience);
        std::process::exit(0);
    });
    let level: Level = std::fs::read_to_string(file)?.parse()?;
    if let Ok(solution) = Solver::new(level.map().clone(), Strategy::Quick).search(Algorithm::AStar) {
        println!("{solution}");
    }
    Ok(())
}
