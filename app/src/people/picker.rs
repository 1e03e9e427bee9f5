//! Choosing a person by typing. It offers who is eligible, and shows why the others are not.

use domain::{
    PersonId,
    people::{Bar, PeopleCommand, PersonOption, ProfileChanges},
};
use leptos::{ev::KeyboardEvent, html, prelude::*};

use crate::{
    client::{
        Action,
        browser::{self, Search},
    },
    kit::{Combobox, LevelChip, TextField},
};

stylance::import_style!(css, "picker.module.css");

const MOST_OFFERED: usize = 7;

/// A picker's state, which its form owns.
#[derive(Clone, Copy)]
pub struct Pick {
    people: Memo<Vec<PersonOption>>,
    typed: RwSignal<String>,
    chosen: RwSignal<Option<Picked>>,
    /// Whether people outside the limits may be chosen.
    is_unlocked: Signal<bool>,
    input: NodeRef<html::Input>,
}

#[derive(Clone, Copy)]
pub enum Picked {
    Known(PersonId),
    New,
}

impl Pick {
    pub fn new(people: Memo<Vec<PersonOption>>) -> Self {
        Self {
            people,
            typed: RwSignal::default(),
            chosen: RwSignal::default(),
            is_unlocked: false.into(),
            input: NodeRef::new(),
        }
    }

    pub fn typed(self) -> String {
        self.typed.read_untracked().trim().to_owned()
    }

    pub fn unlocked_by(self, is_waiving: RwSignal<bool>) -> Self {
        Self { is_unlocked: is_waiving.into(), ..self }
    }

    pub fn set(self, typed: String, person: Option<PersonId>) {
        self.typed.set(typed);
        self.chosen.set(person.map(Picked::Known));
    }

    pub fn clear(self) {
        self.set(String::new(), None);
    }

    fn may_choose(self, option: &PersonOption) -> bool {
        option.barred.as_ref().is_none_or(|bar| matches!(bar, Bar::Objection(_)) && self.is_unlocked.get())
    }

    pub fn focus(self) {
        self.input.get_untracked().map(|input| input.focus());
    }

    /// A name typed in full and not chosen from the list means its one holder, or else someone new.
    pub fn picked(self) -> Result<Option<Picked>, String> {
        let (people, search) = (self.people.read_untracked(), Search::new(&self.typed()));
        if search.is_empty() || self.chosen.get_untracked().is_some() {
            return Ok(self.chosen.get_untracked());
        }
        match people.iter().filter(|option| search.equals(&option.name)).collect::<Vec<_>>()[..] {
            [] => Ok(Some(Picked::New)),
            [only] => Ok(Some(Picked::Known(only.person))),
            _ => Err(format!("Several people are called {}. Choose one from the list.", self.typed())),
        }
    }

    /// The person, and for someone new, the action that adds them to the roster.
    pub fn or_new(self) -> Result<(Option<PersonId>, Option<Action>), String> {
        Ok(match self.picked()? {
            Some(Picked::New) => {
                let (person, details) =
                    (browser::new_id(), ProfileChanges { name: Some(self.typed()), ..Default::default() });
                (
                    Some(person),
                    Some(Action::new(
                        format!("Add {}", self.typed()),
                        PeopleCommand::Add { person, details },
                    )),
                )
            }
            Some(Picked::Known(person)) => (Some(person), None),
            None => (None, None),
        })
    }

    /// For a form that cannot add people.
    pub fn known(self) -> Result<Option<PersonId>, String> {
        match self.picked()? {
            Some(Picked::New) => Err(format!("{} is not on the roster. Choose from the list.", self.typed())),
            Some(Picked::Known(person)) => Ok(Some(person)),
            None => Ok(None),
        }
    }

    /// The best first, which is what Enter takes. None stands for adding the typed name as someone new.
    /// It comes before any mere likeness, so that "Dan Tan" never enters Daniel Tang.
    fn offers(self, can_add: bool) -> Vec<Option<PersonOption>> {
        let (people, search) = (self.people.read(), Search::new(&self.typed.read()));
        let mut found: Vec<_> = people.iter().filter(|option| search.finds(&option.name)).collect();
        found.sort_by_cached_key(|option| (!search.equals(&option.name), !self.may_choose(option)));
        found.truncate(MOST_OFFERED);
        let exact = found.partition_point(|option| search.equals(&option.name));
        let mut offers: Vec<_> = found.into_iter().cloned().map(Some).collect();
        offers.splice(exact..exact, (can_add && !search.is_empty()).then_some(None));
        offers
    }
}

