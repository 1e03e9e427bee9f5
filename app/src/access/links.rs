//! Links and roles: who holds what.

use domain::access::{LinkCommand, LinkRow, LinkStatus, LinksView};
use domain::{access::Role, text};
use leptos::prelude::*;

use super::issue::IssueLink;
use crate::{
    client::{Action, Submission},
    kit::{Button, Confirm, Each, Fields, Form, Look, Paging, Tag, TextField, Tone, courts, typed_courts},
    shell::Session,
};

#[component]
pub fn LinksScreen(view: Memo<LinksView>) -> impl IntoView {
    let people = Memo::new(move |_| view.read().people.clone());
    let paging = Paging::new();
    let rows = move || {
        let mut rows: Vec<_> = view.read().links.iter().rev().cloned().collect();
        rows.sort_by_key(|row| row.status == LinkStatus::Revoked);
        rows.truncate(paging.shown());
        rows
    };
    view! {
        <div class="stack staggered">
            <IssueLink people />
            <ul class="panel ruled">
                <Each
                    each=rows
                    key=|row| (row.link, row.status as u8, row.holder.clone(), row.label.clone())
                    let:row
                >
                    <Row row />
                </Each>
            </ul>
            {paging.more(Signal::derive(move || view.read().links.len()))}
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Nothing,
    Label,
    Revoke,
}

#[component]
fn Row(row: LinkRow) -> impl IntoView {
    let LinkRow { link, role, holder, label, courts: limit, issued_by, status, since } = row;
    let (is_own, open) = (link == Session::get().holding.link, RwSignal::new(Open::Nothing));
    let close = move || open.set(Open::Nothing);
    let (tone, state) = match status {
        LinkStatus::Offered => (Tone::Wait, "Not yet accepted"),
        LinkStatus::Accepted => (Tone::Good, "Accepted"),
        LinkStatus::Revoked => (Tone::Stop, "Revoked"),
    };
    let own = is_own.then(|| "Your link".to_owned());
    let facts = [
        own,
        label.clone().filter(|label| *label != holder),
        (!limit.is_empty()).then(|| format!("only {}", text::courts(&limit))),
        Some(since),
        Some(format!("issued by {issued_by}")),
    ];
    let (typed, name) = (RwSignal::new(label.unwrap_or_default()), StoredValue::new(holder.clone()));

    let limit = RwSignal::new(typed_courts(&limit));
    let step = move || match open.get() {
        Open::Nothing => ().into_any(),
        Open::Label => {
            let submission = Submission::new(close);
            let save = move || {
                let label = typed.get_untracked();
                let mut actions =
                    vec![Action::new(format!("Label a link “{label}”"), LinkCommand::Label { link, label })];
                match courts(&limit.read_untracked()) {
                    Ok(courts) if role == Role::Referee => {
                        actions.push(Action::new("Set a link's courts", LinkCommand::Limit { link, courts }))
                    }
                    Ok(_) => {}
                    Err(reason) => return submission.error.set(Some(reason)),
                }
                submission.send_all(actions);
            };
            view! {
                <Form on_submit=save error=submission.error>
                    <Fields>
                        <TextField label="Label" value=typed />
                        {(role == Role::Referee)
                            .then(|| {
                                view! {
                                    <TextField label="Courts" value=limit placeholder="All, or 1-4, 7" />
                                }
                            })}
                        <p class="row">
                            <Button look=Look::Action>"Save"</Button>
                            <Button on_click=close>"Cancel"</Button>
                        </p>
                    </Fields>
                </Form>
            }
            .into_any()
        }
        Open::Revoke => {
            let title = format!("Revoke the link of {}", name.read_value());
            let words = title.clone();
            view! {
                <Confirm
                    title
                    verb="Revoke link"
                    on_close=close
                    action=move || Action::new(words.clone(), LinkCommand::Revoke { link })
                >
                    <p>
                        {format!("Every device that uses it stops being {} at once. ", role.with_article())}
                        "What they recorded stays. A revoked link cannot be brought back, but you can issue another."
                    </p>
                </Confirm>
            }
            .into_any()
        }
    };
    view! {
        <li class="stack">
            <div class="row wrap">
                <div class="lead">
                    <p class="row wrap">
                        <b>{holder}</b>
                        <Tag>{role.title()}</Tag>
                        <Tag tone>{state}</Tag>
                    </p>
                    <p class="note">{facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</p>
                </div>
                {(status != LinkStatus::Revoked)
                    .then(|| {
                        view! {
                            <p class="row">
                                <Button look=Look::Bare on_click=move || open.set(Open::Label)>
                                    {if role == Role::Referee { "Label or courts…" } else { "Label…" }}
                                </Button>
                                {(!is_own)
                                    .then(|| {
                                        view! {
                                            <Button look=Look::Bare on_click=move || open.set(Open::Revoke)>
                                                "Revoke…"
                                            </Button>
                                        }
                                    })}
                            </p>
                        }
                    })}
            </div>
            {step}
        </li>
    }
}
