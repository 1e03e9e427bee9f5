//! The form for every kind of row.

use domain::{
    NoticeId, PersonId,
    money::{Choices, ExpenseKind, IncomeKind, Method, Money, Pot, RowKind},
};
use leptos::prelude::*;
use strum::VariantArray;

use super::{parts::amount, several::Several, typed::Typed};
use crate::{
    client::{Action, Submission},
    kit::{
        Button, DoOrLeave, Fields, Form, Glyph, Look, Notice, Radios, Select, Step, TextField, Tone, When,
        typed,
    },
    people::{PersonPicker, Pick},
    shell::Session,
};

/// What a form opens with.
#[derive(Clone)]
pub struct Draft {
    pub kind: RowKind,
    pub person: Option<(PersonId, String)>,
    pub amount: Option<Money>,
    pub reference: Option<String>,
    pub notice: Option<NoticeId>,
    /// What the person owed when the form was opened.
    pub owed: Option<Money>,
}

impl From<RowKind> for Draft {
    fn from(kind: RowKind) -> Self {
        Self { kind, person: None, amount: None, reference: None, notice: None, owed: None }
    }
}

const fn meaning(kind: RowKind) -> &'static str {
    match kind {
        RowKind::Collection => {
            "A part payment is fine. Anything over what is owed becomes the payer's credit."
        }
        RowKind::Expense => "If a volunteer paid it, the club owes them until you record a repayment.",
        RowKind::Income => "Money that is not a player's dues.",
        RowKind::Refund => {
            "Money that you give back, from someone's credit. To undo a mistake, reverse its row instead."
        }
        RowKind::Repayment => "Money that you give back to a volunteer who paid an expense.",
        RowKind::Handover => "Money changing hands, or going to the bank. The balance stays the same.",
        RowKind::Count => {
            "Type what is really there. Any difference from the books is recorded as found over or short."
        }
        RowKind::Charge => "A charge besides the fees. A shared cost is split to the last cent.",
        RowKind::Waiver => {
            "Lets someone off what they were charged. They see the amount, and not the reason."
        }
    }
}

