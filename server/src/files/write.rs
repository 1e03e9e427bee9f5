//! A table as a file to download. No cell of it can run as a formula.

use domain::export::{Field, Table};
use rust_xlsxwriter::{Format, Workbook};
use serde::Deserialize;
use strum::IntoStaticStr;
use utoipa::ToSchema;

#[derive(Clone, Copy, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum FileFormat {
    Csv,
    Xlsx,
}

impl FileFormat {
    pub const fn content_type(self) -> &'static str {
        match self {
            Self::Csv => "text/csv; charset=utf-8",
            Self::Xlsx => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        }
    }

    pub fn write(self, table: &Table) -> anyhow::Result<Vec<u8>> {
        match self {
            Self::Csv => csv(table),
            Self::Xlsx => xlsx(table),
        }
    }
}

fn csv(table: &Table) -> anyhow::Result<Vec<u8>> {
    // Without the byte order mark, Excel misreads every accent. Without the quotes, it may split a
    // name at a semicolon, and run what follows.
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer("\u{feff}".as_bytes().to_vec());
    writer.write_record(table.headers)?;
    for row in &table.rows {
        writer.write_record(row.iter().map(|field| match field {
            Field::Number(number) => number.to_string(),
            Field::Decimal(amount) => amount.clone(),
            Field::Text(text) if text.starts_with(['=', '+', '-', '@']) => format!("'{text}"),
            Field::Text(text) => text.clone(),
        }))?;
    }
    Ok(writer.into_inner()?)
}

fn xlsx(table: &Table) -> anyhow::Result<Vec<u8>> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet
        .write_row_with_format(0, 0, table.headers.iter().copied(), &Format::new().set_bold())?
        .set_freeze_panes(1, 0)?;
    for (row, fields) in (1..).zip(&table.rows) {
        for (column, field) in (0..).zip(fields) {
            match field {
                Field::Number(number) => sheet.write_number(row, column, *number as f64),
                Field::Decimal(amount) => {
                    let decimals = amount
                        .split_once('.')
                        .map_or(String::new(), |(_, places)| format!(".{}", "0".repeat(places.len())));
                    sheet.write_number_with_format(
                        row,
                        column,
                        amount.parse::<f64>()?,
                        &Format::new().set_num_format(format!("#,##0{decimals}")),
                    )
                }
                Field::Text(text) => sheet.write_string(row, column, text),
            }?;
        }
    }
    sheet.autofit();
    Ok(workbook.save_to_buffer()?)
}
