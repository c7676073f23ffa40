//! One running copy of the program, which cannot hang us and does not outlive us.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::{JoinHandle, sleep, spawn};
use std::time::{Duration, Instant};

const LONGEST_REPLY: u64 = 1 << 28;

/// The bytes of its standard error that are kept, counted from the end.
const KEPT: usize = 3000;

/// How long it may take to leave once its input has ended.
const GRACE: Duration = Duration::from_millis(500);

pub(crate) struct Process {
    child: Child,
    /// A shell that kills the whole process group when its input ends, as it does even if we are killed.
    watchdog: Option<Child>,
    requests: Option<Sender<Vec<u8>>>,
    replies: Receiver<Vec<u8>>,
    complaints: Arc<Mutex<Vec<u8>>>,
    listener: JoinHandle<()>,
}

/// Why there is no reply.
pub(crate) enum Silence {
    Ended(String),
    Late,
}

impl Process {
    pub(crate) fn start(command: &str) -> io::Result<Self> {
        let (mut shell, watchdog) = shell(command)?;
        let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((mut input, output), mut errors) = pipes.expect("all three are piped");
        let ((requests, asked), (answered, replies)) = (channel::<Vec<u8>>(), channel());
        // Writing can block as well as reading, so neither is done by the thread that keeps the time.
        spawn(move || {
            let mut output = BufReader::with_capacity(1 << 16, output);
            for request in asked {
                // A program that has stopped reading may still have printed why.
                _ = input.write_all(&request);
                let mut line = Vec::new();
                let read = output.by_ref().take(LONGEST_REPLY).read_until(b'\n', &mut line);
                if !read.is_ok_and(|length| length > 0) || answered.send(line).is_err() {
                    break;
                }
            }
        });
        let complaints = Arc::new(Mutex::new(Vec::new()));
        let kept = complaints.clone();
        let listener = spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = errors.read(&mut chunk) {
                let mut kept = locked(&kept);
                kept.extend(&chunk[..length]);
                let excess = kept.len().saturating_sub(KEPT);
                kept.drain(..excess);
            }
        });
        Ok(Self { child, watchdog, requests: Some(requests), replies, complaints, listener })
    }

    /// Queues a line. The program is sent it only when it has answered the one before.
    pub(crate) fn send(&self, mut request: Vec<u8>) {
        request.push(b'\n');
        _ = self.requests.as_ref().map(|requests| requests.send(request));
    }

    /// Waits for the next reply.
    pub(crate) fn receive(&mut self, patience: Duration) -> Result<Vec<u8>, Silence> {
        self.replies.recv_timeout(patience).map_err(|error| match error {
            RecvTimeoutError::Timeout => Silence::Late,
            RecvTimeoutError::Disconnected => {
                wait_briefly(|| !matches!(self.child.try_wait(), Ok(None)));
                let status = self.child.try_wait().ok().flatten();
                Silence::Ended(
                    status.map_or("closed its output".into(), |status| format!("ended ({status})")),
                )
            }
        })
    }

    /// Kills it, and returns the end of what it wrote to its standard error.
    pub(crate) fn last_words(mut self) -> String {
        self.kill();
        wait_briefly(|| self.listener.is_finished());
        String::from_utf8_lossy(&locked(&self.complaints)).trim().into()
    }

    fn kill(&mut self) {
        if let Some(mut watchdog) = self.watchdog.take() {
            drop(watchdog.stdin.take());
            _ = watchdog.wait();
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.requests = None;
        wait_briefly(|| !matches!(self.child.try_wait(), Ok(None)));
        self.kill();
    }
}

fn wait_briefly(mut is_done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_done() && began.elapsed() < GRACE {
        sleep(Duration::from_micros(500));
    }
}

#[cfg(unix)]
fn shell(command: &str) -> io::Result<(Command, Option<Child>)> {
    use std::os::unix::process::CommandExt;

    let [mut watchdog, mut shell] = ["read -r line; kill -s KILL 0", command].map(|script| {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", script]);
        shell
    });
    let watchdog = watchdog
        .process_group(0)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    shell.process_group(watchdog.id() as i32);
    Ok((shell, Some(watchdog)))
}

#[cfg(not(unix))]
fn shell(command: &str) -> io::Result<(Command, Option<Child>)> {
    let mut shell = Command::new("cmd");
    // `cmd` does not read the escapes that `arg` would put before quotes. With `/S` it takes off just the outer pair.
    #[cfg(windows)]
    std::os::windows::process::CommandExt::raw_arg(&mut shell, format!("/S /C \"{command}\""));
    Ok((shell, None))
}

pub(crate) fn locked<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
