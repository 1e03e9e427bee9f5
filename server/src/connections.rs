//! Accepting connections, up to a limit, and letting them finish.

use std::{sync::Arc, time::Duration};

use axum::{Router, serve::Listener};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
    service::TowerToHyperService,
};
use tokio::{io::AsyncWriteExt, net::TcpListener, sync::Semaphore, time::timeout};

use crate::limits;

/// How long open requests have to finish, once the server is asked to stop.
const GRACE: Duration = Duration::from_secs(5);
/// Files that the database and the rest may have open.
const OTHER_FILES: usize = 128;
const FULL: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\nretry-after: 5\r\n\r\n\
                      The server has too many connections. Try again in a moment.";

/// Raises the limit on open files, which is often 1,024, and gives the connections that fit in it.
pub fn room() -> anyhow::Result<usize> {
    let files = rlimit::increase_nofile_limit((limits::CONNECTIONS + OTHER_FILES) as u64)?;
    let room = limits::CONNECTIONS.min((files as usize).saturating_sub(OTHER_FILES));
    anyhow::ensure!(room >= 32, "The system allows only {files} open files. Raise that with ulimit -n");
    if room < 1000 {
        tracing::warn!(room, "the limit on open files leaves room for few connections");
    }
    Ok(room)
}

pub async fn serve(mut listener: TcpListener, router: Router, room: usize, stop: impl Future<Output = ()>) {
    let (places, open, mut http) =
        (Arc::new(Semaphore::new(room)), GracefulShutdown::new(), http1::Builder::new());
    http.timer(TokioTimer::new()).header_read_timeout(limits::SILENCE).max_buf_size(limits::BUFFER_BYTES);
    tokio::pin!(stop);
    loop {
        let (mut socket, _) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            () = &mut stop => break,
        };
        let Ok(place) = places.clone().try_acquire_owned() else {
            socket.write_all(FULL).await.ok();
            continue;
        };
        // Live updates are small writes, which Nagle's algorithm would hold back.
        socket.set_nodelay(true).ok();
        let connection =
            open.watch(http.serve_connection(TokioIo::new(socket), TowerToHyperService::new(router.clone())));
        tokio::spawn(async move { (connection.await, place).0.ok() });
    }
    drop(listener);
    timeout(GRACE, open.shutdown()).await.ok();
}
