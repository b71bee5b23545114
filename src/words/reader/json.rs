//! JSON: a list of words, a list of objects, or an object from word to hint or from category to words.
//!
//! It is parsed one level at a time, so that a huge file never becomes a tree in memory.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::entries::Entries;
use super::headings::{self, Role};
use super::report::{Note, Told, Unreadable, Verdict};
use super::row::{self, Row};

const MAX_DEPTH: usize = 6;

/// `[BIRDS]` is a typed list's first section.
pub fn is_meant(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('{')
        || text.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['"', '\'', '{', '[', ']']))
}

pub fn read(text: &str, told: Told, entries: &mut Entries) -> Result<(), Unreadable> {
    // One value after another, which covers a file with an object on each line.
    for value in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        let value = value.map_err(|error| Unreadable::BrokenJson { line: error.line() })?;
        Walk { column: told.column, entries }.value(value, "", 0)?;
    }
    Ok(())
}

/// An object's members in their order, with any key that comes twice.
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

fn parsed<'a, T: Deserialize<'a>>(value: &'a RawValue, opening: char) -> Option<T> {
    value.get().starts_with(opening).then(|| serde_json::from_str(value.get()).ok())?
}

fn text(value: &RawValue) -> Option<String> {
    parsed(value, '"')
}

fn is_nested(value: &RawValue) -> bool {
    value.get().starts_with(['[', '{'])
}

struct Walk<'a> {
    column: Option<usize>,
    entries: &'a mut Entries,
}

impl Walk<'_> {
    /// `key` is that of the member which `value` is in: a category, or a word with its details.
    fn value(&mut self, value: &RawValue, key: &str, depth: usize) -> Result<(), Unreadable> {
        if let Some(word) = text(value) {
            self.word(&word, None, key)
        } else if let Some(items) = parsed::<Vec<&RawValue>>(value, '[').filter(|_| depth < MAX_DEPTH) {
            items.into_iter().try_for_each(|item| match parsed::<[String; 2]>(item, '[') {
                Some(pair) => self.pair(&pair[0], &pair[1]),
                None => match parsed(item, '{') {
                    Some(Members(members)) => self.object(&members, key, true, depth + 1),
                    None => self.value(item, key, depth + 1),
                },
            })
        } else if let Some(Members(members)) = parsed(value, '{').filter(|_| depth < MAX_DEPTH) {
            self.object(&members, key, false, depth)
        } else {
            self.entries.skip(Verdict::Title, None, row::clipped(value.get()))
        }
    }

    fn object(
        &mut self,
        members: &[(String, &RawValue)],
        key: &str,
        is_item: bool,
        depth: usize,
    ) -> Result<(), Unreadable> {
        let has_nested = members.iter().any(|(_, value)| is_nested(value));
        // A large object is no single entry, and its keys need no looking up.
        let few = if members.len() > row::MAX_COLUMNS { &[] } else { members };
        let fields: Vec<_> =
            few.iter().filter_map(|(name, value)| Some((headings::role(name), text(value)?))).collect();
        let field = |wanted: Role| fields.iter().position(|(role, _)| *role == Some(wanted));
        let has_list = few.iter().any(|(name, value)| is_nested(value) && headings::names_the_word(name));
        let are_all_named = fields.iter().all(|(role, _)| role.is_some());
        let word = field(Role::Word).or(field(Role::Term)).or(field(Role::Language));
        match (word.filter(|_| is_item || are_all_named || depth > 0), field(Role::Hint)) {
            _ if has_list => {}
            (None, Some(hint)) if !is_item && !key.is_empty() => return self.word(key, Some(&fields[hint].1), ""),
            (None, _) if !is_item || has_nested || fields.len() < 2 => {}
            (word, hint) => {
                let unnamed = fields.iter().position(|(role, _)| role.is_none());
                let word = self.column.map_or(word.or(unnamed).unwrap_or(0), |column| column.saturating_sub(1));
                let mut others = (0..fields.len()).filter(|&at| at != word && fields[at].0 != Some(Role::Other));
                let hint = hint.filter(|&hint| hint != word).or(others.next()).or(field(Role::Other));
                let found = fields.get(word).ok_or(Unreadable::NoSuchColumn(word + 1))?;
                self.note(Note::Columns { word: word + 1, hint: hint.map(|hint| hint + 1) });
                return self.word(&found.1, hint.map(|hint| fields[hint].1.as_str()), key);
            }
        }
        let own = fields.first().filter(|_| is_item).map_or(key, |(_, name)| name);
        members.iter().try_for_each(|(name, value)| match text(value) {
            Some(hint) if !has_nested => self.pair(name, &hint),
            None if !has_nested => self.word(name, None, ""),
            // "words" or "data" only wraps the list, where "birds" is its category.
            _ if is_nested(value) => {
                let is_wrapper = headings::names_the_word(name) || headings::is_filler(name);
                self.value(value, if is_wrapper { own } else { name }, depth + 1)
            }
            _ => self.entries.skip(Verdict::Title, None, &format!("{name}: {}", row::clipped(value.get()))),
        })
    }

    fn pair(&mut self, first: &str, second: &str) -> Result<(), Unreadable> {
        if self.column == Some(2) { self.word(second, Some(first), "") } else { self.word(first, Some(second), "") }
    }

    fn word(&mut self, word: &str, hint: Option<&str>, category: &str) -> Result<(), Unreadable> {
        if hint.is_none() && !category.is_empty() {
            self.note(Note::Categories);
        }
        self.entries.add_row(&Row::new(None, [word, hint.unwrap_or(category)]).without_markup(), 0, Some(1))
    }

    fn note(&mut self, note: Note) {
        let notes = &mut self.entries.reading.notes;
        if !notes.iter().any(|old| std::mem::discriminant(old) == std::mem::discriminant(&note)) {
            notes.push(note);
        }
    }
}
