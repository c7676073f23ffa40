//! Finds or installs the programs to compare with.

use std::fmt;
use std::process::{Command, Stdio};

use anyhow::Result;

use super::measure::{Bench, Measured};
use crate::project::{output, root};

/// A peer that is not there and could not be installed.
#[derive(Debug)]
pub struct Missing(pub String);

impl fmt::Display for Missing {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl std::error::Error for Missing {}

fn succeeds(command: &mut Command) -> bool {
    command
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status()
        .is_ok_and(|status| status.success())
}

/// A program on the PATH. If it is not there, installing its Debian package is tried, which takes root.
pub fn debian(program: &str, package: &str) -> Result<Command> {
    let is_there = || {
        std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
            .any(|folder| folder.join(program).is_file())
    };
    let apt = |arguments: &[&str]| succeeds(Command::new("apt-get").args(arguments));
    if is_there() || (apt(&["update"]) && apt(&["install", "--yes", package]) && is_there()) {
        return Ok(Command::new(program));
    }
    Err(Missing(format!("there is no `{program}`; install Debian's {package}")).into())
}

impl Bench {
    /// A program of `xtask/peers/pathfinding`.
    pub(super) fn pathfinding(&self, program: &str) -> Result<Command> {
        self.rust_peer("pathfinding", program)
    }

    /// A program of a crate in `xtask/peers`, which is named after the library that it uses.
    pub(super) fn rust_peer(&self, library: &str, program: &str) -> Result<Command> {
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo
            .args(["build", "--quiet", "--release", "--bin", program, "--target-dir"])
            .arg(self.folder.join("peer"));
        if !cargo.current_dir(root().join("xtask/peers").join(library)).status()?.success() {
            return Err(Missing(format!("Cargo could not build the peer on the {library} crate")).into());
        }
        Ok(Command::new(self.folder.join("peer/release").join(program)))
    }

    /// The command of the crate `twips-cli`: the one on the PATH, or else one that is installed in the benchmark's folder.
    pub(super) fn twips(&self) -> Result<Command> {
        let own = self.folder.join("twips/bin/twips");
        if !own.exists() && succeeds(Command::new("twips").arg("--help")) {
            return Ok(Command::new("twips"));
        }
        // Its default feature needs a nightly compiler.
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo
            .args(["install", "twips-cli@0.12.3", "--no-default-features", "--root"])
            .arg(self.folder.join("twips"));
        if !own.exists() && !succeeds(&mut cargo) {
            return Err(Missing("Cargo could not install twips-cli".into()).into());
        }
        Ok(Command::new(own))
    }

    /// Times a script of `xtask/peers`, in a virtual environment that has these packages.
    /// One may be locked, as in `name==1.0`, and pip then sees to its version.
    pub(super) fn python(&self, packages: &[&str], script: &str, arguments: &[&str]) -> Result<Measured> {
        self.time(self.python_script(packages, script)?.args(arguments), "peer.out")
    }

    /// The command that runs such a script.
    pub(super) fn python_script(&self, packages: &[&str], script: &str) -> Result<Command> {
        let mut command = self.python_with(packages)?;
        command.arg(root().join("xtask/peers").join(script));
        Ok(command)
    }

    /// Builds our own package as it is now, and installs it in that environment.
    pub(super) fn install_package(&self) -> Result<()> {
        let mut pip = self.python_with(&["pip"])?;
        pip.args(["-m", "pip", "install", "--quiet", "--force-reinstall"]).arg(root().join("crates/python"));
        output(&mut pip).map(drop)
    }

    fn python_with(&self, packages: &[&str]) -> Result<Command> {
        let environment = self.folder.join("python");
        let python = || Command::new(environment.join("bin/python"));
        let is_locked = packages.iter().any(|package| package.contains("=="));
        let is_ready = (environment.exists()
            || succeeds(Command::new("python3").args(["-m", "venv"]).arg(&environment)))
            && ((!is_locked && succeeds(python().args(["-c", &format!("import {}", packages.join(", "))])))
                || succeeds(python().args(["-m", "pip", "install"]).args(packages)));
        if !is_ready {
            return Err(Missing(format!("Python could not install {}", packages.join(" and "))).into());
        }
        // Settings that hold OpenBLAS to an older processor would slow the peers.
        let mut command = python();
        command.env_remove("OPENBLAS_CORETYPE").env_remove("OPENBLAS_L2_SIZE");
        Ok(command)
    }
}
