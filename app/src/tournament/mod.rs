//! Starting a club or a tournament, and a tournament's settings.

mod fields;
mod new;
mod publish;
mod settings;
mod start;

pub use new::{NewClubForm, NewTournamentScreen};
pub use publish::PublishPrompt;
pub use settings::SettingsScreen;
#[cfg(feature = "ssr")]
pub use start::CodeForm;
pub use start::StartScreen;
