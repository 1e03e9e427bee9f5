//! Opening the data, listening, and stopping.

use std::{
    convert::Infallible,
    fs::File,
    net::SocketAddr,
    path::PathBuf,
    sync::{Arc, OnceLock},
    time::Duration,
};

use anyhow::{Context, Result};
use domain::TournamentId;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, RateLimiter};
use tokio::net::{TcpListener, TcpSocket};
use url::Url;

use crate::{
    clubs::Clubs,
    connections,
    demo::Demo,
    keeping::{self, Data},
    limits,
    secrets::Key,
    store::Store,
    web::{self, Origins, PublicPages, Streams},
};

/// Room for a whole hall to connect in the same instant.
const BACKLOG: u32 = 8192;
const RECONNECT: Duration = Duration::from_secs(1);

pub struct Settings {
    pub data: Data,
    pub listen: SocketAddr,
    pub public_url: Option<Url>,
    pub open_signup: bool,
    /// The `smashday` program, which is started again to read each spreadsheet.
    pub program: PathBuf,
}

/// What every request can reach.
pub(crate) struct Shared {
    pub store: Store,
    pub key: Key,
    pub clubs: Clubs,
    pub public_pages: PublicPages,
    pub streams: Streams,
    pub origins: Origins,
    /// None unless anyone may start a club.
    pub open_signup: Option<DefaultDirectRateLimiter>,
    pub sign_ups: DefaultKeyedRateLimiter<TournamentId>,
    pub program: PathBuf,
    pub demo: OnceLock<Demo>,
}

pub(crate) type App = Arc<Shared>;

pub struct Server {
    pub(crate) app: App,
    listener: TcpListener,
    room: usize,
    data: Data,
    _data_lock: File,
}

impl Server {
    pub async fn bind(Settings { data, listen, public_url, open_signup, program }: Settings) -> Result<Self> {
        let data_lock = data.lock()?;
        let store =
            Store::open(&data.database).await.with_context(|| format!("Cannot open {}", data.database))?;
        let listener = listen_on(listen)
            .with_context(|| format!("Cannot listen on {listen}. Choose another with --listen"))?;
        let room = connections::room()?;
        let app = Arc::new(Shared {
            key: Key::open(&data.folder.join("smashday.key"), &store).await?,
            clubs: Clubs::new(store.clone()),
            store,
            public_pages: PublicPages::default(),
            // Spectators can never take the connections that scoring needs.
            streams: Streams::new(room * 3 / 4),
            origins: Origins::new(public_url, listener.local_addr()?)?,
            open_signup: open_signup.then(|| RateLimiter::direct(limits::CLUBS_BY_OPEN_SIGN_UP)),
            sign_ups: RateLimiter::keyed(limits::SIGN_UPS_IN_A_TOURNAMENT),
            program,
            demo: OnceLock::new(),
        });
        Ok(Self { app, listener, room, data, _data_lock: data_lock })
    }

    pub fn url(&self) -> &str {
        self.app.origins.announced()
    }

    pub fn host_link(&self) -> String {
        format!("{}/host#{}", self.url(), self.app.key.host_token())
    }

    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Self { app, listener, room, data, _data_lock } = self;
        // Describing the API takes megabytes for a moment, and only the thread that frees them can use them again.
        let state = app.clone();
        let router = tokio::spawn(async { web::router(state) }).await.expect("the routes do not conflict");
        let stop = async {
            stop.await;
            app.streams.close();
        };
        tokio::select! {
            () = connections::serve(listener, router, room, stop) => {}
            never = app.clubs.put_away_idle() => match never {},
            never = follow_other_servers(&app) => match never {},
            never = keeping::keep_rolling_backups(&data, &app.store) => match never {},
        }
        tokio::time::timeout(RECONNECT * 2, app.store.close()).await.ok();
    }
}

fn listen_on(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // So that a restart gets its port back at once. On Windows it would let two servers share one.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

async fn follow_other_servers(app: &App) -> Infallible {
    loop {
        let cause = app.store.listen(|club| app.clubs.hear_of(club)).await.err();
        tracing::error!(?cause, "lost the database");
        // An open stream would go on saying that its scores are fresh, and the database may come back
        // from a backup, with less than is in memory.
        app.streams.end_all();
        app.clubs.forget_all();
        app.public_pages.forget_all();
        tokio::time::sleep(RECONNECT).await;
    }
}
