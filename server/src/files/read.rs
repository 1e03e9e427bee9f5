//! A file's bytes as rows of cells.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Read as _},
};

use calamine::{Data, Reader, Sheets};
use domain::{
    import::{ImportRefusal, MAX_COLUMNS, MAX_ROWS, Sheet, find_header},
    text::tidy,
};
use infer::MatcherType;

const MAX_UNPACKED_BYTES: u64 = 64 * 1024 * 1024;
/// The entries are looked for among this many of a workbook's first sheets.
const SHEETS_TRIED: usize = 10;
const LINES_SAMPLED: usize = 40;

/// The entries, and the names of any other sheets that look like entries too.
pub type Read = (Sheet, Vec<String>);

pub fn read(bytes: &[u8]) -> Result<Read, ImportRefusal> {
    // A short signature is no proof: a list may well start with "MZ" or "BM".
    let is_binary = |kind: &infer::Type| {
        kind.matcher_type() == MatcherType::Text
            || ["pdf", "rtf"].contains(&kind.extension())
            || bytes.contains(&0)
    };
    let is_unicode = encoding_rs::Encoding::for_bom(bytes).is_some();
    let (sheet, unread) =
        match infer::get(bytes).filter(|kind| !is_unicode && is_binary(kind)).map(|kind| kind.extension()) {
            Some("xlsx" | "ods" | "zip") => check_unpacked_size(bytes).and_then(|()| workbook(bytes)),
            Some("xls" | "msi") => workbook(bytes),
            Some(other) => Err(ImportRefusal::WrongKindOfFile(other.to_uppercase())),
            None => text(bytes).map(|sheet| (sheet, Vec::new())),
        }?;
    if sheet.is_empty() { Err(ImportRefusal::EmptyFile) } else { Ok((sheet, unread)) }
}

fn text(bytes: &[u8]) -> Result<Sheet, ImportRefusal> {
    // A byte order mark wins over UTF-8, which takes in Excel's "Unicode Text".
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    if has_errors || text.contains('\0') {
        return Err(ImportRefusal::UnknownEncoding);
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    match separator(&text) {
        Some(separator) => delimited(&text, separator),
        None => collect((1..).zip(text.lines()).map(|(line, text)| Ok((line, 0, tidy(text))))),
    }
}

/// The one that gives the best header, or failing that, one that most lines have.
fn separator(text: &str) -> Option<u8> {
    let lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).take(LINES_SAMPLED).collect();
    let sample = lines.join("\n");
    let headed = |separator| Some((find_header(&split(&sample, separator).ok()?)?.0, separator));
    // One comma in a line is as likely to be in a name, as in "Lim, Ana".
    let is_common = |&separator: &u8| {
        let has_enough = |line: &&&str| {
            line.bytes().filter(|&byte| byte == separator).count() > usize::from(separator == b',')
        };
        2 * lines.iter().filter(has_enough).count() > lines.len()
    };
    let separators = *b",|;\t";
    separators
        .into_iter()
        .filter_map(headed)
        .max_by_key(|&(known, _)| known)
        .map(|(_, it)| it)
        .or_else(|| separators.into_iter().rfind(is_common))
}

fn delimited(text: &str, separator: u8) -> Result<Sheet, ImportRefusal> {
    // An open quote swallows all that follows it, this last line included.
    const END: &str = "\u{fffc}";
    let mut sheet = split(&format!("{text}\n{END}"), separator)?;
    match sheet.pop() {
        Some((line, cells)) if cells != [END] => Err(ImportRefusal::UnclosedQuote(line)),
        _ => Ok(sheet),
    }
}

