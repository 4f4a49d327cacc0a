//! A database's WAL, read without SQLite, which silently drops every commit after a damaged frame.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufReader, Read};

use super::{PAGE_SIZE, word};

const HEADER: usize = 32;
const FRAME_HEADER: usize = 24;

type Checksum = [u32; 2];

#[derive(Default)]
pub struct Wal {
    /// Where the latest committed version of each page begins. A damaged frame costs only its own page.
    pub pages: HashMap<u32, u64>,
    /// Whether commits that were synced lie beyond some damage.
    pub is_broken: bool,
}

impl Wal {
    pub fn read(file: &File) -> Self {
        let mut wal = Self::default();
        let mut file = BufReader::new(file);
        let mut header = [0; HEADER];
        if file.read_exact(&mut header).is_err() {
            return wal;
        }
        let is_big_endian = header[3] & 1 == 1;
        let mut previous = stored_checksum(&header[24..]);
        let mut has_fault = checksum([0, 0], &header[..24], is_big_endian) != previous;
        // Frames with another salt are left from before the WAL last began again.
        let mut salt = (!has_fault).then(|| header[16..24].to_vec());
        let mut commits_since_fault = 0;
        let mut pending = Vec::new();
        let mut frame = [0; FRAME_HEADER + PAGE_SIZE];
        for start in (HEADER + FRAME_HEADER..).step_by(frame.len()) {
            if file.read_exact(&mut frame).is_err() {
                break;
            }
            let is_current = frame[8..16] == *salt.get_or_insert_with(|| frame[8..16].to_vec());
            let expected = checksum(previous, &frame[..8], is_big_endian);
            let expected = checksum(expected, &frame[FRAME_HEADER..], is_big_endian);
            previous = stored_checksum(&frame[16..]);
            if !is_current || previous != expected {
                has_fault = true;
                commits_since_fault = 0;
            }
            if !is_current {
                continue;
            }
            pending.push((word(&frame, 0), start as u64));
            let ends_commit = word(&frame, 4) > 0;
            if ends_commit {
                wal.pages.extend(pending.drain(..));
                commits_since_fault += 1;
                // A power cut or a failed write can tear one commit, but nothing is then written on from it.
                wal.is_broken |= has_fault && commits_since_fault > 1;
            }
        }
        wal
    }
}

fn stored_checksum(bytes: &[u8]) -> Checksum {
    [word(bytes, 0), word(bytes, 4)]
}

fn checksum([mut first, mut second]: Checksum, bytes: &[u8], is_big_endian: bool) -> Checksum {
    let number = |pair: &[u8], at| if is_big_endian { word(pair, at) } else { word(pair, at).swap_bytes() };
    for pair in bytes.chunks_exact(8) {
        first = first.wrapping_add(number(pair, 0)).wrapping_add(second);
        second = second.wrapping_add(number(pair, 4)).wrapping_add(first);
    }
    [first, second]
}
