//! The leaderboard, and the way into each profile.

use domain::{
    PersonId,
    access::Permission,
    rating::{Grade, RatingRow, RatingsView, Track},
};
use leptos::{html, prelude::*, reactive::wrappers::write::SignalSetter};
use leptos_router::hooks::query_signal;
use strum::VariantArray;

use super::{
    import::PastResults,
    profile::Profile,
    tei::{BadgeSize, Size, TeiDisplay, TeiGradeBadge},
};
use crate::{
    cards::TierMark,
    client::browser::{self, Search},
    draw::CrestMark,
    kit::{
        Button, Checkbox, Each, Empty, Fields, Glyph, LevelChip, Look, Paging, Radios, SearchField, Select,
        Tag, Tone, Volt, When,
    },
    shell::Session,
};

stylance::import_style!(css, "leaderboard.module.css");

#[component]
pub fn RatingsScreen(view: Memo<RatingsView>) -> impl IntoView {
    // In the address, so that a profile can be linked to, and Back returns to the list.
    let (session, (chosen, choose)) = (Session::get(), query_signal::<PersonId>("person"));
    let profile = move |person| {
        let version = Memo::new(move |_| {
            view.with(|it| {
                it.singles
                    .iter()
                    .chain(&it.doubles)
                    .filter(|row| row.person == person)
                    .map(|row| row.tei)
                    .collect()
            })
        });
        view! { <Profile person version on_close=move || choose.set(None) /> }
    };
    let nobody = || {
        view! {
            <Empty glyph=Glyph::Pulse title="Nobody is rated yet">
                <p>
                    "A rating appears after a player's first match that is played to its end. An organizer can also import past results."
                </p>
            </Empty>
        }
    };
    let own = move || {
        let own = view.with(|it| {
            it.own.filter(|&own| it.singles.iter().chain(&it.doubles).any(|row| row.person == own))
        })?;
        Some(view! {
            <Button look=Look::Action on_click=move || choose.set(Some(own))>
                "My profile"
            </Button>
        })
    };
    let grade = |&grade: &Grade| {
        view! {
            <li>
                <TeiGradeBadge grade size=BadgeSize::Medium />
                <span class="note">{grade.title()}</span>
            </li>
        }
    };
    view! {
        {move || chosen.get().map(profile)}
        // Hidden and not dropped, so that its filters outlast a look at a profile.
        <div class="stack" hidden=move || chosen.get().is_some()>
            <section class="flood padded row wrap hero raised">
                <Volt value=Signal::derive(move || view.read().rated_matches) />
                <div class="lead">
                    <h2 class="hud">"Matches rated"</h2>
                    <p class="soft">
                        "The letter is confidence: how sure a rating is. The number is skill, from 0 to 99."
                    </p>
                </div>
                <ul class=css::legend>{Grade::VARIANTS.iter().map(grade).collect_view()}</ul>
                {own}
            </section>
            <When when=move || view.read().rated_matches != 0 fallback=nobody>
                <Board view chosen choose />
            </When>
            {session
                .may(Permission::ImportResults)
                .then(|| view! { <PastResults imports=Memo::new(move |_| view.read().imports.clone()) /> })}
        </div>
    }
}

#[component]
fn Board(
    view: Memo<RatingsView>,
    chosen: Memo<Option<PersonId>>,
    choose: SignalSetter<Option<PersonId>>,
) -> impl IntoView {
    let (levels, paging) = (Session::get().levels(), Paging::new());
    let track = RwSignal::new(view.with_untracked(|it| {
        if it.doubles.len() > it.singles.len() { Track::Doubles } else { Track::Singles }
    }));
    let (query, level, least, only_entered) = (
        RwSignal::new(String::new()),
        RwSignal::new(None::<usize>),
        RwSignal::new(Grade::Provisional),
        RwSignal::new(false),
    );
    let names = StoredValue::new(levels.iter().map(|it| it.name.clone()).collect::<Vec<_>>());
    let found = Memo::new(move |_| {
        let (view, search, level) =
            (view.read(), Search::new(&query.read()), level.get().map(|at| names.read_value()[at].clone()));
        let rows = if track.get() == Track::Singles { &view.singles } else { &view.doubles };
        let is_found = |(_, row): &(u32, &RatingRow)| {
            level.as_ref().is_none_or(|wanted| row.level.as_ref().is_some_and(|own| own.name == *wanted))
                && row.tei.grade >= least.get()
                && (row.is_entered || !only_entered.get())
                && (search.is_empty()
                    || search.finds(&format!(
                        "{} {}",
                        row.name,
                        row.affiliation.as_ref().map_or("", |it| &it.name)
                    )))
        };
        (1..).zip(rows).filter(is_found).map(|(rank, row)| (rank, row.clone())).collect::<Vec<_>>()
    });
    // Coming back from a profile returns to its row.
    let list = NodeRef::<html::Ol>::new();
    Effect::new(move |before: Option<Option<PersonId>>| {
        if let (Some(Some(person)), None, Some(list)) = (before, chosen.get(), list.get_untracked()) {
            request_animation_frame(move || browser::focus(&list, &format!("[data-person='{person}']")));
        }
        chosen.get()
    });
    let row = move |(rank, RatingRow { person, name, affiliation, level, tei, tier, plays_like, .. })| {
        view! {
            <li class=css::entry>
                <span class="title">{rank}</span>
                <TeiDisplay tei size=Size::Small />
                <button
                    class="row wrap grow"
                    data-person=person.to_string()
                    on:click=move |_| choose.set(Some(person))
                >
                    <CrestMark affiliation />
                    <b>{name}</b>
                    <TierMark tier />
                    {level.map(|level| view! { <LevelChip level /> })}
                    {plays_like
                        .map(|level| view! { <Tag tone=Tone::Info>{format!("Plays like {level}")}</Tag> })}
                </button>
                <span class="note">{format!("{} played", tei.matches)}</span>
            </li>
        }
    };
    let level_options = [(None, "Any".to_owned())]
        .into_iter()
        .chain(levels.into_iter().enumerate().map(|(at, it)| (Some(at), it.name)))
        .collect();
    let grade_options = Grade::VARIANTS
        .iter()
        .map(|&it| (it, if it == Grade::Provisional { "Any" } else { it.title() }.to_owned()))
        .collect();
    let key = |(rank, row): &(u32, RatingRow)| {
        (
            *rank,
            row.name.clone(),
            row.tei.mu.to_bits(),
            row.tei.grade as u8,
            row.tier,
            row.level.as_ref().map(|it| it.name.clone()),
            row.plays_like.clone(),
        )
    };
    view! {
        <section class="panel" aria-label="Leaderboard">
            <header class="padded stack">
                <Fields>
                    <Radios
                        label="Track"
                        options=Track::VARIANTS.iter().map(|&it| (it, it.title().to_owned())).collect()
                        value=track
                    />
                    <Select label="Level" options=level_options value=level />
                    <Select label="Grade, at least" options=grade_options value=least />
                    <Checkbox label="In this tournament" value=only_entered />
                </Fields>
                <SearchField label="Find a name or a club" value=query />
            </header>
            <ol class="ruled" node_ref=list>
                <Each each=move || paging.first_of(&found.read()) key children=row />
            </ol>
            <p class="padded soft" hidden=move || !found.read().is_empty()>
                "Nobody rated fits that."
            </p>
        </section>
        {paging.more(Signal::derive(move || found.read().len()))}
    }
}
