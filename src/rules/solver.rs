//! Which words still fit a board, and what to guess next. Review, evil mode and the difficulty tiers all ask here.

use std::cmp::Reverse;
use std::fmt;

use super::{Alphabet, Answer, Guess, Letter, MAX_MISSES, Round, Turn};

/// With this few candidates left, the solver tries out this many letters. Looking further wins no more rounds.
const LOOK_AHEAD_AT: usize = 200;
const LETTERS_TRIED_OUT: usize = 4;

/// An answer as the keys A to Z see it.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Word {
    /// A capital for each letter, and the spaces, digits and punctuation between them.
    cells: Box<[u8]>,
    /// One bit for each letter that occurs.
    letters: u32,
}

impl Word {
    /// `None` for an answer in another script.
    pub fn of(answer: &Answer) -> Option<Self> {
        let (mut cells, mut letters) = (Vec::new(), 0);
        for cell in Alphabet::Bare.cells(answer.expose()) {
            cells.push(match cell.letter {
                Some(letter) => {
                    letters |= 1 << letter.index()?;
                    letter.as_char() as u8
                }
                None => cell.text.bytes().next().filter(u8::is_ascii).unwrap_or(b'?'),
            });
        }
        Some(Self { cells: cells.into(), letters })
    }

    pub fn to_answer(&self) -> Answer {
        Answer::accepted(&String::from_utf8_lossy(&self.cells).to_ascii_lowercase())
    }

    pub fn has(&self, letter: Letter) -> bool {
        self.letters & bit(letter) != 0
    }

    /// One bit for each place that `letter` would reveal.
    fn places(&self, letter: Letter) -> u64 {
        if !self.has(letter) {
            return 0;
        }
        self.cells.iter().fold(0, |places, &cell| places << 1 | u64::from(cell == letter.as_char() as u8))
    }

    fn starts_like(&self, other: &Self) -> bool {
        let given = |&cell: &u8| (!cell.is_ascii_uppercase()).then_some(cell);
        self.cells.iter().map(given).eq(other.cells.iter().map(given))
    }

    fn is_typed_as(&self, keys: &str) -> bool {
        self.cells.iter().copied().filter(u8::is_ascii_uppercase).eq(keys.bytes())
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Word(..)")
    }
}

fn keys(text: &str) -> String {
    Alphabet::Bare.letters(text).map(Letter::as_char).collect()
}

fn bit(letter: Letter) -> u32 {
    letter.index().map_or(0, |index| 1 << index)
}

/// The words that the solver knows, sorted, by their length on the board.
pub struct Lexicon(Vec<Vec<Word>>);

impl FromIterator<Answer> for Lexicon {
    fn from_iter<I: IntoIterator<Item = Answer>>(answers: I) -> Self {
        let mut by_length = vec![Vec::new(); Answer::MAX_CHARS + 1];
        for word in answers.into_iter().filter_map(|answer| Word::of(&answer)) {
            by_length[word.cells.len()].push(word);
        }
        for words in &mut by_length {
            words.sort_unstable();
            words.dedup();
        }
        Self(by_length)
    }
}

impl Lexicon {
    pub fn of_length(&self, length: usize) -> &[Word] {
        self.0.get(length).map_or(&[], Vec::as_slice)
    }

    pub fn knows(&self, word: &Word) -> bool {
        self.of_length(word.cells.len()).binary_search(word).is_ok()
    }

    /// The words that fit the empty board of `answer`, which is always one of them.
    pub fn candidates<'a>(&'a self, answer: &'a Word) -> Candidates<'a> {
        let alike = self.of_length(answer.cells.len()).iter().filter(|word| word.starts_like(answer));
        Candidates { words: alike.chain((!self.knows(answer)).then_some(answer)).collect(), tried: 0, misses: 0 }
    }

    /// The words that fit everything that `round` has shown so far. `answer` is the round's own.
    pub fn fitting<'a>(&'a self, round: &Round, answer: &'a Word) -> Candidates<'a> {
        let mut candidates = self.candidates(answer);
        for guess in round.turns().iter().filter_map(Turn::guess) {
            candidates.narrow(guess, answer);
        }
        candidates
    }
}

#[derive(Clone)]
pub struct Candidates<'a> {
    words: Vec<&'a Word>,
    tried: u32,
    misses: usize,
}

