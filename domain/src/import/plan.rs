//! From rows to events, with a message for each row.

use std::collections::{BTreeMap, HashMap};

use super::{
    ImportOptions, ImportRefusal, ImportReport, RowReport, Sheet, Verdict,
    categories::Categories,
    list,
    mapping::map,
    people::{Cast, Identity},
    report::{Messages, fingerprint},
    row::{self, Row, Written},
    wanted::{Wanted, ask, gather, hold_doubts, is_name},
};
use crate::{
    Club, LevelId, Outcome, PersonId, Refusal, TournamentId,
    access::{Demand, Grant, Permission},
    decision::Decision,
    entries::{Enrolled, Enrolment, Standing},
    people::{Level, MAX_LEVEL_CHARS, MAX_LEVELS, PeopleEvent, Profile},
    text,
};

const SAMPLE_ROWS: usize = 8;

impl Club {
    pub fn may_import(&self, grant: &Grant, tournament: TournamentId) -> Result<(), Refusal> {
        self.authorize(grant, Demand::within(tournament, Permission::SetUp))
    }

    /// Adds what is new and beyond doubt. It removes nothing, overwrites nothing, and touches no draw.
    pub fn import(
        &self,
        grant: &Grant,
        tournament: TournamentId,
        sheet: &Sheet,
        options: &ImportOptions,
        seed: u64,
    ) -> Result<(Outcome, ImportReport), Refusal> {
        self.may_import(grant, tournament)?;
        let (mut decision, mut categories) =
            (Decision::new(seed), Categories::of(self.viewer(grant, tournament)?));
        let mapping = map(sheet, options, &categories);
        let rows = match &mapping {
            Some(mapping) => row::read(sheet, mapping),
            None => list::read(sheet, |line| categories.is_category(line)),
        };
        // With a mapping of the organizer's own, the preview stays up so that it can be put right.
        if options.columns.is_none()
            && options.header.is_none()
            && !rows.iter().any(|row| is_name(&row.player.profile.name))
        {
            Err(ImportRefusal::NoNames)?;
        }

        categories.learn_spellings(&rows);
        let mut messages = Messages(rows.iter().map(|_| (Verdict::Unchanged, Vec::new())).collect());
        let mut wanted = Vec::new();
        for (at, row) in rows.iter().enumerate() {
            wanted.extend(ask(at, row, &mut categories, options, &mut decision, &mut messages)?);
        }
        let cast = gather(&mut wanted, &mut messages);
        let (identities, questions) = cast.identify(self, tournament, options);
        hold_doubts(&mut wanted, &cast, &identities, &mut messages);
        let (levels, levels_note) = self.add_levels(grant, &cast, &mut decision);

        let mut enrolment = Enrolment::new(self, &mut decision);
        let (mut ids, mut added, mut people_added) = (HashMap::<usize, PersonId>::new(), 0, 0);
        for &Wanted { row, ref people, .. } in &wanted {
            for &at in people {
                if ids.contains_key(&at) {
                    continue;
                }
                let Written { profile, level } = &cast.people[at].written;
                let profile = Profile { level: levels.get(&text::fold(level)).copied(), ..profile.clone() };
                if profile.level.is_none() && !level.is_empty() {
                    messages.say(
                        row,
                        Verdict::Check,
                        format!("The club has no level “{level}”, so it is left out."),
                    );
                }
                ids.insert(
                    at,
                    match &identities[at] {
                        &Identity::Known(person) => {
                            if self.looks_after(grant, person) {
                                enrolment.fill_in(person, &profile);
                            }
                            person
                        }
                        identity => {
                            people_added += 1;
                            messages.say(
                                row,
                                Verdict::Added,
                                format!("Adds {} to the roster.", profile.name),
                            );
                            if let Identity::New(Some(caution)) = identity {
                                messages.say(row, Verdict::Check, caution);
                            }
                            enrolment.add_person(profile)?
                        }
                    },
                );
            }
        }
        // Pairs go first, so that someone whose own row names no partner is found to have one.
        wanted.sort_by_key(|it| {
            it.category.is_some_and(|at| it.people.len() < categories.get(at).rules.discipline.players())
        });
        for Wanted { row, category, people, .. } in wanted {
            let Some(category) = category.map(|at| categories.get(at)) else {
                messages.say(
                    row,
                    if categories.is_empty() { Verdict::Unchanged } else { Verdict::Check },
                    "No category is given, so there is no entry.",
                );
                continue;
            };
            let (name, people): (_, Vec<_>) =
                (&category.rules.name, people.iter().map(|at| ids[at]).collect());
            let enrolled = enrolment.enter(category, &people, None);
            added += u32::from(matches!(enrolled, Ok(Enrolled::Added(_))));
            let (verdict, words) = match enrolled {
                Ok(Enrolled::AlreadyIn) => (Verdict::Unchanged, format!("Already in {name}.")),
                Ok(Enrolled::Paired) => (Verdict::Added, format!("Completes a pair in {name}.")),
                Ok(Enrolled::Added(Standing::Reserve)) => {
                    (Verdict::Check, format!("{name} is full, so they go on its waiting list."))
                }
                Ok(_) if people.len() < category.rules.discipline.players() => {
                    (Verdict::Check, format!("Enters {name}, with a partner wanted."))
                }
                Ok(_) if category.own_draw().is_some() => {
                    (Verdict::Check, format!("Enters {name}, which is drawn. Place them from Entries."))
                }
                Ok(_) => (Verdict::Added, format!("Enters {name}.")),
                Err(refusal) => (Verdict::Refused, refusal.to_string()),
            };
            messages.say(row, verdict, words);
        }

        let rows: Vec<_> = rows.into_iter().zip(messages.0).map(report_row).collect();
        let created: Vec<_> = categories.created().collect();
        let created = (!created.is_empty()).then(|| format!("Creates {}.", text::list(created, "and")));
        let report = ImportReport {
            added,
            people_added,
            review: rows.iter().filter(|row| row.verdict > Verdict::Added).cloned().collect(),
            fingerprint: fingerprint(&rows),
            rows,
            questions: categories.questions.into_iter().chain(questions).collect(),
            notes: created
                .into_iter()
                .chain(levels_note)
                .chain(mapping.as_ref().and_then(|it| it.unread(sheet)))
                .collect(),
            sample: sheet
                .iter()
                .take(SAMPLE_ROWS + mapping.as_ref().map_or(0, |it| it.header.min(30) as usize))
                .cloned()
                .collect(),
            mapping,
        };
        Ok((decision.outcome, report))
    }

