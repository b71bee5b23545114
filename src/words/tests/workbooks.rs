//! Workbooks. The three `list` files in `tests/workbooks` have the same sheets and cells.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::words::reader::{
    Limits, Note, ParseOptions, ParsedList, RemarkKind, Unreadable, read_file,
};

const XLSX: &[u8] = include_bytes!("../../../tests/workbooks/list.xlsx");
const XLS: &[u8] = include_bytes!("../../../tests/workbooks/list.xls");
const ODS: &[u8] = include_bytes!("../../../tests/workbooks/list.ods");
const WITH_PASSWORD: &[u8] = include_bytes!("../../../tests/workbooks/password.xlsx");

fn read(file: &[u8], sheet: Option<&str>) -> Result<ParsedList, Unreadable> {
    read_file(file, Limits::SERVER_PACK, ParseOptions::default(), sheet)
}

/// The archive with `old` replaced by `new` in all its files.
fn edited(archive: &[u8], old: &str, new: &str) -> Vec<u8> {
    let mut source = ZipArchive::new(Cursor::new(archive)).unwrap();
    let mut target = ZipWriter::new(Cursor::new(Vec::new()));
    let mut was_found = false;
    for index in 0..source.len() {
        let mut file = source.by_index(index).unwrap();
        let mut text = String::new();
        file.read_to_string(&mut text).unwrap();
        was_found |= text.contains(old);
        target
            .start_file(file.name().unwrap(), SimpleFileOptions::default())
            .unwrap();
        target.write_all(text.replace(old, new).as_bytes()).unwrap();
    }
    assert!(was_found, "{old}");
    target.finish().unwrap().into_inner()
}

#[test]
fn the_first_sheet_with_entries_is_read_as_a_person_sees_it() {
    for file in [XLSX, XLS, ODS] {
        let parsed = read(file, None).unwrap();
        assert_eq!(
            parsed.list.as_lines(),
            "heron\twades\nMoon landing\t1969\nChristmas\t2026-12-25\nhalf\t0.3\nTRUE\tnot false\n"
        );
        assert_eq!(parsed.notes[0], Note::Sheet("Week 1".into()));
        let formatted = parsed
            .remarks
            .iter()
            .filter(|remark| remark.kind == RemarkKind::FormattedCell);
        assert_eq!(
            Vec::from_iter(formatted.map(|remark| remark.row.line)),
            [Some(4), Some(5)]
        );
    }
}

#[test]
fn another_sheet_is_chosen_by_name_or_number() {
    for file in [XLSX, XLS, ODS] {
        for sheet in ["week 2", "3"] {
            assert_eq!(
                read(file, Some(sheet)).unwrap().list.as_lines(),
                "otter\tfloats\nfinch\tsings\n"
            );
        }
        assert_eq!(
            read(file, Some("4")).err(),
            Some(Unreadable::NoSuchSheet("Empty, Week 1, Week 2".into()))
        );
    }
}

#[test]
fn a_formula_gives_its_saved_result_or_a_remark() {
    let saved = read(
        &edited(XLSX, "<v>1969</v>", "<f>1970-1</f><v>1969</v>"),
        None,
    )
    .unwrap();
    assert!(saved.list.as_lines().contains("Moon landing\t1969\n"));
    let unsaved = read(&edited(XLSX, "<v>1969</v>", "<f>1970-1</f><v></v>"), None).unwrap();
    assert!(
        unsaved
            .remarks
            .iter()
            .any(|remark| (remark.kind, remark.row.line) == (RemarkKind::FormattedCell, Some(3)))
    );
}

#[test]
fn a_damaged_or_locked_workbook_is_refused() {
    for file in [XLSX, XLS, ODS] {
        assert_eq!(
            read(&file[..file.len() / 3], None).err(),
            Some(Unreadable::DamagedWorkbook)
        );
        for position in (8..file.len()).step_by(41) {
            let mut damaged = file.to_vec();
            damaged[position] ^= 0xFF;
            assert!(read(&damaged, Some("Week 2")).map_or(true, |parsed| parsed.list.len() <= 3));
        }
    }
    assert_eq!(
        read(WITH_PASSWORD, None).err(),
        Some(Unreadable::EncryptedWorkbook)
    );
}

#[test]
fn a_small_file_that_would_fill_the_memory_is_refused() {
    let repeated_cell =
        r#"table:number-columns-repeated="16000" office:value-type="float" office:value="1""#;
    for file in [
        edited(XLSX, "wades", &" ".repeat(33 << 20)),
        edited(
            ODS,
            r#"table:number-columns-repeated="16000""#,
            repeated_cell,
        ),
    ] {
        assert_eq!(
            read(&file, None).err(),
            Some(Unreadable::WorkbookTooLarge(32))
        );
    }
    let with_a_far_cell = edited(XLSX, r#"r="B6""#, r#"r="XFD1048576""#);
    assert_eq!(read(&with_a_far_cell, None).unwrap().list.len(), 5);
}

/// An `.xls` file whose cells all use one string of 8,000 letters. The string before that one goes
/// on in a second record, with wider characters.
fn xls_with_a_long_string_in(rows: u16) -> Vec<u8> {
    let record = |kind: u16, data: &[u8]| {
        [
            &kind.to_le_bytes(),
            &(data.len() as u16).to_le_bytes(),
            data,
        ]
        .concat()
    };
    let bof = |kind: u8| record(0x0809, &[&[0, 6, kind, 0][..], &[0; 12]].concat());
    let eof = record(0x000A, &[]);
    let long_string = [&8000_u16.to_le_bytes()[..], &[0], &[b'a'; 8000]].concat();
    let globals = |sheet_offset: u32| {
        let sheet = [&sheet_offset.to_le_bytes()[..], b"\0\0\x01\0S"].concat();
        [
            bof(0x05),
            record(0x0085, &sheet),
            record(0x00FC, b"\0\0\0\0\x02\0\0\0\x03\0\0c"),
            record(0x003C, &[&b"\x01a\0t\0"[..], &long_string].concat()),
            eof.clone(),
        ]
        .concat()
    };
    let mut stream = [globals(globals(0).len() as u32), bof(0x10)].concat();
    for row in 0..rows {
        for column in [0, 1] {
            let cell = [&row.to_le_bytes()[..], &[column, 0, 0, 0, column, 0, 0, 0]].concat();
            stream.extend(record(0x00FD, &cell));
        }
    }
    stream.extend(eof);

    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook")
        .unwrap()
        .write_all(&stream)
        .unwrap();
    file.into_inner().into_inner()
}

#[test]
fn an_xls_that_repeats_a_long_string_is_refused_before_it_is_read() {
    let small = read(&xls_with_a_long_string_in(1), None).unwrap();
    assert_eq!(small.list.iter().next().unwrap().word, "cat");
    // Asking for a missing sheet shows that the refusal comes from opening the file.
    assert_eq!(
        read(&xls_with_a_long_string_in(5000), Some("missing")).err(),
        Some(Unreadable::WorkbookTooLarge(32))
    );
}
