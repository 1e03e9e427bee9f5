//! A result while it is being typed. It is checked as it is typed, by the server's own rule.

use domain::{
    draw::MatchCard,
    scoring::{
        Ending, Game, ResultForm, ResultRow, Score, ScoreRefusal, ScoringSystem, Side, read_games,
        write_games,
    },
};
use leptos::{html, prelude::*};
use strum::VariantArray;

use crate::client::browser;
use crate::kit::{Button, Checkbox, Glyph, Icon, Look, Radios, TextField, When};

stylance::import_style!(css, "fields.module.css");

#[derive(Clone, Copy)]
pub struct ScoreFields {
    card: StoredValue<MatchCard>,
    system: ScoringSystem,
    pub typed: RwSignal<String>,
    ending: RwSignal<Ending>,
    winner: RwSignal<Option<Side>>,
    loser_is_out: RwSignal<bool>,
}

impl ScoreFields {
    pub fn of(row: &ResultRow) -> Self {
        let fields = Self::new(&row.card, row.scoring);
        fields.loser_is_out.update(|is_out| *is_out |= row.loser_is_out);
        fields
    }

    pub fn new(card: &MatchCard, system: ScoringSystem) -> Self {
        let score = card.score.as_ref();
        Self {
            typed: RwSignal::new(score.map(|score| write_games(&score.games)).unwrap_or_default()),
            ending: RwSignal::new(score.map(|score| score.ending).unwrap_or_default()),
            winner: RwSignal::new(score.and_then(|score| score.winner)),
            card: StoredValue::new(card.clone()),
            loser_is_out: RwSignal::new(score.is_none_or(|score| score.ending == Ending::Played)),
            system,
        }
    }

    /// For a match that one side has not come to.
    pub fn presume_walkover(self, winner: Side) {
        self.ending.set(Ending::Walkover);
        self.winner.set(Some(winner));
    }

    fn score(self) -> Result<Score, ScoreRefusal> {
        let ending = self.ending.get();
        let games = if ending.has_score() { read_games(&self.typed.read())? } else { Vec::new() };
        Score::check(self.system, &games, ending, self.winner.get().filter(|_| ending != Ending::Played))
    }

    fn verdict(self, score: &Score) -> String {
        let winner =
            score.winner.map_or("Nobody".to_owned(), |side| self.card.read_value().seats[side].name());
        format!("{winner} won, {}", score.from_winner())
    }

    /// The result to send, and the same in words.
    pub fn result(self) -> Result<(ResultForm, String), String> {
        let score = untrack(|| self.score()).map_err(|refusal| refusal.to_string())?;
        let card = self.card.read_value();
        let (words, sides) = (format!("{}: {}", card.number, self.verdict(&score)), card.sides());
        let winner = sides.zip(score.winner).map(|(sides, side)| sides[side]);
        let loser_is_out = Some(self.loser_is_out.get_untracked());
        Ok((
            ResultForm {
                id: card.id,
                games: score.games,
                sides,
                ending: Some(score.ending),
                winner,
                loser_is_out,
            },
            words,
        ))
    }

    /// For a score typed from the winner's side when the winner is listed second.
    fn turn_round(self) {
        if let Ok(games) = read_games(&self.typed.get_untracked()) {
            let turned: Vec<_> = games.iter().map(|game| Game::from_fn(|side| game[!side])).collect();
            self.typed.set(write_games(&turned));
        }
    }

    /// `buttons` send it, and stand beside the score.
    pub fn render(self, buttons: AnyView) -> AnyView {
        let is_unusual = RwSignal::new(self.ending.get_untracked() != Ending::Played);
        let (number, target) = (self.card.read_value().number, self.system.target);
        let example = [[target, target * 3 / 4], [target, target * 3 / 5], [target, target / 2]];
        let example = example
            .iter()
            .cycle()
            .take(self.system.games_to_win().into())
            .map(|[won, lost]| format!("{won}-{lost}"));
        let placeholder = format!("e.g. {}", example.collect::<Vec<_>>().join(" "));
        let endings = || Ending::VARIANTS.iter().map(|&ending| (ending, ending.title().to_owned())).collect();
        let sides =
            move || Side::BOTH.map(|side| (Some(side), self.card.read_value().seats[side].name())).into();
        let unusual = NodeRef::<html::Div>::new();
        Effect::new(move || drop(unusual.get().inspect(|fields| browser::focus(fields, ":checked"))));
        let verdict = move || {
            let score = self.score().ok()?;
            Some(view! {
                <Icon glyph=Glyph::Check />
                <b class="grow">{self.verdict(&score)}</b>
                {(score.ending == Ending::Played)
                    .then(|| {
                        view! {
                            <Button look=Look::Bare on_click=move || self.turn_round()>
                                "Other way round"
                            </Button>
                        }
                    })}
            })
        };
        view! {
            <When when=move || is_unusual.get()>
                <div class="stack" node_ref=unusual>
                    <Radios label="Ending" options=endings() value=self.ending />
                    <When when=move || !matches!(self.ending.get(), Ending::Played | Ending::DoubleWalkover)>
                        <Radios label="Winner" options=sides() value=self.winner />
                    </When>
                    <When when=move || self.ending.get() != Ending::Played>
                        <Checkbox
                            label="Whoever did not finish is out of this category, so their other matches in it are walkovers"
                            value=self.loser_is_out
                        />
                    </When>
                </div>
            </When>
            <div class="row wrap">
                <div class=css::score hidden=move || !self.ending.get().has_score()>
                    <TextField
                        label=format!("Score of {number}, first side's points first")
                        quiet=true
                        value=self.typed
                        inputmode="decimal"
                        placeholder
                    />
                </div>
                {buttons}
                <When when=move || !is_unusual.get()>
                    <Button
                        look=Look::Bare
                        label=format!("Unfinished… {number}")
                        on_click=move || is_unusual.set(true)
                    >
                        "Unfinished…"
                    </Button>
                </When>
            </div>
            <p class=["row", css::verdict].join(" ") aria-live="polite">
                {verdict}
            </p>
        }
        .into_any()
    }
}
