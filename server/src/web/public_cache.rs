//! Public pages, rendered and compressed once for each change and minute, however many people watch.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::{Arc, OnceLock},
};

use app::public::{self, Choice, Surroundings};
use axum::body::Bytes;
use domain::{Club, ClubId, TournamentId, public::PublicView, tournament::PublicCode};
use jiff::Timestamp;
use quick_cache::sync::Cache;
use serde::Serialize;
use tokio::sync::Mutex;

use super::{Origin, assets, compress, encoding::Encoding};
use crate::{failure::Failure, open_club::OpenClub, server::App};

const CODES_KEPT: usize = 4096;
const PAGES_KEPT: usize = 256;

type Latest = Arc<Mutex<Option<Arc<Rendered>>>>;

pub struct PublicPages {
    codes: Cache<PublicCode, (ClubId, TournamentId)>,
    pages: Cache<PageKey, Latest>,
}

impl Default for PublicPages {
    fn default() -> Self {
        Self { codes: Cache::new(CODES_KEPT), pages: Cache::new(PAGES_KEPT) }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct PageKey {
    club: ClubId,
    tournament: TournamentId,
    choice: Choice,
    /// The page's QR code holds it.
    origin: Origin,
}

impl PublicPages {
    pub async fn locate(&self, app: &App, typed: &str) -> Result<(Arc<OpenClub>, TournamentId), Failure> {
        let missing = || Failure::not_found("public page");
        let code = PublicCode::read(typed).ok_or_else(missing)?;
        let stored = async { app.store.find_code(&code).await?.ok_or_else(missing) };
        let (club, tournament) = self.codes.get_or_insert_async(&code, stored).await?;
        Ok((app.clubs.get(club).await?, tournament))
    }

    pub async fn slot(&self, app: &App, code: &str, choice: Choice, origin: Origin) -> Result<Slot, Failure> {
        let (club, tournament) = self.locate(app, code).await?;
        let key = PageKey { club: club.id, tournament, choice, origin };
        let latest = self.pages.get_or_insert_with(&key, || Ok::<_, Failure>(Latest::default()))?;
        Ok(Slot { club, key, latest })
    }
}

/// One public page, as it changes.
pub struct Slot {
    pub club: Arc<OpenClub>,
    key: PageKey,
    latest: Latest,
}

impl Slot {
    /// Never older than the last command acknowledged before the call.
    pub async fn current(&self) -> Result<Arc<Rendered>, Failure> {
        let now = Timestamp::now();
        let seq_of =
            |club: &Club| if self.key.choice.tab.shows_live_scores() { club.seq } else { club.settled_seq };
        let wanted = (seq_of(&self.club.read()), now.as_second() / 60);
        let mut latest = self.latest.lock().await;
        if let Some(rendered) = latest.as_ref().filter(|it| it.seq >= wanted.0 && it.minute >= wanted.1) {
            return Ok(rendered.clone());
        }
        let (choice, origin) = (&self.key.choice, &self.key.origin.0);
        let (seq, settled_seq, courts, settled, time) = {
            let club = self.club.read();
            let kept =
                latest.as_ref().filter(|it| it.settled.seq == club.settled_seq && it.minute == wanted.1);
            let settled =
                kept.map(|it| it.settled.clone()).ok_or_else(|| club.public_view(self.key.tournament, now));
            (
                seq_of(&club),
                club.settled_seq,
                club.public_courts(self.key.tournament, now),
                settled,
                club.local(now, "%H:%M"),
            )
        };
        let render = |view: PublicView| {
            Arc::new(Settled { seq: settled_seq, content: public::content(&view, choice, origin), view })
        };
        let settled = settled.or_else(|view| view.map(render).ok_or(Failure::not_found("public page")))?;
        let content = public::live_content(&courts.unwrap_or_default(), choice) + &settled.content;
        let (frame, parts) = public::split(&content);
        let version = format!("{:x}", hash(&content));
        let around = Surroundings { assets: assets::FOLDER, origin, time: &time, version: &version };
        let rendered = Rendered {
            seq,
            minute: wanted.1,
            plain: public::document(&settled.view, choice, &content, around).into(),
            gzip: OnceLock::new(),
            brotli: OnceLock::new(),
            frame: hash(&frame),
            parts: parts.into_iter().map(|part| (hash(&part), part.into())).collect(),
            version: version.into(),
            content: content.into(),
            settled,
        };
        Ok(latest.insert(Arc::new(rendered)).clone())
    }
}

/// All of a page but its live scores, so that a rally does not render it again.
struct Settled {
    seq: u64,
    view: PublicView,
    content: String,
}

pub struct Rendered {
    settled: Arc<Settled>,
    seq: u64,
    minute: i64,
    plain: Bytes,
    gzip: OnceLock<Bytes>,
    brotli: OnceLock<Bytes>,
    /// The part of the page that the stream keeps up to date, and its hash.
    content: Arc<str>,
    version: Arc<str>,
    /// The hash of the content around its parts.
    frame: u64,
    parts: Vec<(u64, Arc<str>)>,
}

/// What the public page's script is sent.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Update {
    Beat,
    /// New HTML for some of the content's parts, by position.
    Parts {
        version: Arc<str>,
        parts: Vec<(usize, Arc<str>)>,
    },
    /// The content changed shape, as when a draw is published.
    Whole {
        version: Arc<str>,
        content: Arc<str>,
    },
    Ended,
}

impl Rendered {
    pub fn body(&self, encoding: Encoding) -> Bytes {
        match encoding {
            Encoding::Plain => &self.plain,
            Encoding::Gzip => self.gzip.get_or_init(|| compress::gzip(&self.plain, 6).into()),
            Encoding::Brotli => self.brotli.get_or_init(|| compress::brotli(&self.plain, 5).into()),
        }
        .clone()
    }

    pub fn update_from(&self, old: &Self) -> Update {
        if self.version == old.version || self.frame != old.frame {
            return self.update_from_version(Some(&old.version));
        }
        let changed = self.parts.iter().zip(&old.parts).enumerate().filter(|(_, (new, old))| new.0 != old.0);
        Update::Parts {
            version: self.version.clone(),
            parts: changed.map(|(at, (new, _))| (at, new.1.clone())).collect(),
        }
    }

    pub fn update_from_version(&self, version: Option<&str>) -> Update {
        if version == Some(&self.version) {
            return Update::Beat;
        }
        Update::Whole { version: self.version.clone(), content: self.content.clone() }
    }
}

fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
