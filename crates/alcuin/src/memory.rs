//! How much memory a graph may take when the user does not say.

use std::fs::read_to_string;
use std::sync::OnceLock;

/// Past this, building takes long enough that the user should ask for it.
const MOST: u64 = 8 << 30;

/// Where the system does not tell.
const GUESS: u64 = 4 << 30;

/// Half of what the machine, the container and the process's own limit allow.
pub(crate) fn default_limit() -> u64 {
    static LIMIT: OnceLock<u64> = OnceLock::new();
    *LIMIT.get_or_init(|| {
        let number = |file: &str, label: &str| -> Option<u64> {
            read_to_string(file)
                .ok()?
                .lines()
                .find_map(|line| line.strip_prefix(label))?
                .split_whitespace()
                .next()?
                .parse()
                .ok()
        };
        let limits = [
            number("/proc/meminfo", "MemTotal:").map(|kilobytes| kilobytes << 10),
            number("/sys/fs/cgroup/memory.max", ""),
            number("/sys/fs/cgroup/memory/memory.limit_in_bytes", ""),
            number("/proc/self/limits", "Max address space"),
            number("/proc/self/limits", "Max data size"),
        ];
        limits.into_iter().flatten().min().map_or(GUESS, |limit| MOST.min(limit / 2))
    })
}