/// `entered` is whom "Everyone entered" chooses, for a charge.
#[component]
pub fn RecordForm(
    draft: Draft,
    choices: Memo<Choices>,
    #[prop(optional)] entered: Vec<(PersonId, String)>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (session, kind, people) =
        (Session::get(), draft.kind, Memo::new(move |_| choices.read().people.clone()));
    let own = Pot::With(session.holding.link);
    let held = choices.read_untracked().pots.iter().find(|it| it.pot == own).map(|it| it.holds);
    let expected = draft.amount.or(held.filter(|held| kind == RowKind::Handover && held.is_positive()));
    let fields = Typed {
        kind,
        notice: draft.notice,
        owed: RwSignal::new(draft.owed),
        pick: Pick::new(people),
        others: Several::new(people),
        amount: typed(expected.map(|amount| session.shell.read_untracked().currency.plain(amount))),
        date: RwSignal::default(),
        reference: typed(draft.reference),
        note: RwSignal::default(),
        method: RwSignal::new(if draft.notice.is_some() { Method::Transfer } else { Method::Cash }),
        pot: RwSignal::new(own),
        to: RwSignal::new(Pot::CashBox),
        expense: RwSignal::new(ExpenseKind::Other),
        income: RwSignal::new(IncomeKind::Other),
        is_volunteers: RwSignal::new(false),
        is_shared: RwSignal::new(false),
    };
    let title = draft
        .person
        .as_ref()
        .map_or(kind.title().to_owned(), |(_, name)| format!("{}: {name}", kind.title()));
    let is_person_asked = draft.person.is_none()
        && matches!(kind, RowKind::Collection | RowKind::Refund | RowKind::Repayment | RowKind::Waiver);
    draft.person.into_iter().for_each(|(person, name)| fields.pick.set(name, Some(person)));

    let submission = Submission::new(move || on_close.run(()));
    let was_sent = StoredValue::new(false);
    let save = move || {
        let label = |amount| {
            [kind.title().to_owned(), session.money(amount), fields.pick.typed(), fields.note.get_untracked()]
                .join(" ")
        };
        let command = untrack(|| fields.command(session));
        was_sent.set_value(command.is_ok());
        submission.attempt(command.map(|(amount, command)| Action::new(label(amount).trim(), command)));
    };
    // A refusal names any change of balance, so someone who then records the payment again means it.
    Effect::new(move || {
        submission
            .error
            .read()
            .as_ref()
            .filter(|_| was_sent.get_value())
            .map_or((), |_| fields.owed.set(None))
    });
    let caution = move || {
        fields.amount.track();
        let (amount, pot) = (
            amount(session, fields.amount).ok()?,
            choices.get().pots.into_iter().find(|it| it.pot == fields.pot.get())?,
        );
        let is_paid_out = matches!(kind, RowKind::Expense | RowKind::Refund | RowKind::Repayment)
            && fields.has_method()
            && fields.method.get() == Method::Cash;
        let words = match kind {
            RowKind::Count if amount != pot.holds => format!(
                "The books say {}, so this records a difference of {}.",
                session.money(pot.holds),
                session.money(amount - pot.holds)
            ),
            _ if is_paid_out && amount > pot.holds => format!(
                "{} is only {}. Check the method, and whose money it was.",
                pot.name,
                session.money(pot.holds)
            ),
            _ => return None,
        };
        Some(view! {
            <Notice tone=Tone::Wait glyph=Glyph::Info>
                {words}
            </Notice>
        })
    };
    let pots = move |label: &'static str, value| {
        let pots =
            choices.get_untracked().pots.into_iter().filter(|it| fields.names_a_pot() || it.pot != Pot::Bank);
        let options: Vec<_> =
            pots.map(|it| (it.pot, format!("{} ({})", it.name, session.money(it.holds)))).collect();
        (!options.is_empty()).then(|| view! { <Select label options value /> })
    };
    let verb = move || {
        fields.amount.track();
        amount(session, fields.amount)
            .map_or("Record".to_owned(), |amount| format!("Record {}", session.money(amount)))
    };
    let (note, is_note_needed) = match kind {
        RowKind::Waiver => ("Reason", true),
        RowKind::Expense | RowKind::Income | RowKind::Charge => ("What it is for", true),
        _ => ("Note (optional)", false),
    };
    view! {
        <div class="raised">
            <Step title>
                <Form on_submit=save error=submission.error>
                    <p class="soft">{meaning(kind)}</p>
                    <Fields>
                        {is_person_asked.then(|| view! { <PersonPicker label="Person" pick=fields.pick /> })}
                        <TextField
                            label=if kind == RowKind::Count { "Amount found" } else { "Amount" }
                            value=fields.amount
                            inputmode="decimal"
                            required=true
                        /> <TextField label=note value=fields.note required=is_note_needed />
                        {fields
                            .names_a_pot()
                            .then(|| pots(if kind == RowKind::Count { "Where" } else { "From" }, fields.pot))}
                        {(kind == RowKind::Handover).then(|| pots("To", fields.to))}
                    </Fields>
                    {particular_to(fields, entered)}
                    <When when=move || fields.has_method()>
                        <Radios
                            label="Method"
                            options=titled(Method::VARIANTS, Method::title)
                            value=fields.method
                        />
                    </When>
                    <Fields>
                        <When when=move || {
                            fields.has_method() && fields.method.get() == Method::Cash
                        }>{pots("Whose cash", fields.pot)}</When>
                        <TextField label="Reference (optional)" value=fields.reference />
                        <TextField label="Date, if not today" kind="date" value=fields.date />
                    </Fields>
                    {caution}
                    <DoOrLeave on_close>{verb}</DoOrLeave>
                </Form>
            </Step>
        </div>
    }
}

fn titled<T: Copy>(values: &[T], title: fn(T) -> &'static str) -> Vec<(T, String)> {
    values.iter().map(|&value| (value, title(value).to_owned())).collect()
}

/// The controls that only one kind of row has.
fn particular_to(fields: Typed, entered: Vec<(PersonId, String)>) -> AnyView {
    let either = |no: &str, yes: &str| vec![(false, no.to_owned()), (true, yes.to_owned())];
    match fields.kind {
        RowKind::Collection => fields.others.render("It also pays for (optional)"),
        RowKind::Income => view! { <Select label="Kind" options=titled(IncomeKind::VARIANTS, IncomeKind::title) value=fields.income /> }.into_any(),
        RowKind::Expense => view! {
            <Select
                label="Kind"
                options=titled(ExpenseKind::VARIANTS, ExpenseKind::title)
                value=fields.expense
            />
            <Radios label="Paid by" options=either("The club", "A volunteer") value=fields.is_volunteers />
            <When when=move || fields.is_volunteers.get()>
                <PersonPicker label="Volunteer" pick=fields.pick can_add=true />
            </When>
        }
        .into_any(),
        RowKind::Charge => view! {
            <Radios
                label="The amount is"
                options=either("For each person", "Shared among them")
                value=fields.is_shared
            />
            {fields.others.render("Charge to")}
            <p>
                <Button look=Look::Bare on_click=move || fields.others.chosen.set(entered.clone())>
                    "Everyone entered"
                </Button>
            </p>
        }
        .into_any(),
        _ => ().into_any(),
    }
}
