//! Making secrets, and the hashes that are stored in their place.

use std::{fs, io::Write, path::Path};

use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use domain::{ClubId, CommandId, Digest};
use hmac::{Hmac, KeyInit, Mac};
use jiff::Timestamp;
use sha2::{Digest as _, Sha256};
use uuid::{Builder, Uuid};

use crate::store::Store;

/// A link's secret has 160 bits after the club's id.
const SECRET_BYTES: usize = 20;

fn random<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
    bytes
}

pub fn seed() -> u64 {
    u64::from_le_bytes(random())
}

pub fn random_text() -> String {
    BASE64.encode(random::<SECRET_BYTES>())
}

pub fn digest(secret: &str) -> Digest {
    Digest(BASE64.encode(Sha256::digest(secret)))
}

/// An invitation or a personal link's token. It starts with its club's id, so that the server knows
/// which club to ask without keeping an index of secrets.
fn link_secret(club: ClubId, secret: &[u8]) -> String {
    BASE64.encode([club.0.as_bytes(), &secret[..SECRET_BYTES]].concat())
}

pub fn new_invitation(club: ClubId) -> String {
    link_secret(club, &random::<SECRET_BYTES>())
}

pub fn club_of(link_secret: &str) -> Option<ClubId> {
    Some(Uuid::from_bytes(*BASE64.decode(link_secret).ok()?.first_chunk()?).into())
}

/// The server's own key. No backup or export holds it, so a copy of those gives no way in.
#[derive(Clone)]
pub struct Key(Hmac<Sha256>);

impl Key {
    pub async fn open(path: &Path, store: &Store) -> Result<Self> {
        if !path.exists() {
            // A temporary file is private to its owner, and appears whole or not at all.
            let mut file = tempfile::NamedTempFile::new_in(path.parent().context("the key is in a folder")?)?;
            file.write_all(&random::<32>())?;
            file.as_file().sync_all()?;
            file.persist(path)?;
        }
        let key = fs::read(path).with_context(|| format!("Cannot read {}", path.display()))?;
        anyhow::ensure!(key.len() == 32, "{} is damaged. Delete it to make a new one", path.display());
        Ok(Self(Hmac::new_from_slice(&store.agree_on_key(key).await?)?))
    }

    fn sign(&self, purpose: &str, message: &str) -> [u8; 32] {
        self.0
            .clone()
            .chain_update(purpose)
            .chain_update([0])
            .chain_update(message)
            .finalize()
            .into_bytes()
            .into()
    }

    pub fn host_token(&self) -> String {
        BASE64.encode(&self.sign("host", "")[..SECRET_BYTES])
    }

    /// Browsers share cookies between the ports of a host, so each server names its own.
    pub fn cookie_name(&self) -> String {
        format!("smashday-{}", BASE64.encode(&self.sign("cookie", "")[..3]))
    }

    /// The same invitation and claim always give the same token, so a retry needs nothing stored.
    pub fn personal_token(&self, club: ClubId, invitation: &str, claim: Uuid) -> String {
        link_secret(club, &self.sign("claim", &format!("{claim}{invitation}")))
    }

    pub fn signup_token(&self, club: ClubId, form: &str) -> String {
        link_secret(club, &self.sign("signup", form))
    }

    /// The id and the organizer's token of the club that a request founds.
    pub fn founding(&self, request: Uuid) -> (ClubId, String) {
        let signed = self.sign("club", &request.to_string());
        let club = Builder::from_random_bytes(signed.as_chunks().0[0]).into_uuid().into();
        (club, self.personal_token(club, "", request))
    }

    /// For a command's lots. A sender cannot foresee it, and a simulation can repeat it.
    pub fn command_seed(&self, command: CommandId, at: Timestamp) -> u64 {
        u64::from_le_bytes(self.sign("seed", &format!("{command}{at}")).as_chunks().0[0])
    }

    /// Keyed, so that an erased detail cannot be guessed back from the digest of its command.
    pub fn command_digest(&self, command: &str) -> Digest {
        Digest(BASE64.encode(self.sign("command", command)))
    }
}