    /// Levels that the club lacks go at the end of its list, if the grant may change that. Gives every
    /// level by its folded name.
    fn add_levels(
        &self,
        grant: &Grant,
        cast: &Cast,
        decision: &mut Decision,
    ) -> (HashMap<String, LevelId>, Option<String>) {
        let by_name = |levels: &[Level]| {
            levels.iter().map(|it| (text::fold(&it.name), it.level)).collect::<HashMap<_, _>>()
        };
        let (mut levels, known) = (self.roster.levels.clone(), by_name(&self.roster.levels));
        let named = cast.people.iter().rev().map(|it| (text::fold(&it.written.level), &it.written.level));
        let new: BTreeMap<_, _> = named
            .filter(|(folded, name)| {
                (1..=MAX_LEVEL_CHARS).contains(&name.chars().count()) && !known.contains_key(folded)
            })
            .collect();
        if new.is_empty() || levels.len() + new.len() > MAX_LEVELS || !grant.role.may(Permission::RunClub) {
            return (known, None);
        }
        levels.extend(new.values().map(|&name| Level { level: decision.new_id(), name: name.clone() }));
        let note =
            format!("Adds the levels {}. Check their order in Settings.", text::list(new.values(), "and"));
        decision.emit(PeopleEvent::LevelsSet { levels: levels.clone() });
        (by_name(&levels), Some(note))
    }
}

fn report_row((row, (verdict, said)): (Row, (Verdict, Vec<String>))) -> RowReport {
    let names: Vec<_> = [row.player.profile.name, row.partner.profile.name]
        .into_iter()
        .filter(|name| !name.is_empty())
        .collect();
    RowReport {
        line: row.line,
        name: format!("{:.250}", names.join(" / ")),
        verdict,
        message: said.join(" "),
    }
}
