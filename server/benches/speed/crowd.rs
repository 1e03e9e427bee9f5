//! The public page under load, and five thousand spectators.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{Router, body::Bytes, routing::get};
use futures_util::future::join_all;
use parking_lot::Mutex;
use reqwest::Method;
use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    process::Command,
    time::sleep,
};

use crate::{
    stage::{Stage, result},
    table::{Table, median, ms, percentile, time},
};

const SPECTATORS: usize = 5000;
/// They connect, and never read.
const STALLED: usize = 100;
/// A court finishes a rally every ten seconds or so. This is twelve times that pace, on eight courts.
const RALLY_GAP: Duration = Duration::from_millis(100);

pub async fn measure(stage: &mut Stage, table: &mut Table) {
    under_load(stage, table).await;
    table.add("Memory, standard", format!("{} MiB", stage.memory_mib()), "", "40 MiB");
    spectators(stage, table).await;
}

async fn wrk(url: String) -> f64 {
    let report = Command::new("wrk")
        .args(["-t1", "-c32", "-d5s", "-H", "Accept-Encoding: gzip, br", &url])
        .output()
        .await
        .unwrap();
    let report = String::from_utf8(report.stdout).unwrap();
    assert!(!report.contains("Non-2xx"), "{report}");
    report.split_once("Requests/sec:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}

async fn under_load(stage: &mut Stage, table: &mut Table) {
    let page =
        stage.site.request(Method::GET, &stage.page).header("accept-encoding", "br").send().await.unwrap();
    let (bytes, listener): (Bytes, _) =
        (page.bytes().await.unwrap(), TcpListener::bind("127.0.0.1:0").await.unwrap());
    let bare_url = format!("http://{}/", listener.local_addr().unwrap());
    let bare = tokio::spawn(
        axum::serve(listener, Router::new().route("/", get(async move || bytes.clone()))).into_future(),
    );
    let (url, mut floors) = (format!("{}{}", stage.site.url, stage.page), Vec::new());
    let rate = median(3, async || {
        floors.push(wrk(bare_url.clone()).await);
        let (load, mut rallies) = (tokio::spawn(wrk(url.clone())), 0);
        while !load.is_finished() {
            stage.rally().await;
            rallies += 1;
            if rallies % 10 == 0 {
                let card = stage.waiting.pop().unwrap();
                stage.send(result(&card)).await;
            }
            sleep(RALLY_GAP).await;
        }
        load.await.unwrap()
    })
    .await;
    bare.abort();
    let floor = percentile(&floors, 50);
    table.add(
        "Public page under `wrk -t1 -c32`, while 8 courts score",
        format!("{rate:.0}/s"),
        format!("{floor:.0}/s"),
        "Half the floor",
    );
    let (card, mut saves) = (stage.waiting.pop().unwrap(), Vec::new());
    while saves.len() < 200 {
        let load = tokio::spawn(wrk(url.clone()));
        while !load.is_finished() {
            saves.push(time(stage.send(result(&card))).await);
            stage.send(json!({"type": "result.reverse", "match": card["match"], "reason": "Again"})).await;
            sleep(RALLY_GAP / 2).await;
        }
    }
    table.add("Saving a result under that load, p99", ms(percentile(&saves, 99)), "", "50 ms");
}

async fn connect(address: String, page: String) -> TcpStream {
    let mut socket = TcpStream::connect(&address).await.unwrap();
    socket.write_all(format!("GET {page} HTTP/1.1\r\nhost: {address}\r\n\r\n").as_bytes()).await.unwrap();
    socket
}

async fn spectators(stage: &mut Stage, table: &mut Table) {
    let (address, stream) = (stage.site.url.replace("http://", ""), format!("{}/now/live", stage.page));
    let _stalled = join_all((0..STALLED).map(|_| connect(address.clone(), stream.clone()))).await;
    let (heard, mut saves) = (Arc::new(Mutex::new(Vec::new())), Vec::new());
    // The crowd has a thread of its own, so that a scorer does not queue behind it in this process.
    let crowd = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
    let client = reqwest::Client::builder().no_proxy().pool_max_idle_per_host(0).build().unwrap();
    let watch = |_| {
        let (heard, connecting) = (heard.clone(), connect(address.clone(), stream.clone()));
        let page = client.get(format!("{}{}", stage.site.url, stage.page)).header("accept-encoding", "gzip");
        crowd.spawn(async move {
            page.send().await.unwrap().bytes().await.unwrap();
            let (mut socket, mut buffer) = (connecting.await, [0; 4096]);
            while let Ok(read @ 1..) = socket.read(&mut buffer).await {
                if buffer[..read.min(40)].windows(7).any(|word| word == b"\"parts\"") {
                    heard.lock().push(Instant::now());
                }
            }
        })
    };
    // They all come at once, and all fetch the page again first, as after a restart.
    (0..SPECTATORS).map(watch).for_each(drop);
    for _ in 0..30 {
        saves.push(time(stage.rally()).await);
        sleep(RALLY_GAP).await;
    }
    table.add(
        "A rally while 5,000 reconnect at once, slowest of 30",
        ms(percentile(&saves, 99)),
        "",
        "No stall",
    );

    let mut delays = Vec::new();
    for _ in 0..20 {
        sleep(5 * RALLY_GAP).await;
        heard.lock().clear();
        let sent = Instant::now();
        stage.rally().await;
        while heard.lock().len() < SPECTATORS {
            assert!(sent.elapsed().as_secs() < 10, "only {} spectators heard the rally", heard.lock().len());
            sleep(Duration::from_millis(5)).await;
        }
        delays.extend(heard.lock().iter().map(|at| at.duration_since(sent).as_secs_f64() * 1000.0));
    }
    table.add(
        "A rally reaching 5,000 spectators, beside 100 stalled ones, p99",
        ms(percentile(&delays, 99)),
        "",
        "250 ms",
    );
    table.add("Memory with them", format!("{} MiB", stage.memory_mib()), "", "200 MiB");
    crowd.shutdown_background();
}
