//! The browser's side of the one path: requests, the outbox and the live stream.
//!
//! This code is compiled for the server too, but runs only in effects and event handlers.

pub mod api;
pub mod browser;
pub mod focus;

mod last_seen;
mod live;
mod outbox;
mod rapid;
mod request;
pub mod shelf;
mod submission;

pub use live::{Contact, Live};
pub use outbox::{Letter, Outbox};
pub use rapid::Rapid;
pub use request::Request;
pub use submission::{Action, Submission};
