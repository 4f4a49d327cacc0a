//! The pages of an SQLite file and its WAL, read without SQLite. The format is at <https://sqlite.org/fileformat.html>.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use crate::store::sqlite::folder;

/// The header that gives the size may be what is damaged, and Boardroom never uses another.
pub const PAGE_SIZE: usize = 4096;
pub type Page = [u8; PAGE_SIZE];

/// Places in the header of a database.
const FIRST_FREE_TRUNK: usize = 32;
pub const SCHEMA_VERSION: usize = 60;

const WAL_HEADER: usize = 32;
const FRAME_HEADER: usize = 24;

pub struct Pages {
    database: Option<File>,
    wal: Option<File>,
    /// Where in the WAL the latest committed version of a page begins.
    newer: HashMap<u32, u64>,
    count: u32,
}

impl Pages {
    pub fn open(database: &Path) -> io::Result<Self> {
        let open = |path: &Path| path.exists().then(|| File::open(path)).transpose();
        let wal = open(&folder::wal(database))?.filter(|_| !folder::has_foreign_wal(database));
        let newer = wal.as_ref().map(committed_frames).unwrap_or_default();
        let database = open(database)?;
        let length = database.as_ref().map(File::metadata).transpose()?.map_or(0, |file| file.len());
        let in_database = length.div_ceil(PAGE_SIZE as u64) as u32;
        let count = newer.keys().copied().fold(in_database, u32::max);
        Ok(Self { database, wal, newer, count })
    }

    /// Pages are numbered from 1. Whatever is missing or unreadable reads as zeros.
    pub fn read(&self, number: u32) -> Page {
        let (file, start) = match self.newer.get(&number) {
            Some(&start) => (self.wal.as_ref(), start),
            None => (self.database.as_ref(), u64::from(number.wrapping_sub(1)) * PAGE_SIZE as u64),
        };
        let mut page = [0; PAGE_SIZE];
        if let Some(mut file) = file
            && file.seek(SeekFrom::Start(start)).is_ok()
        {
            let _ = io::copy(&mut file.take(PAGE_SIZE as u64), &mut &mut page[..]);
        }
        page
    }

    /// It is 0 if the header has been overwritten.
    pub fn header_field(&self, at: usize) -> u32 {
        let first = self.read(1);
        if first.starts_with(b"SQLite format 3") { word(&first, at) } else { 0 }
    }

    /// The numbers of the pages that are in use, apart from the first. The others still hold what was deleted.
    pub fn in_use(&self) -> impl Iterator<Item = u32> {
        const MOST_LEAVES: usize = PAGE_SIZE / 4 - 2;
        let mut free = HashSet::new();
        let mut trunk = self.header_field(FIRST_FREE_TRUNK);
        while (2..=self.count).contains(&trunk) && free.insert(trunk) {
            let page = self.read(trunk);
            let leaves = word(&page, 4) as usize;
            if leaves > MOST_LEAVES {
                break;
            }
            free.extend((0..leaves).map(|leaf| word(&page, 8 + 4 * leaf)));
            trunk = word(&page, 0);
        }
        (2..=self.count).filter(move |number| !free.contains(number))
    }
}

/// The big-endian number at a place that is known to be within the bytes.
pub fn word(bytes: &[u8], at: usize) -> u32 {
    u32::from_be_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]])
}

/// Frames that lack the header's salt are left from before the WAL last began again. Checksums are not checked: a
/// damaged frame costs its own page, where SQLite would drop every commit after it.
fn committed_frames(wal: &File) -> HashMap<u32, u64> {
    let mut wal = BufReader::new(wal);
    let mut header = [0; WAL_HEADER];
    let mut committed = HashMap::new();
    if wal.read_exact(&mut header).is_err() {
        return committed;
    }
    let mut pending = Vec::new();
    let mut frame = [0; FRAME_HEADER + PAGE_SIZE];
    let mut start = WAL_HEADER + FRAME_HEADER;
    while wal.read_exact(&mut frame).is_ok() {
        if frame[8..16] == header[16..24] {
            pending.push((word(&frame, 0), start as u64));
            let ends_commit = word(&frame, 4) > 0;
            if ends_commit {
                committed.extend(pending.drain(..));
            }
        }
        start += frame.len();
    }
    committed
}
