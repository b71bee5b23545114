//! Lists as people really save them.

use proptest::collection::vec;
use proptest::prelude::*;

use super::reader::{Limits, Reading, Reason, read, read_typed};
use super::{Entry, WordList};
use crate::rules::tests::seeded;
use crate::rules::{Answer, BadAnswer, letters};

fn reading(file: impl AsRef<[u8]>) -> Reading {
    read(file.as_ref(), Limits::HOST_FILE).unwrap()
}

#[track_caller]
fn assert_reads(file: impl AsRef<[u8]>, expected: &str) {
    let Reading { list, skipped } = reading(&file);
    assert_eq!(
        (list.as_lines(), &skipped[..]),
        (expected, &[][..]),
        "from {:?}",
        String::from_utf8_lossy(file.as_ref())
    );
}

const HINTED: &str = "cat\tSmall, furry; a pet\nice cream\tCold\ndog\t\n";
const BARE: &str = "cat\t\nice cream\t\ndog\t\n";

#[test]
fn every_layout_gives_the_same_entries() {
    for file in [
        HINTED,
        "cat\tSmall, furry; a pet\r\nice cream\tCold\r\ndog\r\n",
        "cat\tSmall, furry; a pet\rice cream\tCold\rdog",
        "cat,\"Small, furry; a pet\"\n\"ice cream\",Cold\ndog,\n",
        "cat, Small, furry; a pet\nice cream, Cold\ndog\n",
        "cat,Small, furry; a pet\nice cream,Cold\ndog\n",
        "sep=;\ncat;\"Small, furry; a pet\"\nice cream;Cold\n;;\ndog;\n",
        "cat,\"Small,\nfurry; a pet\",animals\nice cream,Cold,food\ndog,,animals\n",
        "Week 3 words,,\n,,\nWord,Hint,Notes\ncat,\"Small, furry; a pet\",x\nice cream,Cold,y\ndog,,\n",
        "Clue\tNo.\tSpelling word\nSmall, furry; a pet\t1\tcat\nCold\t2\tice cream\n\t3\tdog\n",
        "#,Clue,Answer\n1,\"Small, furry; a pet\",cat\n2,Cold,ice cream\n3,,dog\n",
        "Class 4, week 3\nEnglish word;Part of speech;Hint 1\ncat;noun;\"Small, furry; a pet\"\nice cream;noun;Cold\ndog;noun;",
        "cat\t\tSmall, furry; a pet\nice cream\tCold\ndog\t\t\n",
        "a)\tcat - Small, furry; a pet\nb)\tice cream - Cold\nc)\tdog\n",
        "\"cat - Small, furry; a pet\"\nice cream\u{A0}-\u{A0}Cold\ndog\n",
        "```csv\nword,hint\ncat,\"Small, furry; a pet\",extra\nice cream,Cold,extra\ndog\n```",
        "word,hint\ncat,Small, furry; a pet\nword,hint\nice cream,Cold\ndog\n",
        "1\tcat\tSmall, furry; a pet\n2\tice cream\tCold\n3\tdog\n",
        "# pets\n\n  cat \t Small,  furry; a pet \n// more\n\tice cream\tCold\n\tdog\n",
        "1. cat - Small, furry; a pet\n2) ice cream – Cold\n(3) dog\n",
        "• cat: Small, furry; a pet\n* ice cream: Cold\n- dog\n",
        "1.\tcat - Small, furry; a pet\n2.\tice cream - Cold\n3.\tdog\n",
        "cat - Small, furry; a pet\nice cream,Cold\ndog\n",
        "| Word | Hint |\n|---|---|\n| cat | Small, furry; a pet |\n| ice cream | Cold |\n| dog | |\n",
    ] {
        assert_reads(file, HINTED);
    }
    for file in [
        "cat, ice cream, dog",
        "# pets\ncat;ice cream;dog;\n",
        "Word\ncat\nice cream\ndog",
        "My list\nWords\ncat\nice cream\ndog",
        "word,category\ncat,pets\nice cream,food\ndog,pets",
        "1 cat\n2 ice cream\n3 dog",
        "a) cat\nb) ice cream\nc) dog",
        "A. cat\nB. ice cream\nC. dog",
        "-cat\n- [ ] ice cream\n*dog",
        "1. cat, 2. ice cream, 3. dog",
        "Things\nWord\ncat\nice cream\ndog",
    ] {
        assert_reads(file, BARE);
    }
}

