//! Gathers what the browser loads (styles, fonts, scripts and WASM) for the binary to embed.

mod browser;
#[path = "../src/web/compress.rs"]
mod compress;

use std::{
    collections::BTreeMap,
    env,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

/// Debug builds leave the WASM out, as tests and lints have no use for it, unless this is set.
const WITH_BROWSER: &str = "SMASHDAY_WITH_BROWSER";
const INLINED: [&str; 2] = ["bundles.js", "early.js"];
/// Styles that no public page uses.
const NEVER_PUBLIC: [&str; 12] = [
    "cards/album.module.css",
    "cards/back.module.css",
    "entries",
    "import",
    "money",
    "people",
    "rating/change.module.css",
    "schedule/desk.module.css",
    "schedule/grid.module.css",
    "schedule/paper.module.css",
    "scoring",
    "shell",
];
const BASE_STYLES: [&str; 4] = ["fonts.css", "tokens.css", "base.css", "print.css"];

type Files = BTreeMap<String, Vec<u8>>;

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("the server is in a workspace")?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let is_release = env::var("PROFILE")? == "release";
    println!("cargo::rerun-if-env-changed={WITH_BROWSER}");
    for input in ["app", "domain/src", "migrations", "public", "style", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={}", root.join(input).display());
    }

    let mut files = styles(root)?;
    gather(&root.join("public"), "", &mut files)?;
    files.retain(|name, _| !INLINED.contains(&name.as_str()));
    if is_release || env::var_os(WITH_BROWSER).is_some() {
        let dist = out.join("dist");
        browser::build(root, &dist, is_release)?;
        gather(&dist, "", &mut files)?;
    }
    embed(&files, &out, is_release)
}

fn styles(root: &Path) -> Result<Files> {
    let base = BASE_STYLES.iter().map(|base| fs::read_to_string(root.join("style").join(base)));
    let base: String = base.collect::<Result<_, _>>()?;
    let mut modules = stylance_cli::load_and_modify_crate(&stylance_cli::Config::load(root.join("app"))?)?;
    // The kit comes first, so that a screen's own rules win.
    modules
        .sort_by_key(|module| (!module.relative_path.starts_with("src/kit"), module.relative_path.clone()));
    let sheet = |left_out: &[&str]| {
        let kept = modules.iter().filter(|module| {
            left_out.iter().all(|it| !module.relative_path.starts_with(Path::new("src").join(it)))
        });
        kept.fold(base.clone(), |sheet, module| sheet + &module.contents).into_bytes()
    };
    Ok(Files::from([("site.css".to_owned(), sheet(&[])), ("public.css".to_owned(), sheet(&NEVER_PUBLIC))]))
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
