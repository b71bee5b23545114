//! Checked entries, held compactly, and the pools that rounds draw from.

use crate::rules::{Answer, Hint, Round};

pub const MAX_HINT_CHARS: usize = 200;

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

    pub fn round(self, hide_hint: bool) -> Round {
        let hint = (!self.hint.is_empty()).then(|| Hint { text: self.hint.to_owned(), costs_a_miss: hide_hint });
        Round::new(self.answer(), hint)
    }
}

/// Entries as lines of `word<TAB>hint` in one string, so that a million cost little more than their text.
#[derive(Clone, Default)]
pub struct WordList {
    lines: String,
    ends: Vec<usize>,
}

impl WordList {
    /// The inverse of [`WordList::as_lines`].
    pub fn from_lines(lines: String) -> Self {
        let ends = lines.match_indices('\n').map(|(at, _)| at).collect();
        Self { lines, ends }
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
