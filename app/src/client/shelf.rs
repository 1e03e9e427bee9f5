//! JSON in the browser's own storage, which outlasts a reload and works on a plain-HTTP address.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::browser::storage;

/// False if storage is full or switched off.
pub fn put(key: &str, value: &impl Serialize) -> bool {
    put_text(key, &serde_json::to_string(value).unwrap_or_default())
}

pub fn put_text(key: &str, json: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(key, json).is_ok())
}

pub fn get(key: &str) -> Option<Value> {
    serde_json::from_str(&storage()?.get_item(key).ok()??).ok()
}

pub fn remove(key: &str) {
    storage().map(|storage| storage.remove_item(key));
}

pub fn keys(prefix: &str) -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.filter(|key| key.starts_with(prefix)).collect()
}

pub fn all<T: DeserializeOwned>(prefix: &str) -> Vec<T> {
    keys(prefix).iter().filter_map(|key| T::deserialize(&get(key)?).ok()).collect()
}
