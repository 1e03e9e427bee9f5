//! A public page at one moment, and what a watcher is sent to get there from an earlier one.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
    ops::Range,
    sync::{Arc, OnceLock},
};

use app::public::{self, Choice, Surroundings};
use axum::body::Bytes;
use domain::public::PublicView;
use serde::Serialize;

use super::{assets, compress, encoding::Encoding, event};

/// HTML, cut at its `<live-part>` tags.
pub struct Content {
    html: String,
    /// The hash of all that is around the parts.
    frame: u64,
    parts: Vec<(u64, Range<usize>)>,
    hash: u64,
}

impl Content {
    pub fn of(html: String) -> Self {
        let (frame, parts) = public::split(&html);
        let place = |part: &str| part.as_ptr().addr() - html.as_ptr().addr();
        let parts: Vec<_> =
            parts.into_iter().map(|part| (hash(part), place(part)..place(part) + part.len())).collect();
        let frame = hash(&frame);
        Self { frame, hash: hash((frame, &parts)), parts, html }
    }

    /// With no earlier content, all of them.
    fn changed(&self, old: Option<&Self>) -> impl Iterator<Item = (usize, &str)> {
        let parts =
            self.parts.iter().enumerate().take_while(move |_| old.is_none_or(|old| old.hash != self.hash));
        parts
            .filter(move |(at, new)| old.is_none_or(|old| old.parts[*at].0 != new.0))
            .map(|(at, new)| (at, &self.html[new.1.clone()]))
    }
}

/// All of a page but its live scores, so that a rally does not render it again.
pub struct Settled {
    pub seq: u64,
    pub view: PublicView,
    pub content: Content,
}

pub struct Rendered {
    /// The last event that it shows, and the minute.
    pub moment: (u64, i64),
    pub settled: Arc<Settled>,
    live: Content,
    time: String,
    /// A rally leaves it as it is, since a stream starts with every live score anyway.
    version: String,
    /// By encoding, each made when first asked for.
    bodies: [OnceLock<Bytes>; 3],
    /// The update from the moment before, which nearly every watcher wants.
    step: OnceLock<((u64, i64), Option<Bytes>)>,
}

/// What the public page's script is sent.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Update<'a> {
    Beat,
    /// New HTML for some of the content's parts, by position.
    Parts {
        version: &'a str,
        parts: Vec<(usize, &'a str)>,
    },
    /// The page has changed shape or is too old. Fetching it is a tenth of the bytes, as a stream is not compressed.
    Stale,
    Ended,
}

impl Rendered {
    pub fn new(moment: (u64, i64), time: String, live: Content, settled: Arc<Settled>) -> Self {
        let version = format!("{:x}", hash((live.frame, settled.content.hash)));
        Self { moment, settled, live, time, version, bodies: Default::default(), step: OnceLock::new() }
    }

    pub fn body(&self, choice: &Choice, origin: &str, encoding: Encoding) -> Bytes {
        let make = || {
            let around =
                Surroundings { assets: assets::FOLDER, origin, time: &self.time, version: &self.version };
            let content = [&*self.live.html, &self.settled.content.html].concat();
            let plain = public::document(&self.settled.view, choice, &content, around).into_bytes();
            Bytes::from(match encoding {
                Encoding::Plain => plain,
                Encoding::Gzip => compress::gzip(&plain, 5),
                Encoding::Brotli => compress::brotli(&plain, 5),
            })
        };
        self.bodies[encoding as usize].get_or_init(make).clone()
    }

    /// For a browser that has a page of this version, with whatever scores it had then.
    pub fn greeting(&self, version: Option<&str>) -> Bytes {
        match version.is_none_or(|version| version == self.version) {
            true => {
                event(&Update::Parts { version: &self.version, parts: self.live.changed(None).collect() })
            }
            false => event(&Update::Stale),
        }
    }

    /// Nothing, if they look the same.
    pub fn update_from(&self, old: &Self) -> Option<Bytes> {
        if self.moment == old.moment {
            return None;
        }
        match self.step.get_or_init(|| (old.moment, self.difference(old))) {
            (from, update) if *from == old.moment => update.clone(),
            _ => self.difference(old),
        }
    }

    fn difference(&self, old: &Self) -> Option<Bytes> {
        let (settled, old_settled) = (&self.settled.content, &old.settled.content);
        if (self.live.frame, settled.frame) != (old.live.frame, old_settled.frame) {
            return Some(event(&Update::Stale));
        }
        let later = settled.changed(Some(old_settled)).map(|(at, html)| (self.live.parts.len() + at, html));
        let parts: Vec<_> = self.live.changed(Some(&old.live)).chain(later).collect();
        (!parts.is_empty()).then(|| event(&Update::Parts { version: &self.version, parts }))
    }
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}
