//! A whole club as one file: gzipped lines of JSON, with a heading, the events and then the details.

use std::io::{BufRead, BufReader, Read, Write};

use domain::{Club, ClubId, Detail, Event, FORMAT_VERSION, LinkId, Logged};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use futures_util::TryStreamExt;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use strum::IntoStaticStr;
use thiserror::Error;
use tokio::task::spawn_blocking;

use crate::{
    failure::Failure,
    limits::UNPACKED_CLUB_BYTES,
    store::{Changed, Store},
};

/// The longest event is an import of past results.
const LINE_BYTES: u64 = 32 << 20;
const LEFT_OUT: &str = "Line-ups and availability that had not been revealed.";

#[derive(Debug, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ClubFileRefusal {
    #[error("That is not a club's file. An organizer makes one in Export, with Download the club.")]
    NotAClubFile,
    #[error("The file is damaged, cut short or far too large. Export the club again.")]
    DamagedClubFile,
    #[error("The file comes from a newer SmashDay. Upgrade this server, then try again.")]
    NewerClubFile,
    #[error("Another club on this server has the public code {0}, so this one cannot move here.")]
    PublicCodeTaken(String),
}

#[derive(Serialize, Deserialize)]
struct Heading {
    smashday: u16,
    club: ClubId,
    events: u64,
    left_out: String,
}

#[derive(Serialize, Deserialize)]
struct Line<Fields> {
    #[serde(rename = "type")]
    kind: String,
    at: Timestamp,
    actor: Option<LinkId>,
    fields: Fields,
}

type Packer = GzEncoder<Vec<u8>>;

fn write_lines(mut file: Packer, lines: impl IntoIterator<Item = impl Serialize>) -> anyhow::Result<Packer> {
    for line in lines {
        file.write_all((serde_json::to_string(&line)? + "\n").as_bytes())?;
    }
    Ok(file)
}

pub async fn export_club(store: &Store, club: ClubId) -> Result<Vec<u8>, Failure> {
    let Changed { head, details, mut events } = store.changed(club, 0).await?;
    let heading = Heading { smashday: FORMAT_VERSION, club, events: head, left_out: LEFT_OUT.into() };
    let mut file = write_lines(Packer::new(Vec::new(), Compression::new(4)), [heading])?;
    while let Some(batch) = events.try_next().await? {
        let line = |Logged { at, actor, event, .. }| {
            let (kind, fields) = event.encode();
            Line { kind, at, actor, fields }
        };
        file = spawn_blocking(move || write_lines(file, batch.into_iter().map(line))).await??;
    }
    let shown =
        details.iter().filter(|detail| !matches!(detail, Detail::TeamSheet { .. } | Detail::Erased(_)));
    Ok(write_lines(file, shown)?.finish().map_err(anyhow::Error::from)?)
}

pub struct ClubFile {
    pub club: ClubId,
    pub name: String,
    pub events: Vec<Logged>,
    pub details: Vec<Detail>,
}

impl ClubFile {
    /// It replays the club too, so that nothing is stored which could not be opened.
    pub fn read(bytes: &[u8]) -> Result<Self, ClubFileRefusal> {
        let mut unpacked = BufReader::new(GzDecoder::new(bytes).take(UNPACKED_CLUB_BYTES));
        let next_line = || {
            let mut line = String::new();
            match (&mut unpacked).take(LINE_BYTES).read_line(&mut line) {
                Ok(0) if unpacked.get_ref().limit() > 0 => None,
                read => Some(read.ok().filter(|_| line.ends_with('\n')).map(|_| line)),
            }
        };
        let mut lines = std::iter::from_fn(next_line);
        let heading = lines.next().flatten().and_then(|line| serde_json::from_str::<Heading>(&line).ok());
        match heading.ok_or(ClubFileRefusal::NotAClubFile)? {
            heading if heading.smashday > FORMAT_VERSION => Err(ClubFileRefusal::NewerClubFile),
            heading => Self::read_rest(&heading, lines).ok_or(ClubFileRefusal::DamagedClubFile),
        }
    }

    fn read_rest(heading: &Heading, mut lines: impl Iterator<Item = Option<String>>) -> Option<Self> {
        let (mut club, mut events) = (Club::new(heading.club), Vec::new());
        for seq in 1..=heading.events {
            let line = lines.next()??;
            let Line::<&RawValue> { kind, at, actor, fields } = serde_json::from_str(&line).ok()?;
            club.apply(events.push_mut(Logged {
                seq,
                at,
                actor,
                event: Event::decode(&kind, fields.get()).ok()?,
            }));
        }
        let details = lines.map(|line| serde_json::from_str(&line?).ok()).collect::<Option<_>>()?;
        let is_sound = !club.name.is_empty() && club.do_the_books_balance();
        is_sound.then_some(Self { club: club.id, name: club.name, events, details })
    }
}
