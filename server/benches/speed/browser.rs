//! What Chromium measures, through `end2end/bench/`.

use serde_json::json;
use tokio::process::Command;

use crate::{stage::Stage, table::Table};

pub async fn measure(stage: &Stage, script: &str, table: &mut Table) {
    let (url, club) = (&stage.site.url, &stage.club);
    let given = json!({
        "size": stage.size(), "tokens": stage.tokens, "page": format!("{url}{}", stage.page),
        "screens": format!("{url}/c/{}/t/{}", club.id, club.tournament),
    });
    let script = format!("{}/../end2end/bench/{script}.js", env!("CARGO_MANIFEST_DIR"));
    let output =
        Command::new("node").arg(script).env("SMASHDAY_STAGE", given.to_string()).output().await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    for [measure, figure, target] in serde_json::from_slice::<Vec<[String; 3]>>(&output.stdout).unwrap() {
        table.add(measure, figure, "", &target);
    }
}