#[test]
fn what_only_looks_like_layout_is_kept() {
    for (file, expected) in [
        ("word", "word\t\n"),
        ("cat\nword\ndog", "cat\t\nword\t\ndog\t\n"),
        ("word\tA unit of language\nhint\tA clue", "word\tA unit of language\nhint\tA clue\n"),
        ("word1,hint1\nword2,hint2", "word1\thint1\nword2\thint2\n"),
        ("up,down\nfront,back\nbig,small", "up\tdown\nfront\tback\nbig\tsmall\n"),
        ("puzzle, word, clue", "puzzle\t\nword\t\nclue\t\n"),
        ("cat\ta pet\ndog\tbarks\nWashington, D.C.", "cat\ta pet\ndog\tbarks\nWashington, D.C.\t\n"),
        ("\"#1 fan\",👩‍🔬", "#1 fan\t👩‍🔬\n"),
        ("cat, a pet", "cat\ta pet\n"),
        ("7 wonders\nE. coli\n2.5 stars\nt-shirt\nBMW", "7 wonders\t\nE. coli\t\n2.5 stars\t\nt-shirt\t\nBMW\t\n"),
        ("Washington, D.C.;A capital\nRome;Another", "Washington, D.C.\tA capital\nRome\tAnother\n"),
        ("Hamlet\t\"To be\" speaker\nruler\t12\" long", "Hamlet\t\"To be\" speaker\nruler\t12\" long\n"),
        ("cat,\"a pet\ndog,barks", "cat\t\"a pet\ndog\tbarks\n"),
    ] {
        assert_reads(file, expected);
    }
}

#[test]
fn every_encoding_gives_the_same_entries() {
    for text in [
        "café\t\n",
        "naïve\t\n",
        "crème brûlée\tIt’s burnt\n",
        "piñata\t\n",
        "smörgåsbord\t\n",
        "æther\t£5\n",
        "Øre\t\n",
        "þorn\t\n",
    ] {
        let marked = format!("\u{FEFF}{text}");
        assert_reads(&marked, text);
        assert_reads(marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), text);
        assert_reads(marked.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), text);
        assert_reads(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), text);
        assert_reads(encoding_rs::WINDOWS_1252.encode(text).0, text);
    }
    let mixed = reading(["café\n".as_bytes(), b"na\xEFve"].concat());
    assert_eq!((mixed.list.as_lines(), mixed.skipped[0].reason), ("café\t\n", Reason::Damaged));
    assert_reads(encoding_rs::WINDOWS_1251.encode("кошка\nсобака").0, "кошка\t\nсобака\t\n");
}

#[test]
fn skipped_lines_are_counted_as_an_editor_counts_them() {
    let file =
        format!("cat,\"two\nlines\"\n\nx,short\nCAT\n{},long\ndog,{}\nca\u{FFFD}t\n", "a".repeat(41), "h".repeat(201));
    let skipped: Vec<_> = reading(file).skipped.iter().map(|skip| (skip.line, skip.reason)).collect();
    let (short, long) = (BadAnswer::TooFewLetters.into(), BadAnswer::TooLong.into());
    assert_eq!(skipped, [(4, short), (5, Reason::Duplicate), (6, long), (7, Reason::LongHint), (8, Reason::Damaged)]);
}

#[test]
fn typed_words_have_no_header_and_may_be_two() {
    assert_eq!(read_typed("word, hint").list.as_lines(), "word\t\nhint\t\n");
    assert_eq!(read_typed("cat: a pet,, \"oh, no\"").list.as_lines(), "cat\ta pet\noh, no\t\n");
}

#[test]
fn files_that_are_not_text_are_named() {
    for (file, kind) in
        [(&b"%PDF-1.4\n"[..], "a PDF"), (b"\x89PNG\r\n\x1A\n\0", "an image"), (b"{\\rtf1 cat}", "a word-processor")]
    {
        let message = read(file, Limits::HOST_FILE).err().unwrap().to_string();
        assert!(message.contains(kind) && message.contains("Save it as CSV"), "{message}");
    }
}

const TRICKY: &str = "([-ab'\"“”,;:|#/=@+*•é1.) \t\n\r\u{A0}\u{301}]|word|hint|true| - ){0,40}";

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_reader_never_panics_and_gives_only_playable_words(
        file in prop_oneof![vec(any::<u8>(), 0..60), TRICKY.prop_map(Vec::from), "\\PC{0,60}".prop_map(Vec::from)],
    ) {
        let typed = read_typed(&String::from_utf8_lossy(&file));
        for Reading { list, .. } in read(&file, Limits::SERVER_PACK).into_iter().chain([typed]) {
            prop_assert!(list.iter().all(|entry| Answer::new(entry.word).is_ok() && !entry.hint.contains('\t')));
        }
    }

    #[test]
    fn an_export_imports_back_unchanged_and_opens_as_text(pairs in vec((TRICKY, TRICKY), 0..5)) {
        let mut list = WordList::default();
        for (answer, hint) in pairs.iter().filter_map(|(word, hint)| Some((Answer::new(word).ok()?, letters::tidy(hint)))) {
            let entry = Entry::new(answer.expose(), &hint);
            if list.iter().all(|old| old.identity() != entry.identity()) {
                list.push(entry);
            }
        }
        let file = list.to_csv();
        assert_reads(&file, list.as_lines());
        for row in csv::Reader::from_reader(&file[..]).records() {
            prop_assert!(row.unwrap().iter().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
        }
    }
}
