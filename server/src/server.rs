//! Opening the data, listening, and stopping.

use std::{
    fs::File,
    net::SocketAddr,
    path::PathBuf,
    sync::{Arc, OnceLock},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use url::Url;

use crate::{
    clubs::Clubs,
    demo::Demo,
    secrets::Key,
    store::Store,
    web::{self, Origins, PublicPages},
};

/// How long open requests have to finish, once the server is asked to stop.
const GRACE: Duration = Duration::from_secs(5);

pub struct Settings {
    pub data: PathBuf,
    pub database: Option<String>,
    pub listen: SocketAddr,
    pub public_url: Option<Url>,
    pub open_signup: bool,
}

/// What every request can reach.
pub(crate) struct Shared {
    pub store: Store,
    pub key: Key,
    pub clubs: Clubs,
    pub public_pages: PublicPages,
    pub origins: Origins,
    pub open_signup: bool,
    pub demo: OnceLock<Demo>,
    /// Ends the live streams, which would otherwise hold a shutdown open.
    pub stopping: CancellationToken,
}

pub(crate) type App = Arc<Shared>;

pub struct Server {
    pub(crate) app: App,
    listener: TcpListener,
    _data_lock: File,
}

impl Server {
    pub async fn bind(settings: Settings) -> Result<Self> {
        let Settings { data, database, listen, public_url, open_signup } = settings;
        let mut folder = std::fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        folder.recursive(true).create(&data).with_context(|| format!("Cannot create {}", data.display()))?;
        let data_lock = File::create(data.join("smashday.lock"))?;
        ensure!(data_lock.try_lock().is_ok(), "Another SmashDay is already using {}", data.display());

        let store = Store::open(database.as_deref(), &data).await.context("Cannot open the database")?;
        let listener = TcpListener::bind(listen).await;
        let listener =
            listener.with_context(|| format!("Cannot listen on {listen}. Choose another with --listen"))?;
        let app = Arc::new(Shared {
            key: Key::open(&data.join("smashday.key"))?,
            clubs: Clubs::new(store.clone()),
            store,
            public_pages: PublicPages::default(),
            origins: Origins::new(public_url, listener.local_addr()?)?,
            open_signup,
            demo: OnceLock::new(),
            stopping: CancellationToken::new(),
        });
        Ok(Self { app, listener, _data_lock: data_lock })
    }

    pub fn url(&self) -> &str {
        self.app.origins.announced()
    }

    pub fn host_link(&self) -> String {
        format!("{}/host#{}", self.url(), self.app.key.host_token())
    }

    pub async fn run(self, stop: impl Future<Output = ()>) -> Result<()> {
        let Self { app, listener, _data_lock } = self;
        // Live updates are small writes, which Nagle's algorithm would hold back.
        let listener = listener.tap_io(|connection| drop(connection.set_nodelay(true)));
        let serving = axum::serve(listener, web::router(app.clone()));
        let stopped = async {
            stop.await;
            app.stopping.cancel();
            tokio::time::sleep(GRACE).await;
        };
        tokio::select! {
            served = serving.with_graceful_shutdown(app.stopping.clone().cancelled_owned()) => served?,
            () = stopped => {}
            never = app.clubs.put_away_idle() => match never {},
        }
        app.store.close().await;
        Ok(())
    }
}
