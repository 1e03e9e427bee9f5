//! The speed targets, each beside its floor, on the release build. `scripts/bench` runs it.
//! Give it `crowd`, `screens`, `browser`, `files` or `soak` to run only that.
#![expect(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

#[path = "../../tests/server"]
#[expect(dead_code, reason = "the tests use the rest")]
mod support {
    pub mod club;
    pub mod home;
    pub mod invent;
    pub mod site;
}

mod browser;
mod crowd;
mod files;
mod history;
mod screens;
mod soak;
mod stage;
mod table;

use stage::Stage;
use support::{club, home, invent, site};
use table::Table;

#[tokio::main]
async fn main() {
    rlimit::increase_nofile_limit(20_000).unwrap();
    let only = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let wants = |part: &str| only.as_deref().is_none_or(|only| only == part);
    if only.as_deref() == Some("soak") {
        return soak::run(Stage::build(1, &mut Table::default()).await).await;
    }

    let mut table = Table::default();
    for scale in [1, 10].into_iter().filter(|&scale| scale == 1 || wants("screens") || wants("browser")) {
        let mut stage = Stage::build(scale, &mut table).await;
        if scale == 1 && wants("crowd") {
            crowd::measure(&mut stage, &mut table).await;
        }
        if scale == 1 && wants("browser") {
            browser::measure(&stage, "phone", &mut table).await;
        }
        stage.add_league().await;
        if wants("browser") {
            browser::measure(&stage, "screens", &mut table).await;
        }
        if wants("screens") {
            screens::measure(&stage, &mut table).await;
        }
    }
    if wants("files") {
        files::measure(&mut table).await;
    }
    println!("{table}");
}
