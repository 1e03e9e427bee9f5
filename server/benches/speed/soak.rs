//! Ten minutes of requests that are dropped at any point, while eight courts score.

use std::time::{Duration, Instant};

use domain::screen::Screen;
use futures_util::future::join_all;
use strum::VariantArray;
use tokio::{io::AsyncWriteExt, net::TcpStream, time::sleep};

use crate::stage::Stage;

pub async fn run(mut stage: Stage) {
    let (club, address) = (stage.club.clone(), stage.site.url.replace("http://", ""));
    let screens = Screen::VARIANTS.iter().map(<&str>::from);
    let pages = screens.flat_map(|it| {
        [
            format!("/c/{}/t/{}/{it}", club.id, club.tournament),
            club.tournament_path(&format!("/screens/{it}/live")),
        ]
    });
    let reads = pages.chain([
        stage.page.clone(),
        format!("{}/now/live", stage.page),
        club.tournament_path("/exports/results/xlsx"),
    ]);
    let head = |line: String| {
        format!("{line} HTTP/1.1\r\nhost: {address}\r\nauthorization: Bearer {}\r\n", club.token)
    };
    let mut requests: Vec<_> = reads.map(|path| head(format!("GET {path}")) + "\r\n").collect();
    let cut_short = "content-type: application/json\r\ncontent-length: 900\r\n\r\n{";
    requests.extend(
        [club.path("/commands"), club.tournament_path("/imports")]
            .map(|path| head(format!("POST {path}")) + cut_short),
    );

    let (start, mut rng, mut sent) = (Instant::now(), fastrand::Rng::with_seed(1), 0);
    for minute in 1..=10 {
        while start.elapsed().as_secs() < 60 * minute {
            let abort = async |(request, patience): (&String, u64)| {
                let mut socket = TcpStream::connect(&address).await.unwrap();
                socket.write_all(request.as_bytes()).await.unwrap();
                sleep(Duration::from_micros(patience)).await;
            };
            sent += join_all(
                (0..10).map(|_| (&requests[rng.usize(..requests.len())], rng.u64(..8000))).map(abort),
            )
            .await
            .len();
            stage.rally().await;
            sleep(Duration::from_millis(100)).await;
        }
        println!("After {minute} min and {sent} aborted requests: {} MiB", stage.memory_mib());
    }
    assert!(!stage.site.log().contains("panicked"), "{}", stage.site.log());
}