impl<'a> Candidates<'a> {
    pub fn words(&self) -> &[&'a Word] {
        &self.words
    }

    pub fn without(mut self, unwanted: &[Word]) -> Self {
        self.words.retain(|word| !unwanted.contains(word));
        self
    }

    /// The wrong guesses that it took to get here.
    pub fn misses(&self) -> usize {
        self.misses
    }

    /// Keeps the words that would have met `guess` as `answer` does.
    pub fn narrow(&mut self, guess: &Guess, answer: &Word) {
        match guess {
            Guess::Letter(letter) => {
                let places = answer.places(*letter);
                self.words.retain(|word| word.places(*letter) == places);
                self.tried |= bit(*letter);
                self.misses += usize::from(places == 0);
            }
            Guess::Word(text) => {
                let keys = keys(text);
                let is_right = answer.is_typed_as(&keys);
                self.words.retain(|word| word.is_typed_as(&keys) == is_right);
                self.misses += usize::from(!is_right);
            }
        }
    }

    /// The words for which `guess` would be right.
    pub fn hit_by(&self, guess: &Guess) -> impl Iterator<Item = &'a Word> {
        let keys = keys(&guess.to_string());
        self.words.iter().copied().filter(move |word| match guess {
            Guess::Letter(letter) => word.has(*letter),
            Guess::Word(_) => word.is_typed_as(&keys),
        })
    }

    /// The candidates, split by the board that each would show after `letter`.
    pub fn families(&self, letter: Letter) -> Vec<Self> {
        let mut placed: Vec<_> = self.words.iter().map(|&word| (word.places(letter), word)).collect();
        placed.sort_by_key(|&(places, _)| places);
        let family = |run: &[(u64, &'a Word)]| Self {
            words: run.iter().map(|&(_, word)| word).collect(),
            tried: self.tried | bit(letter),
            misses: self.misses + usize::from(run[0].0 == 0),
        };
        placed.chunk_by(|a, b| a.0 == b.0).map(family).collect()
    }

    /// Each untried letter that some candidate has, with the number that have it.
    fn live_letters(&self) -> impl Iterator<Item = (Letter, usize)> {
        let mut counts = [0; 26];
        for word in &self.words {
            let mut untried = word.letters & !self.tried;
            while untried != 0 {
                counts[untried.trailing_zeros() as usize] += 1;
                untried &= untried - 1;
            }
        }
        Letter::a_to_z().zip(counts).filter(|&(_, count)| count > 0)
    }

    /// The untried letter that most candidates have, and how many do. Ties go to the earlier letter.
    pub fn likeliest(&self) -> Option<(Letter, usize)> {
        self.live_letters().min_by_key(|&(_, count)| Reverse(count))
    }

    /// The solver's next letter, or `None` when nothing is left to find.
    ///
    /// Rounds are lost among look-alikes (-ILL, -AKE), where the likeliest letter is not always the one that saves
    /// most of them. So near the end it plays each of the likelier letters out against every candidate.
    pub fn best_letter(&self) -> Option<Letter> {
        let mut letters: Vec<_> = self.live_letters().collect();
        letters.sort_by_key(|&(_, count)| Reverse(count));
        let &(likeliest, count) = letters.first()?;
        if count == self.words.len() || self.words.len() > LOOK_AHEAD_AT {
            return Some(likeliest);
        }
        let likelier = letters.into_iter().take(LETTERS_TRIED_OUT).map(|(letter, _)| letter);
        likelier.min_by_key(|&letter| Reverse(self.wins_after(letter)))
    }

    /// How many candidates are won by playing `letter`, and from then on always the likeliest.
    fn wins_after(&self, letter: Letter) -> usize {
        let wins = |family: &Self| match MAX_MISSES.saturating_sub(family.misses()) {
            0 => 0,
            // Every miss rules out a word, so these can't run out.
            lives if family.words.len() <= lives => family.words.len(),
            _ => family.likeliest().map_or(0, |(next, _)| family.wins_after(next)),
        };
        self.families(letter).iter().map(wins).sum()
    }

    /// The letters that the solver would play from here to the end of `answer`, however many miss.
    pub fn solve(mut self, answer: &Word) -> Vec<Letter> {
        let mut played = Vec::new();
        while let Some(letter) = self.best_letter() {
            played.push(letter);
            self.narrow(&Guess::Letter(letter), answer);
        }
        played
    }
}
