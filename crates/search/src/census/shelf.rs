//! Layers as pages of bytes, which stay in memory while there is room and otherwise go to a file.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::{CensusError, Ending, Progress};

/// The extension of a layer's file.
pub(super) const EXTENSION: &str = "pages";

/// The bytes that a page takes beside its content: its entry, what the allocator adds, and its links.
const OVERHEAD: u64 = 128;

/// The checksum of stored files: XXH3, in 64 bits.
pub fn checksum(bytes: &[u8]) -> u64 {
    twox_hash::XxHash3_64::oneshot(bytes)
}

pub(super) fn trouble(action: &str, path: &Path, error: &io::Error) -> CensusError {
    let cause = error.to_string();
    let (path, cause) = (path.display(), cause.split(" (os error").next().unwrap_or(""));
    match error.kind() {
        io::ErrorKind::UnexpectedEof | io::ErrorKind::InvalidData | io::ErrorKind::NotFound
            if action == "read" =>
        {
            CensusError::Storage(format!(
                "{path} is damaged or missing; put back a copy of it, or delete its folder to begin again"
            ))
        }
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
            CensusError::Storage(format!(
                "cannot {action} {path}: {cause}. The last checkpoint is whole; make room, and run this again"
            ))
        }
        _ => CensusError::Storage(format!("cannot {action} {path}: {cause}")),
    }
}

/// The memory and the folder that all shelves share.
pub(super) struct Stock {
    folder: Option<PathBuf>,
    /// The bytes of pages that may be in memory.
    pub(super) room: AtomicU64,
    /// The number of the next file.
    pub(super) next_file: AtomicU64,
    pub(super) progress: Progress,
}

impl Stock {
    pub(super) fn new(folder: Option<PathBuf>, room: u64, progress: Progress) -> Arc<Self> {
        Arc::new(Self { folder, room: room.into(), next_file: 0.into(), progress })
    }

    pub(super) fn shelf(self: &Arc<Self>) -> Shelf {
        self.shelf_numbered(self.next_file.fetch_add(1, Relaxed))
    }

    fn shelf_numbered(self: &Arc<Self>, number: u64) -> Shelf {
        let (file, seal) = (OnceLock::new(), OnceLock::new());
        Shelf {
            stock: self.clone(),
            number,
            file,
            end: 0.into(),
            held: 0.into(),
            seal,
            is_kept: false.into(),
        }
    }

    pub(super) fn empty_layer(self: &Arc<Self>) -> Arc<Layer> {
        Layer::new(self.shelf(), Vec::new()).into()
    }

    /// Takes some of the room, if there is so much.
    pub(super) fn take(&self, bytes: u64) -> bool {
        let (held, room) = (&self.progress.0.held, self.room.load(Relaxed));
        held.fetch_update(Relaxed, Relaxed, |held| Some(held + bytes).filter(|&held| held <= room)).is_ok()
    }
}

/// Some bytes with a key, on a shelf.
pub(super) struct Page {
    pub(super) key: u64,
    content: Content,
}

enum Content {
    Held(Box<[u8]>),
    Filed(Extent),
}

/// A stretch of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Extent {
    offset: u64,
    length: u64,
    checksum: u64,
}

impl Page {
    pub(super) fn len(&self) -> usize {
        match &self.content {
            Content::Held(bytes) => bytes.len(),
            Content::Filed(extent) => extent.length as usize,
        }
    }

    /// Its bytes, if they are in memory.
    pub(super) fn held(&self) -> Option<&[u8]> {
        if let Content::Held(bytes) = &self.content { Some(bytes) } else { None }
    }
}

/// How a checkpoint finds a layer: its file, and there the index of its pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Seal {
    pub(super) file: u64,
    index: Extent,
}

/// Where pages are put, by any thread. Its file is made when it is first needed, and goes with the shelf unless a
/// checkpoint has it.
pub(super) struct Shelf {
    stock: Arc<Stock>,
    number: u64,
    file: OnceLock<io::Result<File>>,
    end: AtomicU64,
    held: AtomicU64,
    seal: OnceLock<Seal>,
    is_kept: AtomicBool,
}

impl Shelf {
    pub(super) fn put(&self, key: u64, bytes: &[u8]) -> Result<Page, CensusError> {
        let size = bytes.len() as u64 + OVERHEAD;
        let content = if self.stock.take(size) {
            self.held.fetch_add(size, Relaxed);
            Content::Held(bytes.into())
        } else if self.stock.folder.is_some() {
            self.charge_entries(1);
            Content::Filed(self.write(bytes)?)
        } else {
            return Err(CensusError::Stopped(Ending::Memory));
        };
        Ok(Page { key, content })
    }

    /// The entries of filed pages must be in memory, so they take their room from pages that need not be.
    fn charge_entries(&self, count: u64) {
        self.held.fetch_add(count * OVERHEAD, Relaxed);
        self.stock.progress.0.held.fetch_add(count * OVERHEAD, Relaxed);
    }

    /// The bytes of one of its pages, which are read into `room` if they are not in memory.
    pub(super) fn get<'a>(&self, page: &'a Page, room: &'a mut Vec<u8>) -> Result<&'a [u8], CensusError> {
        match &page.content {
            Content::Held(bytes) => Ok(bytes),
            Content::Filed(extent) => self.read(extent, room),
        }
    }

    fn path(&self) -> PathBuf {
        self.stock.folder.as_deref().unwrap_or(Path::new("")).join(format!("{}.{EXTENSION}", self.number))
    }

