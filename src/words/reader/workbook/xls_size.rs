//! Counting the text of an `.xls` file before calamine reads it.
//!
//! Such a file stores each string once, and calamine copies it into every cell that uses it. A file
//! of 1 MiB could so fill gigabytes. The names of the records are those of Microsoft's MS-XLS.

use std::io::{Cursor, Read};

use super::size::Budget;
use crate::words::reader::Unreadable;

const BOF: usize = 0x0809;
const EOF: usize = 0x000A;
const BOUND_SHEET: usize = 0x0085;
const CONTINUE: usize = 0x003C;
const LABEL_SST: usize = 0x00FD;
const SST: usize = 0x00FC;

/// Refuses a file whose cells hold too much text. calamine says what else is wrong with a file.
pub fn check_text(bytes: &[u8]) -> Result<(), Unreadable> {
    let Some(stream) = workbook_stream(bytes) else {
        return Ok(());
    };
    let mut lengths = Vec::new();
    let mut sheet_offsets = Vec::new();
    let mut globals = records(&stream).peekable();
    while let Some((kind, data)) = globals.next_if(|(kind, _)| *kind != EOF) {
        if kind == BOUND_SHEET {
            sheet_offsets.extend(number(data, 0, 4));
        } else if kind == SST {
            let mut parts = vec![data];
            while let Some((_, part)) = globals.next_if(|(kind, _)| *kind == CONTINUE) {
                parts.push(part);
            }
            lengths = string_lengths(&parts);
        }
    }

    let mut budget = Budget::default();
    for offset in sheet_offsets {
        // A chart inside a sheet has a BOF and an EOF of its own.
        let mut depth = 0;
        for (kind, data) in records(stream.get(offset..).unwrap_or_default()) {
            let mut text = None;
            match kind {
                BOF => depth += 1,
                EOF if depth <= 1 => break,
                EOF => depth -= 1,
                LABEL_SST => text = number(data, 6, 4).and_then(|index| lengths.get(index)),
                _ => {}
            }
            budget.spend(0, 4 + data.len() + text.unwrap_or(&0))?;
        }
    }
    Ok(())
}

fn workbook_stream(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).ok()?;
    let name = ["Workbook", "Book"]
        .into_iter()
        .find(|name| file.is_stream(name))?;
    let mut content = Vec::new();
    let stream = file.open_stream(name).ok()?;
    stream
        .take(bytes.len() as u64)
        .read_to_end(&mut content)
        .ok()?;
    Some(content)
}

/// The kind and the data of each record.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    std::iter::from_fn(move || {
        let (kind, size) = (number(stream, 0, 2)?, number(stream, 2, 2)?);
        let (data, rest) = stream[4..].split_at_checked(size)?;
        stream = rest;
        Some((kind, data))
    })
}

/// The little-endian number of `size` bytes at `offset`.
fn number(data: &[u8], offset: usize, size: usize) -> Option<usize> {
    let bytes = data.get(offset..)?.get(..size)?.iter().rev();
    Some(bytes.fold(0, |number, &byte| number << 8 | usize::from(byte)))
}

/// The length in characters of each shared string, from the `SST` record and those that continue it.
fn string_lengths(parts: &[&[u8]]) -> Vec<usize> {
    const HAS_WIDE_CHARS: usize = 1;
    const HAS_PHONETICS: usize = 4;
    const HAS_FORMATTING: usize = 8;

    let data = parts.concat();
    let mut part_ends = Vec::new();
    for part in parts {
        part_ends.push(part_ends.last().unwrap_or(&0) + part.len());
    }
    // The table begins with two counts.
    let mut offset = 8;
    let mut next_length = || {
        let length = number(&data, offset, 2)?;
        let mut flags = number(&data, offset + 2, 1)?;
        offset += 3;
        let mut trailer = 0;
        if flags & HAS_FORMATTING != 0 {
            trailer += 4 * number(&data, offset, 2)?;
            offset += 2;
        }
        if flags & HAS_PHONETICS != 0 {
            trailer += number(&data, offset, 4)?;
            offset += 4;
        }
        for _ in 0..length {
            // A string that goes on in the next record says again how wide its characters are.
            if part_ends.binary_search(&offset).is_ok() {
                flags = number(&data, offset, 1)?;
                offset += 1;
            }
            offset += 1 + (flags & HAS_WIDE_CHARS);
        }
        offset += trailer;
        Some(length)
    };
    std::iter::from_fn(&mut next_length).collect()
}
