//! Builds the browser half: compile, split into parts, bind to JavaScript, and shrink.
//!
//! Trunk has no step between the compiler and wasm-bindgen, which is where splitting must happen.

use std::{
    collections::{BTreeMap, HashMap},
    env, fs,
    path::Path,
    process::Command,
};

use anyhow::{Context, Result, anyhow, ensure};
use wasm_split_cli_support::{Options, transform};

const NEEDS: &str = "Building SmashDay needs wasm-bindgen, wasm-opt and the wasm32-unknown-unknown target. \
                     scripts/build installs them";
const TARGET: &str = "wasm32-unknown-unknown";

pub fn build(root: &Path, dist: &Path, is_release: bool) -> Result<()> {
    // Cargo holds a lock on its own target folder while this script runs.
    let target = dist.ancestors().nth(5).context("OUT_DIR is inside the target folder")?.join("browser");
    let (profile, folder) = if is_release { ("wasm-release", "wasm-release") } else { ("dev", "debug") };
    // Both halves must agree on this flag, or hydration fails. No other flag suits WASM.
    let flags =
        if env::var_os("CARGO_CFG_ERASE_COMPONENTS").is_some() { "--cfg\x1ferase_components" } else { "" };
    run(Command::new(env::var("CARGO")?)
        .current_dir(root)
        .env("CARGO_TARGET_DIR", &target)
        .env("CARGO_ENCODED_RUSTFLAGS", flags)
        .args(["rustc", "--locked", "--package", "smashday-app", "--bin", "browser", "--features", "hydrate"])
        .args(["--target", TARGET, "--profile", profile, "--", "-Clink-arg=--emit-relocs"]))?;

    if dist.exists() {
        fs::remove_dir_all(dist)?;
    }
    let (whole, main) = (
        fs::read(target.join(TARGET).join(folder).join("browser.wasm"))?,
        dist.with_file_name("browser.wasm"),
    );
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path) = (dist, &main);
    (options.link_name, options.main_module) = ("./parts.js", "./browser.js");
    let split = transform(options).map_err(|error| anyhow!("{error:#}"))?;

    run(Command::new("wasm-bindgen")
        .args(["--target", "web", "--no-typescript", "--no-demangle", "--keep-lld-exports", "--out-dir"])
        .args([dist, &main]))?;
    for file in split.split_modules.iter().chain([&dist.join("browser_bg.wasm")]).filter(|_| is_release) {
        run(Command::new("wasm-opt")
            .args([
                "-Oz",
                "--enable-bulk-memory",
                "--enable-nontrapping-float-to-int",
                "--enable-reference-types",
            ])
            .args(["--strip-debug", "--strip-producers", "--output"])
            .args([file, file]))?;
    }
    bundle(dist, split.prefetch_map, &fs::read_to_string(root.join("public/bundles.js"))?)?;
    Ok(split.split_modules.iter().try_for_each(fs::remove_file)?)
}

/// Parts share about a hundred small modules. As one file each part is one request, and a quarter smaller.
fn bundle(dist: &Path, parts: HashMap<String, Vec<String>>, unbundler: &str) -> Result<()> {
    let mut index = BTreeMap::new();
    for (part, modules) in parts {
        let (mut bytes, mut spans) = (Vec::new(), BTreeMap::new());
        for module in modules {
            let start = bytes.len();
            bytes.extend(fs::read(dist.join(format!("{module}.wasm")))?);
            spans.insert(module, [start, bytes.len()]);
        }
        fs::write(dist.join(format!("{part}.wasms")), bytes)?;
        index.insert(part, spans);
    }
    let loader = fs::read_to_string(dist.join("parts.js"))?;
    Ok(fs::write(dist.join("parts.js"), format!("self.BUNDLES = {index:?};\n{unbundler}{loader}"))?)
}

fn run(command: &mut Command) -> Result<()> {
    let status = command.stdout(std::io::stderr()).status().context(NEEDS)?;
    ensure!(status.success(), "{} failed. {NEEDS}", command.get_program().display());
    Ok(())
}