fn split(text: &str, separator: u8) -> Result<Sheet, ImportRefusal> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let records = reader
        .into_records()
        .map_while(Result::ok)
        .filter(|record| record.iter().any(|cell| !cell.is_empty()));
    collect(records.flat_map(|record| {
        // A record's position is where the reader stood, before any blank lines that it skipped.
        let start = record.position().cloned().unwrap_or_else(csv::Position::new);
        let skipped =
            text.as_bytes()[start.byte() as usize..].iter().take_while(|&&byte| byte == b'\n').count();
        let cells: Vec<_> = (0..)
            .zip(&record)
            .take(MAX_COLUMNS + 1)
            .map(|(column, cell)| (column, tidy(unquoted(cell))))
            .collect();
        cells.into_iter().map(move |(column, cell)| Ok((start.line() as u32 + skipped as u32, column, cell)))
    }))
}

/// Quotes after a space are not the reader's, and `="0123"` is how a spreadsheet keeps a zero.
fn unquoted(cell: &str) -> &str {
    let inner = cell.trim().trim_start_matches('=').strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(cell)
}

/// Sizes in a zip's directory can lie, so this unpacks it and counts.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), ImportRefusal> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).or(Err(ImportRefusal::DamagedFile))?;
    let mut room = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).or(Err(ImportRefusal::DamagedFile))?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).or(Err(ImportRefusal::DamagedFile))?;
        room = room.checked_sub(size).ok_or(ImportRefusal::FileTooLarge)?;
    }
    Ok(())
}

/// The first sheet that has a header, or else the first that has anything.
fn workbook(bytes: &[u8]) -> Result<Read, ImportRefusal> {
    let mut workbook =
        calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).or(Err(ImportRefusal::DamagedFile))?;
    let (mut first_filled, mut first_headed, mut unread) = (None, None, Vec::new());
    for name in workbook.sheet_names().into_iter().take(SHEETS_TRIED) {
        match worksheet(&mut workbook, &name) {
            Ok(sheet) if sheet.is_empty() => {}
            Ok(sheet) if find_header(&sheet).is_none() => first_filled = first_filled.or(Some(sheet)),
            sheet if first_headed.is_none() => first_headed = Some(sheet?),
            _ => unread.push(name),
        }
    }
    Ok((first_headed.or(first_filled).unwrap_or_default(), unread))
}

fn worksheet(workbook: &mut Sheets<Cursor<&[u8]>>, name: &str) -> Result<Sheet, ImportRefusal> {
    // XLSX is read a cell at a time. As a range, one stray cell far away would cost gigabytes.
    if let Sheets::Xlsx(xlsx) = workbook {
        let Ok(mut reader) = xlsx.worksheet_cells_reader(name) else { return Ok(Sheet::new()) };
        return collect(std::iter::from_fn(|| reader.next_cell().transpose()).map(|cell| {
            let cell = cell.or(Err(ImportRefusal::DamagedFile))?;
            let (row, column) = cell.get_position();
            Ok((row.saturating_add(1), column as usize, cell_text(&cell.get_value().clone().into())))
        }));
    }
    let range = workbook.worksheet_range(name).or(Err(ImportRefusal::DamagedFile))?;
    let (top, left) = range.start().unwrap_or_default();
    collect(
        range
            .used_cells()
            .map(|(row, column, data)| Ok((top + row as u32 + 1, left as usize + column, cell_text(data)))),
    )
}

fn cell_text(data: &Data) -> String {
    match data {
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        Data::Error(_) => String::new(),
        other => tidy(&other.to_string()),
    }
}

/// Gathers cells, each with its line and column, within the limits.
fn collect(
    cells: impl Iterator<Item = Result<(u32, usize, String), ImportRefusal>>,
) -> Result<Sheet, ImportRefusal> {
    let mut rows = BTreeMap::<u32, Vec<String>>::new();
    for cell in cells.filter(|cell| !cell.as_ref().is_ok_and(|(.., text)| text.is_empty())) {
        let (line, column, text) = cell?;
        if column >= MAX_COLUMNS || rows.len() > MAX_ROWS {
            return Err(ImportRefusal::TooManyCells);
        }
        let row = rows.entry(line).or_default();
        row.resize(row.len().max(column + 1), String::new());
        row[column] = text;
    }
    Ok(rows.into_iter().collect())
}
