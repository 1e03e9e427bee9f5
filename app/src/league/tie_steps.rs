//! What a captain or an organizer can do about a tie.

use domain::{
    CategoryId, TeamId,
    access::{Permission, Role},
    league::{LineUpAct, TieAct, TieStatus, TieView},
    screen::Screen,
    text,
};
use leptos::prelude::*;

use crate::{
    client::{Action, Submission},
    kit::{
        Button, Checkbox, Confirm, DoOrLeave, ErrorNotice, Form, LinkButton, Look, Radios, Select, Step,
        TextField, courts, typed, typed_courts,
    },
    shell::Session,
};

pub const RESULT_STANDS: &str = "The result stands.";

#[derive(Clone, Copy)]
enum Open {
    Dispute(TeamId),
    Rule,
    Concede,
    Move,
    Reveal,
}

#[component]
pub fn TieSteps(league: CategoryId, tie: Memo<TieView>, own: Signal<Option<TeamId>>) -> impl IntoView {
    use TieStatus::*;
    let (session, open, submission) = (Session::get(), RwSignal::new(None), Submission::new(|| ()));
    let (id, sets_up) = (tie.read_untracked().tie, session.may(Permission::SetUp));
    let led = Memo::new(move |_| {
        tie.read().side_of(own.get()).zip(own.get()).filter(|_| session.role == Role::Captain)
    });
    let standing =
        Memo::new(move |_| tie.with(|it| (it.status, it.score, it.confirmed, it.conceded, it.teams.clone())));
    let opener = move |look, words: &'static str, step| {
        view! {
            <Button look on_click=move || open.set(Some(step))>
                {words}
            </Button>
        }
        .into_any()
    };
    let sender = move |look, words: String, act: TieAct| {
        let label = words.clone();
        view! {
            <Button look on_click=move || submission.send(Action::new(label.clone(), act.clone().of(league)))>
                {words}
            </Button>
        }
        .into_any()
    };
    let buttons = move || {
        let ((status, score, confirmed, conceded, teams), mut buttons) = (standing.get(), Vec::new());
        let (is_ahead, has_teams) = (matches!(status, Scheduled | Revealed | Live), !teams.contains(&None));
        if let Some((side, team)) = led.get() {
            if status == Unconfirmed && !confirmed[side] {
                buttons.push(sender(
                    Look::Primary,
                    format!("Confirm {}–{}", score[0], score[1]),
                    TieAct::Confirm { tie: id, team, score },
                ));
            }
            buttons.extend(
                matches!(status, Live | Unconfirmed)
                    .then(|| opener(Look::Plain, "Dispute…", Open::Dispute(team))),
            );
        }
        if (sets_up || led.get().is_some()) && matches!(status, Revealed | Live) {
            buttons.push(
                view! {
                    <LinkButton look=Look::Action href=session.path(Screen::Results, Some(league))>
                        "Enter results"
                    </LinkButton>
                }
                .into_any(),
            );
        }
        if sets_up {
            let look = if status == Disputed { Look::Primary } else { Look::Plain };
            buttons
                .extend(matches!(status, Unconfirmed | Disputed).then(|| opener(look, "Rule…", Open::Rule)));
            buttons.extend(is_ahead.then(|| opener(Look::Bare, "Move…", Open::Move)));
            buttons.extend(
                (status == Scheduled && has_teams).then(|| opener(Look::Bare, "Reveal now…", Open::Reveal)),
            );
            for badge in teams
                .into_iter()
                .zip(conceded)
                .filter_map(|(badge, has_conceded)| badge.filter(|_| has_conceded))
            {
                buttons.push(sender(
                    Look::Bare,
                    format!("Reinstate {}", badge.name),
                    TieAct::Reinstate { tie: id, team: badge.team },
                ));
            }
        }
        buttons.extend(
            (is_ahead && has_teams && (sets_up || led.get().is_some()))
                .then(|| opener(Look::Bare, "Concede…", Open::Concede)),
        );
        (!buttons.is_empty()).then(|| view! { <p class="row wrap screen-only">{buttons}</p> })
    };
    let on_close = Callback::new(move |()| open.set(None));
    let step = move |step| {
        let tie = tie.get_untracked();
        match step {
            Open::Dispute(team) => dispute(league, tie, team, on_close),
            Open::Rule => rule(league, tie, on_close),
            Open::Concede => concede(league, tie, led.get_untracked().map(|(_, team)| team), on_close),
            Open::Move => move_to(league, tie, on_close),
            Open::Reveal => view! {
                <Confirm
                    title="Reveal the line-ups now"
                    verb="Reveal"
                    on_close
                    action=move || Action::new(
                        "Reveal the line-ups",
                        LineUpAct::Reveal { tie: id }.of(league),
                    )
                >
                    <p>
                        {format!(
                            "{} will be treated as having missed the deadline.",
                            text::list(
                                (0..2).filter(|&side| !tie.locked[side]).map(|side| tie.name(side)),
                                "and",
                            ),
                        )}
                    </p>
                </Confirm>
            }
            .into_any(),
        }
    };
    view! {
        {buttons}
        <ErrorNotice error=submission.error />
        {move || open.get().map(step)}
    }
    .into_any()
}

