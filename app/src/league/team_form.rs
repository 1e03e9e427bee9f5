//! Adding a team, changing one, and taking one out.

use domain::{
    CategoryId,
    draw::MissedMatch,
    league::{Squad, TeamAct},
    people::PersonOption,
    text,
};
use leptos::prelude::*;

use crate::{
    client::{Action, Submission, browser},
    kit::{Button, Confirm, Form, Look, Radios, Select, Step, TextField, typed},
    people::{PersonPicker, Pick},
};

const HUES: [&str; 8] = ["Cyan", "Yellow", "Mint", "Pink", "Violet", "Lime", "Blue", "Sand"];

/// Edits `squad`'s team, or with none, adds one after another. `children` are further buttons.
#[component]
pub fn TeamForm(
    league: CategoryId,
    people: Memo<Vec<PersonOption>>,
    #[prop(optional)] squad: Option<Squad>,
    on_close: Callback<()>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (old, pick) = (squad.as_ref().map(|it| it.badge.clone()), Pick::new(people));
    if let Some(captain) = squad.and_then(|it| it.members.into_iter().find(|who| who.person == it.captain)) {
        pick.set(captain.name, Some(captain.person));
    }
    let (team, name, hue) = (
        old.as_ref().map(|it| it.team),
        typed(old.as_ref().map(|it| &it.name)),
        RwSignal::new(old.map(|it| it.hue)),
    );
    let first = NodeRef::<leptos::html::Input>::new();
    let submission = Submission::new(move || {
        if team.is_some() {
            return on_close.run(());
        }
        name.set(String::new());
        hue.set(None);
        pick.clear();
        first.get_untracked().map(|field| field.focus());
    });
    let actions = move || {
        let ((captain, adding), name) = (pick.or_new()?, name.get_untracked());
        let (captain, words) = (captain.ok_or("Choose the captain.")?, format!("Save the team {name}"));
        let act = TeamAct::Save {
            team: team.unwrap_or_else(browser::new_id),
            name,
            captain,
            hue: hue.get_untracked(),
        };
        Ok(adding.into_iter().chain([Action::new(words, act.of(league))]).collect())
    };
    let hues = (1..).zip(HUES).map(|(hue, name)| (Some(hue), name.to_owned()));
    let options =
        team.is_none().then(|| (None, "The next free one".to_owned())).into_iter().chain(hues).collect();
    view! {
        <Step title=if team.is_some() { "Edit the team" } else { "New team" }>
            <Form on_submit=move || submission.attempt_all(actions()) error=submission.error>
                <TextField label="Team name" value=name required=true node_ref=first />
                <PersonPicker label="Captain" pick can_add=true />
                <Select label="Colour" options value=hue />
                <p class="row wrap">
                    <Button look=Look::Primary>
                        {if team.is_some() { "Save team" } else { "Add team" }}
                    </Button>
                    <Button on_click=on_close>{if team.is_some() { "Leave it" } else { "Done" }}</Button>
                    {children.map(|children| children())}
                </p>
            </Form>
        </Step>
    }
    .into_any()
}

#[component]
pub fn Leaving(
    league: CategoryId,
    squad: Squad,
    has_fixtures: bool,
    on_close: Callback<()>,
) -> impl IntoView {
    let (team, fate) = (squad.badge.team, RwSignal::new(MissedMatch::StrikeOut));
    let fates = [
        (MissedMatch::StrikeOut, "Strike out all its ties, for its opponents too".to_owned()),
        (MissedMatch::LossToNil, "Keep its results, and concede the ties that are left".to_owned()),
    ];
    let (verb, consequence) = match (squad.has_folded, has_fixtures) {
        (true, _) => ("Bring back", view! { <p>"Its results count again, and its remaining ties are to be played."</p> }.into_any()),
        (false, true) => ("Fold", view! {
            <Radios label="Its ties" options=fates.into() value=fate />
            <p>"Ratings keep every match that was played. The team can be brought back."</p>
        }.into_any()),
        (false, false) => ("Remove", view! { <p>{text::count(squad.members.len(), "player goes", "players go")}" back to the pool."</p> }.into_any()),
    };
    let (title, has_folded) = (StoredValue::new(format!("{verb} {}", squad.badge.name)), squad.has_folded);
    let action = move || {
        let act = match has_folded || has_fixtures {
            true => TeamAct::Fold { team, ties: Some(fate.get_untracked()).filter(|_| !has_folded) },
            false => TeamAct::Remove { team },
        };
        Action::new(title.get_value(), act.of(league))
    };
    view! {
        <Confirm title=title.get_value() verb=title.get_value() action on_close>
            {consequence}
        </Confirm>
    }
    .into_any()
}
