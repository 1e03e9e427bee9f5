//! Public pages, rendered and compressed once for each change and minute, however many people watch.

use std::sync::Arc;

use app::public::{self, Choice};
use axum::body::Bytes;
use domain::{Club, ClubId, TournamentId, public::PublicView, tournament::PublicCode};
use jiff::Timestamp;
use quick_cache::sync::Cache;
use tokio::sync::Mutex;

use super::{
    Origin,
    encoding::Encoding,
    rendered::{Content, Rendered, Settled},
};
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
    pub fn forget_all(&self) {
        self.codes.clear();
        self.pages.clear();
    }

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
        if let Some(rendered) =
            latest.as_ref().filter(|it| it.moment.0 >= wanted.0 && it.moment.1 >= wanted.1)
        {
            return Ok(rendered.clone());
        }
        let (choice, origin) = (&self.key.choice, &self.key.origin.0);
        let (seq, settled_seq, courts, settled, time) = {
            let club = self.club.read();
            let kept =
                latest.as_ref().filter(|it| it.settled.seq == club.settled_seq && it.moment.1 == wanted.1);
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
            Arc::new(Settled {
                seq: settled_seq,
                content: Content::of(public::content(&view, choice, origin)),
                view,
            })
        };
        let settled = settled.or_else(|view| view.map(render).ok_or(Failure::not_found("public page")))?;
        let live = Content::of(public::live_content(&courts.unwrap_or_default(), choice));
        Ok(latest.insert(Arc::new(Rendered::new((seq, wanted.1), time, live, settled))).clone())
    }

    pub async fn page(&self, encoding: Encoding) -> Result<Bytes, Failure> {
        Ok(self.current().await?.body(&self.key.choice, &self.key.origin.0, encoding))
    }
}
