//! The pages of an SQLite file and its WAL, read without SQLite. The format is at <https://sqlite.org/fileformat.html>.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use super::wal::Wal;
use super::{PAGE_SIZE, word};
use crate::store::sqlite::folder;

pub type Page = [u8; PAGE_SIZE];

/// Places in the header of a database.
const PAGE_COUNT: usize = 28;
const FIRST_FREE_TRUNK: usize = 32;
pub const SCHEMA_VERSION: usize = 60;

/// The page that holds SQLite's locks, and is never written.
const LOCK_PAGE: u32 = (1 << 30) / PAGE_SIZE as u32 + 1;

pub struct Pages {
    database: Option<File>,
    wal: Option<File>,
    newer: Wal,
    /// How many pages the database's own file has in full.
    whole: u32,
    count: u32,
}

impl Pages {
    pub fn open(database: &Path) -> io::Result<Self> {
        let open = |path: &Path| path.exists().then(|| File::open(path)).transpose();
        let wal = open(&folder::wal(database))?.filter(|_| !folder::has_foreign_wal(database));
        let newer = wal.as_ref().map(Wal::read).unwrap_or_default();
        let database = open(database)?;
        let length = database.as_ref().map(File::metadata).transpose()?.map_or(0, |file| file.len());
        let in_database = length.div_ceil(PAGE_SIZE as u64) as u32;
        let count = newer.pages.keys().copied().fold(in_database, u32::max);
        Ok(Self { database, wal, newer, whole: (length / PAGE_SIZE as u64) as u32, count })
    }

    /// Damage that SQLite would pass over in silence, and make permanent.
    pub fn hidden_damage(&self) -> Option<&'static str> {
        if self.newer.is_broken {
            return Some("its WAL is spoilt part of the way through");
        }
        let mut beyond_file = self.whole + 1..=self.header_field(PAGE_COUNT);
        let is_missing = |number| number != LOCK_PAGE && !self.newer.pages.contains_key(&number);
        beyond_file.any(is_missing).then_some("its file is cut short")
    }

    /// Pages are numbered from 1. Whatever is missing or unreadable reads as zeros.
    pub fn read(&self, number: u32) -> Page {
        let (file, start) = match self.newer.pages.get(&number) {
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
