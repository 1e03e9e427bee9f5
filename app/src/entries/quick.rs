//! The short way in: a list of names becomes one category, ready to draw.

use domain::{
    CategoryId, Envelope,
    entries::{CategoryCommand, CategoryForm, Discipline},
    import::ImportReport,
    screen::Screen,
};
use gloo_net::http::Method;
use leptos::prelude::*;
use leptos_router::hooks::use_navigate;
use uuid::Uuid;

use crate::{
    client::{Request, api::Call, browser},
    kit::{Button, Form, Look, TextArea},
    shell::Session,
    wire::Saved,
};

/// `is_busy` keeps it on screen from when its category exists until its names are in.
#[component]
pub fn QuickStart(is_busy: RwSignal<bool>) -> impl IntoView {
    let (session, request, id) = (Session::get(), Request::new(), StoredValue::new(None::<CategoryId>));
    let navigate = StoredValue::new(use_navigate());
    let import = move |category: CategoryId| {
        let call = Call::new(Method::POST, &format!("{}&category={category}", session.api("imports")));
        request.run(call.upload(session.pasted.get_untracked().into()), move |report: ImportReport| {
            // Import says what is wrong with each line that was left out.
            let next = if report.review.is_empty() { Screen::Draws } else { Screen::Import };
            session.pasted.update(|pasted| pasted.retain(|_| next == Screen::Import));
            navigate.read_value()(
                &session.path(next, Some(category).filter(|_| next == Screen::Draws)),
                Default::default(),
            );
        });
    };
    let start = move || {
        let names = session.pasted.get_untracked();
        if names.trim().lines().count() < 2 {
            return request
                .error
                .set(Some("Put each player, or each pair, on a line of their own.".to_owned()));
        }
        let discipline =
            if names.contains(['/', '&', '+']) { Discipline::Doubles } else { Discipline::Singles };
        let form =
            CategoryForm { name: discipline.title().to_owned(), discipline, ..CategoryForm::default() };
        let (tournament, category) =
            (session.tournament(), *id.write_value().get_or_insert_with(browser::new_id));
        let command = CategoryCommand::Create { tournament, category, form, template: None }.into();
        // Trying again repeats the same command, and so makes no second category.
        let create =
            Envelope { id: Uuid::new_v5(&category.0, discipline.title().as_bytes()).into(), command };
        is_busy.set(true);
        request.run(Call::post(&session.holding.path("commands"), &create), move |_: Saved| import(category));
    };
    view! {
        <section class="panel padded">
            <Form on_submit=start error=request.error>
                <h2 class="title">"Just one draw?"</h2>
                <TextArea
                    label="Paste the names"
                    placeholder="One to a line, or pairs like\nAna Lim / Bo Tan"
                    value=session.pasted
                />
                <p class="row wrap">
                    <Button look=Look::Primary>"Enter them"</Button>
                    <a class="link disclosure" href=session.path(Screen::Import, None)>
                        "Import a spreadsheet"
                    </a>
                </p>
            </Form>
        </section>
    }
}
