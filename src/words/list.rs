//! Checked entries, held compactly, and the pools that rounds draw from.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::OnceLock;

use crate::rules::{Answer, Round, Terms};

pub const MAX_HINT_CHARS: usize = 200;
const SHUFFLE_ROUNDS: u8 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub struct Entry<'a> {
    pub word: &'a str,
    /// Empty if there is none.
    pub hint: &'a str,
}

impl Entry<'_> {
    pub fn answer(self) -> Answer {
        Answer::accepted(self.word)
    }

    /// Entries with the same identity are the same word, in whichever list.
    pub fn identity(self) -> String {
        self.word.to_lowercase()
    }

    pub fn round(self, terms: Terms) -> Round {
        Round::new(terms, self.answer(), (!self.hint.is_empty()).then(|| self.hint.to_owned()))
    }
}

/// Entries as lines of `word<TAB>hint` in one string, so that a million cost little more than their text.
#[derive(Clone, Default)]
pub struct WordList {
    lines: String,
    ends: Vec<usize>,
    fingerprint: OnceLock<u64>,
}

impl WordList {
    /// The inverse of [`WordList::as_lines`].
    pub fn from_lines(lines: String) -> Self {
        let ends = lines.match_indices('\n').map(|(at, _)| at).collect();
        Self { lines, ends, fingerprint: OnceLock::new() }
    }

    pub fn as_lines(&self) -> &str {
        &self.lines
    }

    pub(super) fn push(&mut self, entry: Entry<'_>) {
        self.lines.extend([entry.word, "\t", entry.hint]);
        self.ends.push(self.lines.len());
        self.lines.push('\n');
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    fn fingerprint(&self) -> u64 {
        *self.fingerprint.get_or_init(|| hash(&self.lines))
    }

    fn get(&self, index: usize) -> Entry<'_> {
        let start = index.checked_sub(1).map_or(0, |previous| self.ends[previous] + 1);
        let line = &self.lines[start..self.ends[index]];
        let (word, hint) = line.split_once('\t').unwrap_or((line, ""));
        Entry { word, hint }
    }

    pub fn iter(&self) -> impl Iterator<Item = Entry<'_>> {
        (0..self.len()).map(|index| self.get(index))
    }
}

/// One or more lists to draw from, each with the name of its pack.
pub struct Pool<'a>(pub(super) Vec<(Option<&'a str>, &'a WordList)>);

impl<'a> Pool<'a> {
    pub fn of(pack: Option<&'a str>, list: &'a WordList) -> Self {
        Self(vec![(pack, list)])
    }

    pub fn size(&self) -> usize {
        self.0.iter().map(|(_, list)| list.len()).sum()
    }

    /// Changes when the words or their order do.
    pub fn fingerprint(&self) -> u64 {
        hash(self.0.iter().map(|(_, list)| list.fingerprint()).collect::<Vec<_>>())
    }

    /// The index that comes `position`th in the shuffle that `seed` stands for, without making the whole shuffle.
    pub fn shuffled(&self, seed: u64, position: usize) -> usize {
        // A Feistel network permutes the numbers of twice `half` bits. Those past the pool's end go through it again.
        let half = self.size().next_power_of_two().ilog2().div_ceil(2).max(1);
        let mask = (1 << half) - 1;
        let mix = |(left, right): (usize, usize), round: u8| (right, left ^ hash((seed, round, right)) as usize & mask);
        let mut index = position;
        loop {
            let (left, right) = (0..SHUFFLE_ROUNDS).fold((index >> half, index & mask), mix);
            index = left << half | right;
            if index < self.size() {
                return index;
            }
        }
    }

    /// An entry and its pack. Panics unless `index` is below [`Pool::size`].
    pub fn get(&self, mut index: usize) -> (Entry<'a>, Option<&'a str>) {
        for &(pack, list) in &self.0 {
            if index < list.len() {
                return (list.get(index), pack);
            }
            index -= list.len();
        }
        panic!("an index past the end of the pool");
    }
}

/// A new build may hash differently. The fingerprints then change too, so no shuffle is continued in another order.
fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
