//! Table: the standings, and the organizer's penalties and lots.

use domain::{
    CategoryId, PenaltyId,
    access::Permission,
    league::{FixtureAct, Standings, TableView, TeamAct},
    screen::Screen,
};
use leptos::prelude::*;

use super::{
    standings::{records, standings},
    teams::no_league,
};
use crate::{
    client::{Action, Submission, browser},
    kit::{
        Button, DoOrLeave, Empty, ErrorNotice, Fields, Form, Glyph, Look, Notice, PrintButton, Select, Step,
        TextField, Tone, When, number, present, typed,
    },
    shell::Session,
};

#[component]
pub fn TableScreen(view: Memo<TableView>) -> impl IntoView {
    let session = Session::get();
    let body = move |table: Memo<Standings>| {
        let (league, is_penalizing) = (table.read_untracked().league, RwSignal::new(false));
        let (sets_up, submission) = (session.may(Permission::SetUp), Submission::new(|| ()));
        let penalty = move |(penalty, words): (PenaltyId, String)| {
            let lift =
                move || submission.send(Action::new("Lift a penalty", TeamAct::Lift { penalty }.of(league)));
            view! {
                <Notice tone=Tone::Wait glyph=Glyph::Flag>
                    <p class="row">
                        <span class="grow">{words}</span>
                        {sets_up
                            .then(|| {
                                view! {
                                    <span class="screen-only">
                                        <Button look=Look::Bare on_click=lift>
                                            "Lift"
                                        </Button>
                                    </span>
                                }
                            })}
                    </p>
                </Notice>
            }
        };
        let lots = move || submission.send(Action::new("Draw lots", FixtureAct::DrawLots.of(league)));
        let early = || {
            view! {
                <Empty glyph=Glyph::Table title="No table yet">
                    <p>"It appears once the fixtures are made."</p>
                </Empty>
            }
        };
        view! {
            <When when=move || !table.read().tables.is_empty() fallback=early>
                <p class="row wrap screen-only">
                    <When when=move || sets_up && table.read().awaits_lots>
                        <Button look=Look::Primary on_click=lots>
                            "Draw lots now"
                        </Button>
                    </When>
                    {sets_up
                        .then(|| {
                            view! { <Button on_click=move || is_penalizing.set(true)>"Penalty…"</Button> }
                        })}
                    <PrintButton />
                </p>
                <When when=move || is_penalizing.get()>
                    <Penalize league table on_close=move || is_penalizing.set(false) />
                </When>
                <ErrorNotice error=submission.error />
                {move || standings(&table.read(), view.read().own)}
                {move || table.get().penalties.into_iter().map(penalty).collect_view()}
                {move || records(table.get().players)}
            </When>
        }
        .into_any()
    };
    view! {
        {move || session.league_tabs(Screen::Table, &view.read().tabs)}
        {present(move || view.read().standings.clone(), |it| it.league, body, no_league)}
    }
}

#[component]
fn Penalize(
    league: CategoryId,
    table: Memo<Standings>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let rows = table.get_untracked().tables.into_iter().flat_map(|table| table.rows);
    let teams =
        [(None, "Choose…".to_owned())].into_iter().chain(rows.map(|it| (Some(it.badge.team), it.badge.name)));
    let (options, team, points, reason) =
        (teams.collect(), RwSignal::new(None), typed(Some(1)), RwSignal::default());
    let submission = Submission::new(move || on_close.run(()));
    let action = move || {
        let (team, points) = (team.get_untracked().ok_or("Choose the team.")?, number("points", points)?);
        let act =
            TeamAct::Penalize { penalty: browser::new_id(), team, points, reason: reason.get_untracked() };
        Ok(Action::new("Give a penalty", act.of(league)))
    };
    view! {
        <Step title="Take table points from a team">
            <Form on_submit=move || submission.attempt(action()) error=submission.error>
                <Fields>
                    <Select label="Team" options value=team />
                    <TextField label="Points" value=points inputmode="numeric" />
                </Fields>
                <TextField label="Reason, shown with the table and in public" value=reason required=true />
                <DoOrLeave on_close>"Take the points"</DoOrLeave>
            </Form>
        </Step>
    }
    .into_any()
}
