//! What a league asks of the desk.

use super::Office;
use crate::{
    schedule::{Attention, Remedy},
    screen::Screen,
};

impl Office<'_> {
    /// Each dispute, and between match nights, the next one.
    pub fn attention(self) -> impl Iterator<Item = Attention> {
        let open = move |words, screen| Some(Remedy::open(words, screen, Some(self.category.id)));
        let disputes = self.ties().filter(|(tie, _)| tie.is_disputed()).map(move |(tie, _)| {
            let title = format!("{} is disputed", self.title(tie.pairing.tie));
            Attention::note(
                title,
                "It waits for an organizer's ruling.".to_owned(),
                open("See the tie", Screen::Fixtures),
            )
        });
        let coming =
            self.ties().filter(|(tie, state)| state.awaits_line_ups(tie)).map(|(tie, _)| &tie.pairing);
        let next =
            coming.min_by_key(|it| it.sitting.starts_at).filter(|_| self.category.progress().to_play() == 0);
        disputes.chain(next.map(|next| {
            Attention::note(
                format!("Next tie: {}", self.title(next.tie)),
                format!(
                    "{}. Its matches appear here once its line-ups are revealed.",
                    self.when(&next.sitting)
                ),
                open("See the line-ups", Screen::LineUps),
            )
        }))
    }
}
