//! The engines of the census against each other, where classes and solutions are counted or no graph fits.

use std::sync::Arc;

use alcuin_puzzle::{BlockLayout, Outline, Ranking, Rules, RulesError, Symmetry, Worker};
use alcuin_search::census::{Job, Outcome, Progress, take};

use crate::Source;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Engine {
    Blocks,
    Ranks,
    Table,
}

/// Rules that offer only what one engine needs.
struct Only(Engine, Arc<dyn Rules>);

impl Rules for Only {
    fn outline(&self) -> &Outline {
        self.1.outline()
    }

    fn worker(&self) -> Result<Box<dyn Worker + '_>, RulesError> {
        self.1.worker()
    }

    fn write_state(&self, state: &[u64], out: &mut String) {
        self.1.write_state(state, out);
    }

    fn parse_state(&self, text: &str) -> Result<Vec<u64>, String> {
        self.1.parse_state(text)
    }

    fn name_moves(&self, state: &[u64]) -> Vec<String> {
        self.1.name_moves(state)
    }

    fn symmetry(&self) -> Option<&dyn Symmetry> {
        self.1.symmetry()
    }

    fn ranking(&self) -> Option<&dyn Ranking> {
        self.1.ranking().filter(|_| self.0 == Engine::Ranks)
    }

    fn blocks(&self) -> Option<&dyn BlockLayout> {
        self.1.blocks().filter(|_| self.0 == Engine::Blocks)
    }
}

/// A census with all the symmetry that there is.
fn job(source: &Source) -> Job {
    let task = source.0.open().unwrap().single().unwrap().subject().unwrap().task().unwrap();
    Job {
        symmetry: task.rules.symmetry().is_some(),
        rules: task.rules.confined_to(&task.start).unwrap_or(task.rules),
        start: task.start,
        goals: task.goals,
        goals_are_deepest: false,
        recipe: format!("{source:?}"),
        fingerprint: 0,
        solutions: false,
        max_depth: None,
        limit: 5,
        memory: u64::MAX / 1024,
        store: None,
        deadline: None,
        progress: Progress::new(),
    }
}

fn by(engine: Engine, job: &Job) -> Outcome {
    take(&Job { rules: Arc::new(Only(engine, job.rules.clone())), ..job.clone() }, None).unwrap()
}

fn require_agreement(job: &Job, engines: &[Engine]) {
    let expected = by(Engine::Table, job);
    for &engine in engines {
        let found = by(engine, job);
        assert_eq!((&found.tally, &found.farthest), (&expected.tally, &expected.farthest), "{}", job.recipe);
    }
}

#[test]
fn classes_and_solutions_are_the_same_by_each_engine() {
    let sources = [
        Source::new("hanoi:discs=6,pegs=4"),
        Source::new("hanoi:discs=4,pegs=7"),
        Source::new("hanoi:discs=4,pegs=6").start("2111"),
        Source::new("hanoi:discs=5,pegs=5").goal("12345").goal("54321").goal("22222"),
        Source::new("sliding:size=2x2").goal("2 1/3 0"),
        Source::new("sliding:size=2x3").start("4 5 0/1 2 3"),
        Source::new("sliding:size=2x3,rule=neighbour-swap").start("0 5 4/3 2 1"),
        Source::new("twisty:name=floppy"),
        Source::new("twisty:name=2x2x2,moves=U2+R2").scramble("U2 R2 U2"),
        Source::new("twisty:name=2x2x2,moves=U+R").scramble("F"),
        Source::new("twisty:name=2x2x2,moves=U2+R2+F2"),
        Source::new("tiles:cells=a b c d,colours=p q r s,moves=turn: (a b c d)+swap: (a b)").goal("s r q p"),
        Source::new("tiles:cells=a b c d e f,moves=turn: (a b c d e f)+swap: (a b)").goal("6 5 4 3 2 1"),
    ];
    for source in sources {
        let job = Job { solutions: true, ..job(&source) };
        require_agreement(&job, &[Engine::Blocks, Engine::Ranks]);
    }
}

#[test]
fn ranks_find_goals_that_are_known_only_by_test() {
    for recipe in ["hanoi:discs=6,pegs=4", "tiles:cells=a b c d e f,moves=turn: (a b c d e f)+swap: (a b)"] {
        let job = job(&Source::new(recipe));
        let far = by(Engine::Table, &job).farthest.remove(0);
        require_agreement(&Job { solutions: true, goals: None, start: far, ..job }, &[Engine::Ranks]);
    }
}

#[test]
fn blocks_agree_with_the_table_where_no_graph_fits() {
    for (recipe, depth) in [
        ("sliding:size=4x4", 13),
        ("sliding:size=2x7", 19),
        ("sliding:size=5x3", 14),
        ("sliding:size=4x5", 11),
        ("hanoi:discs=22", 1500),
        ("hanoi:discs=12,pegs=5", 9),
    ] {
        require_agreement(&Job { max_depth: Some(depth), ..job(&Source::new(recipe)) }, &[Engine::Blocks]);
    }
}

#[test]
fn blocks_of_pegs_agree_with_the_table() {
    let boards = ["english", "european", "6x6", "triangle-6", "4x4,wrap=true", "3x6,wrap=true", "1x9", "2x2"];
    for board in boards {
        let job = job(&Source::new(format!("pegs:board={board}")));
        require_agreement(&Job { max_depth: Some(7), ..job }, &[Engine::Blocks]);
    }
    // Only the middle layers fill their blocks.
    require_agreement(&job(&Source::new("pegs:board=5x5,hole=c1")), &[Engine::Blocks]);
}

#[test]
fn a_directed_census_on_disk_writes_each_state_only_a_few_times() {
    let ring = "tiles:cells=a b c d e f g h,moves=turn: (a b c d e f g h)+swap: (a b)";
    let (folder, job) = (tempfile::tempdir().unwrap(), job(&Source::new(ring)));
    let stored = |depth: usize| {
        let store = Some(folder.path().to_owned());
        let job = Job { store, max_depth: Some(depth), progress: Progress::new(), ..job.clone() };
        (by(Engine::Table, &job).tally, job.progress.bytes_stored())
    };
    let expected = by(Engine::Ranks, &job).tally;
    // Each run ends with a checkpoint, which writes whatever is new.
    let written: u64 = (1..=expected.depth()).map(|depth| stored(depth).1).sum();
    let kept: u64 =
        folder.path().read_dir().unwrap().map(|file| file.unwrap().metadata().unwrap().len()).sum();
    assert!(expected.depth() > 30 && written < 4 * kept, "{written} bytes for {kept}");
    assert_eq!(stored(usize::MAX).0, expected);
}
