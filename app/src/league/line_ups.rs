//! Line-ups: a team's coming ties, or for an organizer, who has sent theirs.

use domain::{
    CategoryId, PersonId,
    access::{Permission, Role},
    league::{LineUpAct, LineUpsView, SheetView, TieSheets, TieStatus, TieView},
    screen::Screen,
};
use leptos::prelude::*;

use super::{
    availability::Answers,
    picker::{Picker, Substitution},
    teams::no_league,
    tie::LiveTie,
    tie_steps::TieSteps,
};
use crate::{
    client::{Action, Submission},
    kit::{Button, Each, Empty, ErrorNotice, Glyph, Look, Notice, Tone, When, each_live, present},
    shell::Session,
};

#[component]
pub fn LineUpsScreen(view: Memo<LineUpsView>) -> impl IntoView {
    let (session, own) = (Session::get(), Signal::derive(move || view.read().own));
    let next = Memo::new(move |_| {
        view.read().ties.iter().find(|it| it.tie.status == TieStatus::Scheduled).map(|it| it.tie.tie)
    });
    let body = move |league: Memo<CategoryId>| {
        let (league, person) = (league.get_untracked(), view.read_untracked().person);
        let card = move |entry: Memo<TieSheets>| {
            let tie = Memo::new(move |_| entry.read().tie.clone());
            let is_next = Signal::derive(move || next.get() == Some(tie.read().tie));
            let sheet = move |sheet| view! { <Sheet league tie sheet person is_next /> }.into_any();
            view! {
                <LiveTie tie>
                    {move || {
                        tie.get()
                            .deadline
                            .map(|at| {
                                view! {
                                    <p class="note">
                                        {format!("{}. Line-ups are due by {at}.", tie.read().round)}
                                    </p>
                                }
                            })
                    }} {each_live(move || entry.get().sheets, |sheet| sheet.team, sheet)}
                    <TieSteps league tie own />
                </LiveTie>
            }
            .into_any()
        };
        let none = move || {
            let words = match own.get().is_some() || session.may(Permission::SetUp) {
                true => {
                    "A tie appears here once the fixtures are made, and stays until it is over. Played ties are in Fixtures."
                }
                false => "You are in no team yet. Your ties appear here once you are.",
            };
            view! {
                <Empty glyph=Glyph::List title="No tie is waiting">
                    <p>{words}</p>
                </Empty>
            }
        };
        view! {
            <When when=move || !view.read().ties.is_empty() fallback=none>
                <p class="note">
                    "A line-up is hidden from the opponents and the organizers until both are locked or the deadline passes."
                </p>
                <div class="cards wide">{each_live(move || view.get().ties, |it| it.tie.tie, card)}</div>
            </When>
        }
        .into_any()
    };
    view! {
        {move || session.league_tabs(Screen::LineUps, &view.read().tabs)}
        {present(move || view.read().league, |&league| league, body, no_league)}
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Open,
    Locked,
    Revealed,
    Over,
}

/// One team's part of a tie. A captain's next tie starts with its picker open.
#[component]
fn Sheet(
    league: CategoryId,
    tie: Memo<TieView>,
    sheet: Memo<SheetView>,
    person: Option<PersonId>,
    is_next: Signal<bool>,
) -> impl IntoView {
    let (session, id, team) = (Session::get(), tie.read_untracked().tie, sheet.read_untracked().team);
    let (side, role) = (tie.read_untracked().side_of(Some(team)).unwrap_or(0), session.role);
    let (name, is_staff) =
        (move || tie.read_untracked().name(side).to_owned(), session.may(Permission::SetUp));
    let stage = Memo::new(move |_| match &*tie.read() {
        it if it.status == TieStatus::Scheduled => {
            if it.locked[side] {
                Stage::Locked
            } else {
                Stage::Open
            }
        }
        it if it.is_over() || it.lines.iter().all(|line| line.has_result) => Stage::Over,
        _ => Stage::Revealed,
    });
    let (is_picking, is_substituting) =
        (RwSignal::new(role == Role::Captain && is_next.get_untracked()), RwSignal::new(false));
    let submission = Submission::new(move || is_picking.set(!is_staff));
    let unlock = move || {
        submission.send(Action::new("Unlock the line-up", LineUpAct::Unlock { tie: id, team }.of(league)))
    };
    let listing = move || {
        let SheetView { template, squad, line_up, .. } = sheet.get();
        let name = |&person: &PersonId| match squad.iter().find(|who| who.person == person) {
            Some(who) if who.is_available == Some(false) => {
                format!("{} (cannot play: change this)", who.name)
            }
            Some(who) => who.name.clone(),
            None => "Someone who has left".to_owned(),
        };
        let row = |(slot, people): (&domain::league::TieSlot, &Vec<PersonId>)| {
            let names = if people.is_empty() {
                "Conceded".to_owned()
            } else {
                people.iter().map(name).collect::<Vec<_>>().join(" / ")
            };
            view! {
                <li>
                    <span class="note">{format!("{} ", slot.name)}</span>
                    <b>{names}</b>
                </li>
            }
        };
        let title = if stage.get() == Stage::Locked {
            "Locked, and hidden from the opponents"
        } else {
            "Draft, not yet locked"
        };
        let rows = template.slots.iter().zip(&line_up).map(row).collect_view();
        (!line_up.is_empty()).then(|| {
            view! {
                <Notice tone=Tone::Info glyph=Glyph::Lock>
                    <p class="hud">{title}</p>
                    <ol>{rows}</ol>
                </Notice>
            }
        })
    };
    let answers = move || match role {
        Role::Player => view! { <Answers league tie=id sheet only=person /> }.into_any(),
        Role::Captain => view! {
            <details>
                <summary>
                    {move || {
                        sheet
                            .with(|it| {
                                let count = |answer| {
                                    it.squad.iter().filter(|who| who.is_available == answer).count()
                                };
                                format!(
                                    "Available: {} in, {} out, {} to answer",
                                    count(Some(true)),
                                    count(Some(false)),
                                    count(None),
                                )
                            })
                    }}
                </summary>
                <Answers league tie=id sheet only=None />
            </details>
        }
        .into_any(),
        _ => ().into_any(),
    };
    let of_team =
        move |verb: &str| if is_staff { format!("{verb} for {}…", name()) } else { format!("{verb}…") };
    let on_close = Callback::new(move |()| is_substituting.set(false));
    let controls = move || {
        match stage.get() {
        Stage::Open if is_picking.get() => view! {
            {is_staff
                .then(|| {
                    view! {
                        <p class="soft">
                            {format!(
                                "This locks a line-up for {}, in place of any draft. You cannot read it back.",
                                name(),
                            )}
                        </p>
                    }
                })}
            <Each
                each=move || [sheet.get().template]
                key=|it| format!("{:?}", it.slots)
                children=move |_| {
                    view! { <Picker league tie=id sheet on_done=move || is_picking.set(false) /> }
                }
            />
        }
        .into_any(),
        Stage::Open => view! {
            <p>
                <Button look=Look::Action on_click=move || is_picking.set(true)>
                    {of_team("Name the line-up")}
                </Button>
            </p>
        }.into_any(),
        Stage::Locked => view! {
            <p>
                <Button on_click=unlock>
                    {if is_staff { format!("Unlock {}", name()) } else { "Unlock".to_owned() }}
                </Button>
            </p>
        }.into_any(),
        Stage::Revealed if is_substituting.get() => view! { <Substitution league tie=tie.get_untracked() sheet=sheet.get_untracked() on_close /> }.into_any(),
        Stage::Revealed => view! {
            <p>
                <Button on_click=move || is_substituting.set(true)>{of_team("Substitute")}</Button>
            </p>
        }.into_any(),
        Stage::Over => ().into_any(),
    }
    };
    view! {
        <When when=move || {
            matches!(stage.get(), Stage::Open | Stage::Locked)
        }>
            {answers} <When when=move || stage.get() == Stage::Locked || !is_picking.get()>{listing}</When>
        </When>
        {session.may(Permission::RunTeams).then_some(controls)}
        <ErrorNotice error=submission.error />
    }
    .into_any()
}