fn dispute(league: CategoryId, tie: TieView, team: TeamId, on_close: Callback<()>) -> AnyView {
    let (slot, reason, id) = (RwSignal::new(None), RwSignal::new(String::new()), tie.tie);
    let matches = (0..).zip(tie.lines).map(|(at, line)| (Some(at), line.name));
    let options = [(None, "The whole tie".to_owned())].into_iter().chain(matches).collect();
    let action = move || {
        let act =
            TieAct::Dispute { tie: id, team, slot: slot.get_untracked(), reason: reason.get_untracked() };
        Action::new("Dispute a tie", act.of(league))
    };
    view! {
        <Confirm title="Dispute the result" verb="Send the dispute" action on_close>
            <Select label="About" options value=slot />
            <TextField label="What is wrong" value=reason required=true />
            <p>"The tie shows as disputed until an organizer rules. Both teams see what you write."</p>
        </Confirm>
    }
    .into_any()
}

fn rule(league: CategoryId, tie: TieView, on_close: Callback<()>) -> AnyView {
    let (ruling, id) = (typed((tie.status != TieStatus::Disputed).then_some(RESULT_STANDS)), tie.tie);
    let action = move || {
        Action::new("Rule on a tie", TieAct::Rule { tie: id, ruling: ruling.get_untracked() }.of(league))
    };
    view! {
        <Confirm title=format!("Rule on {}", tie.title()) verb="Make it final" action on_close>
            <p>
                "A ruling changes no score. If one is wrong, "
                <a class="link" href=Session::get().path(Screen::Results, Some(league))>
                    "correct it in Results"
                </a>" first."
            </p>
            <TextField label="Ruling, which both teams see" value=ruling required=true />
        </Confirm>
    }
    .into_any()
}

fn concede(league: CategoryId, tie: TieView, own: Option<TeamId>, on_close: Callback<()>) -> AnyView {
    let teams = tie.teams.iter().flatten().filter(|badge| own.is_none_or(|own| own == badge.team));
    let options: Vec<_> = teams.map(|badge| (badge.team, badge.name.clone())).collect();
    let Some(team) = options.first().map(|&(team, _)| RwSignal::new(team)) else { return ().into_any() };
    let played = tie.lines.iter().filter(|line| line.has_result).count();
    let played = format!(
        "{} played, at {}–{}.",
        text::count(played, "match stands as", "matches stand as"),
        tie.score[0],
        tie.score[1]
    );
    let id = tie.tie;
    let action = move || {
        Action::new("Concede a tie", TieAct::Concede { tie: id, team: team.get_untracked() }.of(league))
    };
    view! {
        <Confirm title=format!("Concede {}", tie.title()) verb="Concede the tie" action on_close>
            <Radios label="Who concedes" options value=team />
            <p>{played} " Every other goes to the opponents. Only an organizer can take it back."</p>
        </Confirm>
    }
    .into_any()
}

fn move_to(league: CategoryId, tie: TieView, on_close: Callback<()>) -> AnyView {
    let (starts_at, typed_in, resets) =
        (typed(Some(&tie.starts_at)), typed(Some(typed_courts(&tie.courts))), RwSignal::new(false));
    let (submission, id, is_revealed) =
        (Submission::new(move || on_close.run(())), tie.tie, !tie.lines.is_empty());
    let action = move || {
        let (starts_at, courts) = (starts_at.get_untracked(), courts(&typed_in.read_untracked())?);
        Ok(Action::new(
            "Move a tie",
            TieAct::Move { tie: id, starts_at, courts, resets_line_ups: Some(resets.get_untracked()) }
                .of(league),
        ))
    };
    view! {
        <Step title=format!("Move {}", tie.title())>
            <Form on_submit=move || submission.attempt(action()) error=submission.error>
                <TextField label="Starts" kind="datetime-local" value=starts_at required=true />
                <TextField label="Courts" value=typed_in />
                {is_revealed
                    .then(|| view! { <Checkbox label="Have the captains name new line-ups" value=resets /> })}
                <DoOrLeave on_close>"Move the tie"</DoOrLeave>
            </Form>
        </Step>
    }
    .into_any()
}
