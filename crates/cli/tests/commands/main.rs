//! The real binary, run as a user would run it.

mod canonical;
mod census;
mod checks;
#[cfg(feature = "cluster")]
mod cluster;
mod design;
#[cfg(unix)]
mod docs;
mod evidence;
mod figures;
mod files;
mod forbidden;
mod interchange;
mod invariants;
mod json;
mod levels;
mod mistakes;
mod named;
mod papers;
mod pictures;
#[cfg(unix)]
mod program_hints;
mod programs;
mod proofs;
mod released;
mod solutions;
mod storage;
mod strain;
mod streams;
mod tours;
mod transforms;
mod viewers;

use std::io::Write;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// An empty folder to work in.
struct Desk(TempDir);

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Arguments are parted by spaces, except between single quotes. There is no other program on the PATH.
    fn command(&self, line: &str) -> Command {
        let words = line.split('\'').enumerate().flat_map(|(index, part)| {
            if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
        });
        let mut command = Command::new(env!("CARGO_BIN_EXE_alcuin"));
        command.args(words).current_dir(self.0.path()).env("PATH", "");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn pipe(&self, input: &str, line: &str) -> Run {
        let mut child = self.command(line).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input.as_bytes()));
            Run::of(child)
        })
    }

    fn run(&self, line: &str) -> Run {
        self.pipe("", line)
    }
}

impl Run {
    fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    fn succeeded(self) -> Self {
        assert_eq!(self.code, 0, "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    fn failed(&self, code: i32, phrases: &[&str]) {
        let said = format!("{}{}", self.err, self.out);
        assert_eq!(self.code, code, "{said}");
        assert!(phrases.iter().all(|phrase| said.contains(phrase)), "{phrases:?} is not in: {said}");
    }

    /// Holds the JSON to claims such as `size.edges = 45; paths.count = "8"`.
    #[track_caller]
    fn says(self, claims: &str) -> Self {
        let run = self.succeeded();
        let report: Value = run.out.parse().unwrap();
        for (key, expected) in claims.split(';').map(|claim| claim.split_once('=').unwrap()) {
            let found = report.pointer(&format!("/{}", key.trim().replace('.', "/")));
            assert_eq!(found, Some(&expected.parse().unwrap()), "{key} of {}", report["source"]);
        }
        run
    }
}