    fn file(&self) -> Result<&File, CensusError> {
        let file = self.file.get_or_init(|| File::create_new(self.path()));
        file.as_ref().map_err(|error| trouble("write", &self.path(), error))
    }

    fn write(&self, bytes: &[u8]) -> Result<Extent, CensusError> {
        let length = bytes.len() as u64;
        let offset = self.end.fetch_add(length, Relaxed);
        positioned::write(self.file()?, bytes, offset)
            .map_err(|error| trouble("write", &self.path(), &error))?;
        self.stock.progress.0.stored.fetch_add(length, Relaxed);
        Ok(Extent { offset, length, checksum: checksum(bytes) })
    }

    fn read<'a>(&self, extent: &Extent, room: &'a mut Vec<u8>) -> Result<&'a [u8], CensusError> {
        if room.len() < extent.length as usize {
            room.reserve_exact(extent.length as usize - room.len());
            room.resize(extent.length as usize, 0);
        }
        let bytes = &mut room[..extent.length as usize];
        let read = positioned::read(self.file()?, bytes, extent.offset).and_then(|()| {
            (checksum(bytes) == extent.checksum).then_some(()).ok_or(io::ErrorKind::InvalidData.into())
        });
        read.map(|()| &*bytes).map_err(|error| trouble("read", &self.path(), &error))
    }
}

impl Drop for Shelf {
    fn drop(&mut self) {
        self.stock.progress.0.held.fetch_sub(*self.held.get_mut(), Relaxed);
        if matches!(self.file.take(), Some(Ok(_))) && !*self.is_kept.get_mut() {
            _ = std::fs::remove_file(self.path());
        }
    }
}

/// Pages in the order of their keys. Those of one key keep the order in which they were given.
pub(super) struct Layer {
    pub(super) shelf: Shelf,
    pub(super) pages: Vec<Page>,
}

impl Layer {
    pub(super) fn new(shelf: Shelf, mut pages: Vec<Page>) -> Self {
        pages.sort_by_key(|page| page.key);
        Self { shelf, pages }
    }

    /// The bytes of its pages.
    pub(super) fn bytes(&self) -> usize {
        self.pages.iter().map(Page::len).sum()
    }

    /// The pages whose keys are in a range.
    pub(super) fn within(&self, keys: std::ops::RangeInclusive<u64>) -> &[Page] {
        let rest = &self.pages[self.pages.partition_point(|page| page.key < *keys.start())..];
        &rest[..rest.iter().take_while(|page| page.key <= *keys.end()).count()]
    }

    /// Makes its file whole and durable. From then on it is the checkpoint's to delete.
    pub(super) fn seal(&self) -> Result<Option<Seal>, CensusError> {
        let shelf = &self.shelf;
        if self.pages.is_empty() || shelf.seal.get().is_some() {
            return Ok(shelf.seal.get().copied());
        }
        let mut index = Vec::with_capacity(32 * self.pages.len());
        for page in &self.pages {
            let Extent { offset, length, checksum } = match &page.content {
                Content::Held(bytes) => shelf.write(bytes)?,
                Content::Filed(extent) => *extent,
            };
            index.extend([page.key, offset, length, checksum].into_iter().flat_map(u64::to_le_bytes));
        }
        let seal = Seal { file: shelf.number, index: shelf.write(&index)? };
        shelf.file()?.sync_data().map_err(|error| trouble("write", &shelf.path(), &error))?;
        shelf.is_kept.store(true, Relaxed);
        Ok(Some(*shelf.seal.get_or_init(|| seal)))
    }

    /// The layer of a checkpoint. Its pages are checked as they are read.
    pub(super) fn open(stock: &Arc<Stock>, seal: Seal) -> Result<Self, CensusError> {
        let mut shelf = stock.shelf_numbered(seal.file);
        let file = File::open(shelf.path()).map_err(|error| trouble("read", &shelf.path(), &error))?;
        (shelf.file, shelf.seal, shelf.is_kept) = (Ok(file).into(), seal.into(), true.into());
        let page = |entry: &[[u8; 8]; 4]| {
            let [key, offset, length, checksum] = entry.map(u64::from_le_bytes);
            Page { key, content: Content::Filed(Extent { offset, length, checksum }) }
        };
        let pages: Vec<_> =
            shelf.read(&seal.index, &mut Vec::new())?.as_chunks().0.as_chunks().0.iter().map(page).collect();
        shelf.charge_entries(pages.len() as u64);
        Ok(Self { shelf, pages })
    }
}

#[cfg(unix)]
mod positioned {
    use std::fs::File;
    use std::io::Result;
    use std::os::unix::fs::FileExt;

    pub(super) fn read(file: &File, bytes: &mut [u8], offset: u64) -> Result<()> {
        file.read_exact_at(bytes, offset)
    }

    pub(super) fn write(file: &File, bytes: &[u8], offset: u64) -> Result<()> {
        file.write_all_at(bytes, offset)
    }
}

#[cfg(not(unix))]
mod positioned {
    use std::fs::File;
    use std::io::{Read, Result, Seek, SeekFrom, Write};
    use std::sync::Mutex;

    /// A file has one position for all threads.
    static TURN: Mutex<()> = Mutex::new(());

    pub(super) fn read(mut file: &File, bytes: &mut [u8], offset: u64) -> Result<()> {
        let _turn = TURN.lock();
        file.seek(SeekFrom::Start(offset)).and_then(|_| file.read_exact(bytes))
    }

    pub(super) fn write(mut file: &File, bytes: &[u8], offset: u64) -> Result<()> {
        let _turn = TURN.lock();
        file.seek(SeekFrom::Start(offset)).and_then(|_| file.write_all(bytes))
    }
}
