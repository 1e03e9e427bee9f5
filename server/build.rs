//! Gathers what the browser loads (styles, fonts, scripts and WASM) for the binary to embed.

#[path = "src/web/compress.rs"]
mod compress;

use std::{
    collections::BTreeMap,
    env,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

/// Debug builds leave the WASM out, as tests and lints have no use for it, unless this is set.
const WITH_BROWSER: &str = "SMASHDAY_WITH_BROWSER";
const BASE_STYLES: [&str; 4] = ["fonts.css", "tokens.css", "base.css", "print.css"];

type Files = BTreeMap<String, Vec<u8>>;

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("the server is in a workspace")?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let is_release = env::var("PROFILE")? == "release";
    println!("cargo::rerun-if-env-changed={WITH_BROWSER}");
    for input in ["app", "domain/src", "migrations", "public", "style", "Cargo.lock", "Trunk.toml"] {
        println!("cargo::rerun-if-changed={}", root.join(input).display());
    }

    let mut files = Files::from([("site.css".to_owned(), styles(root)?.into_bytes())]);
    gather(&root.join("public"), "", &mut files)?;
    if is_release || env::var_os(WITH_BROWSER).is_some() {
        gather(&build_browser_half(root, &out, is_release)?, "", &mut files)?;
        files.remove("index.html");
    }
    embed(&files, &out, is_release)
}

fn styles(root: &Path) -> Result<String> {
    let mut css = String::new();
    for base in BASE_STYLES {
        css += &fs::read_to_string(root.join("style").join(base))?;
    }
    let mut modules = stylance_cli::load_and_modify_crate(&stylance_cli::Config::load(root.join("app"))?)?;
    // The kit comes first, so that a screen's own rules win.
    modules
        .sort_by_key(|module| (!module.relative_path.starts_with("src/kit"), module.relative_path.clone()));
    css.extend(modules.into_iter().map(|module| module.contents));
    Ok(css)
}

fn gather(folder: &Path, prefix: &str, files: &mut Files) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            gather(&entry.path(), &format!("{name}/"), files)?;
        } else {
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(())
}

fn build_browser_half(root: &Path, out: &Path, is_release: bool) -> Result<PathBuf> {
    let needs = "Building SmashDay needs trunk, wasm-bindgen, wasm-opt and the wasm32-unknown-unknown target. \
                 scripts/build installs them";
    let dist = out.join("dist");
    // Cargo holds a lock on its own target folder while this script runs.
    let target = out.ancestors().nth(4).context("OUT_DIR is inside the target folder")?.join("browser");
    // Both halves must agree on this flag, or hydration fails. No other flag suits WASM.
    let flags =
        if env::var_os("CARGO_CFG_ERASE_COMPONENTS").is_some() { "--cfg\x1ferase_components" } else { "" };
    let mut trunk = Command::new("trunk");
    trunk
        .current_dir(root)
        .args(["--skip-version-check", "build"])
        .args(is_release.then_some("--release"))
        .arg("--dist")
        .arg(&dist);
    trunk.env("CARGO_TARGET_DIR", target).env("CARGO_ENCODED_RUSTFLAGS", flags).stdout(std::io::stderr());
    ensure!(trunk.status().context(needs)?.success(), "Trunk failed. {needs}");
    Ok(dist)
}

/// Writes `assets.rs`. One hash names the whole set, so that every file can be cached for good.
fn embed(files: &Files, out: &Path, should_compress: bool) -> Result<()> {
    let mut hash = Sha256::new();
    let mut table = String::new();
    for (index, (name, plain)) in files.iter().enumerate() {
        hash.update(plain);
        let include = |form: &str, bytes: &[u8]| -> Result<String> {
            let path = out.join(format!("asset-{index}.{form}"));
            fs::write(&path, bytes)?;
            Ok(format!("include_bytes!({path:?})"))
        };
        let packed = if should_compress && !name.ends_with(".woff2") {
            let (gzip, brotli) = (compress::gzip(plain, 9), compress::brotli(plain, 11));
            format!("Some(Packed {{ gzip: {}, brotli: {} }})", include("gz", &gzip)?, include("br", &brotli)?)
        } else {
            "None".to_owned()
        };
        writeln!(
            table,
            "Asset {{ name: {name:?}, plain: {}, packed: {packed} }},",
            include("plain", plain)?
        )?;
    }
    let hash: String = hash.finalize()[..5].iter().map(|byte| format!("{byte:02x}")).collect();
    let source =
        format!("pub const FOLDER: &str = \"/assets/{hash}\";\nstatic ASSETS: &[Asset] = &[{table}];");
    Ok(fs::write(out.join("assets.rs"), source)?)
}
