//! Opening the entry form, and answering what comes through it. The form itself is in `public`.

mod application;
mod screen;

pub use screen::SignupScreen;
