//! Reads `.xlsx`, `.xls` and `.ods` workbooks, with the `calamine` crate.

mod cell;
mod size;
mod xls_size;

use std::io::Cursor;

use calamine::{
    Data, Ods, OdsError, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx,
    XlsxError,
};
use zip::ZipArchive;

use self::size::{Budget, MAX_CELLS, TOO_LARGE};
use super::report::Unreadable;
use super::row::{self, MAX_COLUMNS, Row};
use crate::rules::letters;

const MAX_SHEET_NAMES_CHARS: usize = 200;

type Bytes<'a> = Cursor<&'a [u8]>;

pub enum Workbook<'a> {
    Xlsx(Box<Xlsx<Bytes<'a>>>),
    Xls(Box<Xls<Bytes<'a>>>),
    Ods(Box<Ods<Bytes<'a>>>),
}

impl<'a> Workbook<'a> {
    /// Returns `None` if the file is not a workbook.
    pub fn open(bytes: &'a [u8]) -> Result<Option<Self>, Unreadable> {
        if bytes.starts_with(b"PK\x03\x04") {
            Self::open_zip(bytes)
        } else if bytes.starts_with(b"\xD0\xCF\x11\xE0") && !is_word_document(bytes) {
            Self::open_compound_file(bytes).map(Some)
        } else {
            Ok(None)
        }
    }

    fn open_zip(bytes: &'a [u8]) -> Result<Option<Self>, Unreadable> {
        let mut archive =
            ZipArchive::new(Cursor::new(bytes)).map_err(|_| Unreadable::DamagedWorkbook)?;
        if archive.index_for_name("xl/workbook.xml").is_some() {
            size::check_unpacked_size(&mut archive)?;
            let workbook =
                Xlsx::new(Cursor::new(bytes)).map_err(|_| Unreadable::DamagedWorkbook)?;
            Ok(Some(Self::Xlsx(workbook.into())))
        } else if archive.index_for_name("content.xml").is_some() && !infer::odf::is_odt(bytes) {
            size::check_unpacked_size(&mut archive)?;
            size::check_ods_cells(&mut archive)?;
            match Ods::new(Cursor::new(bytes)) {
                Ok(workbook) => Ok(Some(Self::Ods(workbook.into()))),
                Err(OdsError::Password) => Err(Unreadable::EncryptedWorkbook),
                Err(_) => Err(Unreadable::DamagedWorkbook),
            }
        } else if archive.index_for_name("encrypted-package").is_some() {
            Err(Unreadable::EncryptedWorkbook)
        } else {
            Ok(None)
        }
    }

    /// Such a file is an `.xls`, or an `.xlsx` with a password.
    fn open_compound_file(bytes: &'a [u8]) -> Result<Self, Unreadable> {
        xls_size::check_text(bytes)?;
        let mut options = XlsOptions::default();
        options.max_cells = MAX_CELLS;
        match Xls::new_with_options(Cursor::new(bytes), options) {
            Ok(workbook) => Ok(Self::Xls(workbook.into())),
            Err(XlsError::CellLimitExceeded { .. }) => Err(TOO_LARGE),
            Err(XlsError::Password) => Err(Unreadable::EncryptedWorkbook),
            Err(_) if matches!(Xlsx::new(Cursor::new(bytes)), Err(XlsxError::Password)) => {
                Err(Unreadable::EncryptedWorkbook)
            }
            Err(_) => Err(Unreadable::DamagedWorkbook),
        }
    }

    /// The sheets to try, in order: the one that was `asked` for by name or number, or else all
    /// that a person sees.
    pub fn sheets(&self, asked: Option<&str>) -> Result<Vec<String>, Unreadable> {
        let all = match self {
            Self::Xlsx(workbook) => workbook.sheets_metadata(),
            Self::Xls(workbook) => workbook.sheets_metadata(),
            Self::Ods(workbook) => workbook.sheets_metadata(),
        };
        let visible = all.iter().filter(|sheet| {
            sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
        });
        let names: Vec<_> = visible.map(|sheet| sheet.name.clone()).collect();
        let Some(asked) = asked else { return Ok(names) };
        let by_name = all.iter().map(|sheet| &sheet.name).find(|name| {
            letters::plain(name).to_lowercase() == letters::plain(asked).to_lowercase()
        });
        match by_name.or_else(|| names.get(asked.parse::<usize>().ok()?.checked_sub(1)?)) {
            Some(name) => Ok(vec![name.clone()]),
            None => Err(Unreadable::NoSuchSheet(letters::clipped(
                &letters::tidy(&names.join(", ")),
                MAX_SHEET_NAMES_CHARS,
            ))),
        }
    }

    /// The rows of a sheet that are not empty. Their line is the row's number.
    pub fn rows(&mut self, sheet: &str) -> Result<Vec<Row>, Unreadable> {
        let mut rows = SheetRows::default();
        let range = match self {
            // calamine's own table of an `.xlsx` sheet has room for every cell up to the farthest,
            // so the cells are read one by one.
            Self::Xlsx(workbook) => {
                let mut cells = workbook
                    .worksheet_cells_reader(sheet)
                    .map_err(|_| Unreadable::DamagedWorkbook)?;
                while let Some(cell) = cells
                    .next_cell_with_formula_metadata()
                    .map_err(|_| Unreadable::DamagedWorkbook)?
                {
                    let value = match Data::from(cell.value) {
                        // The program that saved the file did not work the formula out.
                        Data::Empty if cell.formula.is_some() => {
                            Data::Error(calamine::CellErrorType::NA)
                        }
                        value => value,
                    };
                    rows.add(cell.pos.0 as usize, cell.pos.1 as usize, &value)?;
                }
                return Ok(rows.finish());
            }
            Self::Xls(workbook) => workbook.worksheet_range(sheet).ok(),
            Self::Ods(workbook) => workbook.worksheet_range(sheet).ok(),
        };
        let range = range.ok_or(Unreadable::DamagedWorkbook)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            rows.add(top as usize + row, left as usize + column, value)?;
        }
        Ok(rows.finish())
    }
}

/// Collects cells, which come in reading order, into rows.
#[derive(Default)]
struct SheetRows {
    rows: Vec<Row>,
    budget: Budget,
}

impl SheetRows {
    fn add(&mut self, row_index: usize, column: usize, value: &Data) -> Result<(), Unreadable> {
        if column >= MAX_COLUMNS || *value == Data::Empty {
            return Ok(());
        }
        let line = Some(row_index + 1);
        // Every row has room for a hint, as in a table that a program has saved.
        let mut row = self
            .rows
            .pop_if(|row| row.line == line)
            .unwrap_or_else(|| Row::new(line, ["", ""]));
        let (text, may_look_different) = cell::text(value);
        self.budget.spend(
            (column + 1).saturating_sub(row.cells.len()).max(1),
            text.len(),
        )?;
        row.cells
            .resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] = row::clipped(&text).replace('\u{A0}', " ");
        row.formatted_columns |= u64::from(may_look_different) << column;
        self.rows.push(row);
        Ok(())
    }

    fn finish(mut self) -> Vec<Row> {
        self.rows.retain(|row| {
            row.formatted_columns != 0 || !row.cells.iter().all(|cell| row::is_blank(cell))
        });
        for row in &mut self.rows {
            row.remark = (is_single_text(row) && row::is_comment(row.cell(0)))
                .then_some(super::RemarkKind::Comment);
        }
        self.rows
    }
}

/// A `.doc` is the same kind of container as an `.xls`, and has a part of this name.
fn is_word_document(bytes: &[u8]) -> bool {
    let name: Vec<_> = "WordDocument"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    bytes.windows(name.len()).any(|window| window == name)
}

fn is_single_text(row: &Row) -> bool {
    row.cells[1..].iter().all(String::is_empty)
}
