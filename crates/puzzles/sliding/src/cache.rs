//! Keeps tables on disk. A file that is missing, damaged or cannot be written costs only the time to build anew.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use alcuin_graph::unfinished::UnfinishedFile;

/// The table of this name and length: from the cache if it is whole there, and else built and stored.
pub(crate) fn table(name: &str, length: usize, build: impl FnOnce() -> Vec<u8>) -> Vec<u8> {
    match folder() {
        Some(folder) => table_in(&folder, name, length, build),
        None => build(),
    }
}

fn folder() -> Option<PathBuf> {
    let path = |variable: &str| std::env::var_os(variable).map(PathBuf::from);
    let usual = || {
        path("XDG_CACHE_HOME")
            .or(path("LOCALAPPDATA"))
            .or(path("HOME").map(|home| home.join(".cache")))
            .filter(|base| base.is_absolute())
    };
    path("ALCUIN_CACHE")
        .or_else(|| Some(usual()?.join("alcuin")))
        .filter(|folder| !folder.as_os_str().is_empty())
}

/// A file is the table and then its checksum.
fn table_in(folder: &Path, name: &str, length: usize, build: impl FnOnce() -> Vec<u8>) -> Vec<u8> {
    let (path, mut stored) = (folder.join(name), Vec::with_capacity(length + 9));
    _ = fs::File::open(&path).and_then(|file| file.take(length as u64 + 9).read_to_end(&mut stored));
    if stored.len() > length && stored[length..] == checksum(name, &stored[..length]) {
        stored.truncate(length);
        return stored;
    }
    let table = build();
    // A table that cannot be kept is built again next time.
    _ = keep(&[&table[..], &checksum(name, &table)].concat(), folder, &path);
    table
}

fn keep(bytes: &[u8], folder: &Path, path: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let draft = UnfinishedFile::create_in(folder)?;
    draft.file().write_all(bytes)?;
    draft.finish(path)
}

/// Each step can be undone, so no change to one word can go unseen.
fn checksum(name: &str, table: &[u8]) -> [u8; 8] {
    let (words, rest) = table.as_chunks();
    let all = name
        .bytes()
        .chain(rest.iter().copied())
        .map(u64::from)
        .chain(words.iter().map(|&word| u64::from_le_bytes(word)));
    all.fold(1u64, |sum, word| (sum ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29)).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_table_of_the_right_name_is_used() {
        let folder = tempfile::tempdir().unwrap();
        let (path, read) =
            (folder.path().join("a"), |name, fresh| table_in(folder.path(), name, 20, || vec![fresh; 20])[0]);
        assert_eq!([read("a", 1), read("a", 2)], [1, 1]);
        let whole = fs::read(&path).unwrap();
        fs::write(folder.path().join("b"), &whole).unwrap();
        assert_eq!(read("b", 3), 3);
        for damaged in [[&[9], &whole[1..]].concat(), whole[..25].to_vec(), [&whole[..], &[0]].concat()] {
            fs::write(&path, damaged).unwrap();
            assert_eq!([read("a", 4), read("a", 5)], [4, 4]);
        }
        assert_eq!(table_in(&path.join("under a file"), "a", 1, || vec![6]), [6]);
    }
}