#[component]
pub fn PersonPicker(
    label: &'static str,
    pick: Pick,
    #[prop(optional)] can_add: bool,
    /// Called when someone is chosen from the list.
    #[prop(optional, into)]
    on_pick: Option<Callback<()>>,
) -> impl IntoView {
    let (is_open, active) = (RwSignal::new(false), RwSignal::new(0));
    let offers = Memo::new(move |_| if is_open.get() { pick.offers(can_add) } else { Vec::new() });
    let list = StoredValue::new(label.replace(' ', "-"));
    let option_id = move |index: usize| format!("{}-{index}", list.read_value());

    let choose = move |index: usize| {
        match offers.with_untracked(|offers| offers.get(index).cloned()) {
            Some(Some(option)) if untrack(|| pick.may_choose(&option)) => {
                pick.set(option.name, Some(option.person))
            }
            Some(None) => pick.chosen.set(Some(Picked::New)),
            _ => return,
        }
        is_open.set(false);
        on_pick.iter().for_each(|on_pick| on_pick.run(()));
    };
    let has_moved = StoredValue::new(false);
    let is_in_doubt = move || {
        let is_one_word = !pick.typed().contains(' ');
        let would_add = matches!(offers.read_untracked()[..], [None, Some(_), ..]);
        is_one_word && would_add && !has_moved.get_value()
    };
    let on_key = move |event: KeyboardEvent| {
        let count = offers.read_untracked().len();
        match event.key().as_str() {
            _ if event.is_composing() => return,
            "ArrowDown" if count == 0 => is_open.set(true),
            "ArrowDown" => active.update(|active| *active = (*active + 1) % count),
            "ArrowUp" if count > 0 => active.update(|active| *active = (*active + count - 1) % count),
            // One word that fits someone may be them or someone new, so Enter first points at them.
            "Enter" if is_in_doubt() => active.set(1),
            "Enter" if count > 0 => choose(active.get_untracked()),
            "Escape" if count > 0 => is_open.set(false),
            _ => return,
        }
        has_moved.set_value(true);
        event.prevent_default();
    };
    let offer = move |(index, offer): (usize, Option<PersonOption>)| {
        let is_barred = offer.as_ref().is_some_and(|option| !pick.may_choose(option));
        let why = |bar| match bar {
            Bar::AlreadyEntered => "already entered".to_owned(),
            Bar::WantsPartner => "entered, and wants a partner".to_owned(),
            Bar::Objection(objection) => objection,
        };
        let (name, level, note) = match offer {
            Some(it) => (
                it.name,
                it.level,
                [it.affiliation, it.barred.map(why)].into_iter().flatten().collect::<Vec<_>>().join(" · "),
            ),
            None => (format!("Add “{}”", pick.typed.read().trim()), None, "New player".to_owned()),
        };
        view! {
            <li
                id=option_id(index)
                role="option"
                aria-selected=move || (active.get() == index).to_string()
                aria-disabled=is_barred.then_some("true")
                on:mousedown=|keeps_focus| keeps_focus.prevent_default()
                on:click=move |_| choose(index)
            >
                <b>{name}" "{level.map(|level| view! { <LevelChip level /> })}</b>
                <span class="note">{note}</span>
            </li>
        }
    };
    let is_listing = move || !offers.read().is_empty();
    view! {
        <div class=css::picker>
            <TextField
                label
                value=pick.typed
                node_ref=pick.input
                placeholder="Type a name"
                combobox=Combobox {
                    list: list.get_value(),
                    active: Signal::derive(move || is_listing().then(|| option_id(active.get()))),
                }
                on:keydown=on_key
                on:focusout=move |_| is_open.set(false)
                on:click=move |_| is_open.set(true)
                on:input=move |_| {
                    pick.chosen.set(None);
                    active.set(0);
                    has_moved.set_value(false);
                    is_open.set(true);
                }
            />
            <ul id=list.get_value() role="listbox" aria-label="Suggestions" hidden=move || !is_listing()>
                {move || offers.get().into_iter().enumerate().map(offer).collect_view()}
            </ul>
        </div>
    }
}
