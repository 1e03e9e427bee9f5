//! Working out who each name in a file is. Nobody is merged on a likeness: that is a question.

use std::collections::{HashMap, HashSet};

use super::{
    ImportOptions, Question,
    names::{NearNames, exact, is_cased},
    row::Written,
};
use crate::{
    Club, PersonId, TournamentId,
    people::{Gender, Profile},
    text,
};

const MOST_OFFERED: usize = 5;
/// Each namesake is compared with every other, so their number is bounded.
const MOST_NAMESAKES: usize = 50;

/// One person as the file knows them, however many rows name them.
pub struct Named {
    pub written: Written,
    /// Whether they have a row of their own, rather than only being someone's partner.
    pub has_own_row: bool,
    /// The exact names that they give as partners, and of those who give them.
    pub partners: HashSet<String>,
}

#[derive(Clone)]
pub enum Identity {
    /// With a word of caution, if the file has a similar name.
    New(Option<String>),
    Known(PersonId),
    /// The same as another of the file's people.
    Alias(usize),
    /// The question that they wait for.
    Unsure(String),
}

#[derive(Default)]
pub struct Cast {
    pub people: Vec<Named>,
    by_name: HashMap<String, Vec<usize>>,
}

/// Whether nothing says that two records of one name are two people.
fn could_be_one(one: &Profile, other: &Profile) -> bool {
    let is_one_club = |(one, other): (&String, &String)| {
        let (one, other) = (text::fold(one), text::fold(other));
        text::has_phrase(&one, &other) || text::has_phrase(&other, &one)
    };
    let can_compare_contacts =
        one.phone.is_some() && other.phone.is_some() || one.email.is_some() && other.email.is_some();
    one.affiliation.as_ref().zip(other.affiliation.as_ref()).is_none_or(is_one_club)
        && one.birth_year.zip(other.birth_year).is_none_or(|(one, other)| one == other)
        && (one.gender == other.gender || [one.gender, other.gender].contains(&Gender::Unstated))
        && (!can_compare_contacts || one.shares_contact_with(other))
}

impl Cast {
    /// Own rows are added before partners. One name with details that disagree is two people, and between such
    /// namesakes a partner is the one who names `with` back.
    pub fn add(&mut self, written: &Written, has_own_row: bool, with: Option<&str>) -> Option<usize> {
        let with = with.map(exact);
        let namesakes = self.by_name.entry(exact(&written.profile.name)).or_default();
        let mut fitting: Vec<_> = namesakes
            .iter()
            .copied()
            .filter(|&at| could_be_one(&self.people[at].written.profile, &written.profile))
            .collect();
        let is_ambiguous = fitting.len() > 1;
        fitting.retain(|&at| {
            !is_ambiguous || with.as_ref().is_some_and(|with| self.people[at].partners.contains(with))
        });
        let at = match fitting[..] {
            [at] => at,
            [] if !is_ambiguous && namesakes.len() < MOST_NAMESAKES => {
                namesakes.push(self.people.len());
                self.people.push(Named { written: written.clone(), has_own_row, partners: HashSet::new() });
                self.people.len() - 1
            }
            _ => return None,
        };
        let named = &mut self.people[at];
        named.written.profile = named.written.profile.filled_from(&written.profile);
        if !is_cased(&named.written.profile.name) && is_cased(&written.profile.name) {
            named.written.profile.name.clone_from(&written.profile.name);
        }
        if named.written.level.is_empty() {
            named.written.level.clone_from(&written.level);
        }
        named.partners.extend(with);
        Some(at)
    }

    pub fn identify(
        &self,
        club: &Club,
        tournament: TournamentId,
        options: &ImportOptions,
    ) -> (Vec<Identity>, Vec<Question>) {
        let mut on_roster = NearNames::new();
        club.roster
            .alphabetical()
            .into_iter()
            .for_each(|(person, profile)| on_roster.insert(&profile.name, person.id));
        let (mut in_file, mut identities, mut questions) = (NearNames::new(), Vec::new(), Vec::new());
        let matched: Vec<_> =
            self.people.iter().map(|named| self.match_roster(club, tournament, named)).collect();
        let claimed: HashSet<_> = matched.iter().flatten().collect();

        for (at, named) in self.people.iter().enumerate() {
            let name = &named.written.profile.name;
            let similar: Vec<usize> = if matched[at].is_some() { Vec::new() } else { in_file.near(name) };
            in_file.insert(name, at);
            if let Some(person) = matched[at] {
                identities.push(Identity::Known(person));
                continue;
            }
            // A partner's name is likely a slip for someone whose own row agrees with it, or names nobody.
            let is_likely = |&&other: &&usize| {
                let other = &self.people[other];
                !named.has_own_row
                    && other.has_own_row
                    && (other.partners.is_empty() || !other.partners.is_disjoint(&named.partners))
            };
            let from_file = similar
                .iter()
                .filter(is_likely)
                .map(|&other| (describe(&self.people[other].written.profile), Identity::Alias(other)));
            let from_roster = on_roster.near(name).into_iter().filter(|person| !claimed.contains(person));
            let from_roster = from_roster
                .filter_map(|person| Some((describe(club.roster.profile(person)?), Identity::Known(person))));
            let (choices, meanings): (Vec<_>, Vec<_>) =
                from_file.chain(from_roster).take(MOST_OFFERED).unzip();
            if choices.is_empty() {
                let caution = |&other: &usize| {
                    format!(
                        "{} is added beside {}. If they are one person, correct the file, or merge them in Players.",
                        describe(&named.written.profile),
                        describe(&self.people[other].written.profile)
                    )
                };
                identities.push(Identity::New(similar.first().map(caution)));
                continue;
            }
            let words = format!("Is “{}” {}?", describe(&named.written.profile), text::list(&choices, "or"));
            let mut question =
                Question::new(words, choices.into_iter().chain(["Someone new".to_owned()]).collect());
            // Namesakes may be asked about in the same words, and need their own answers.
            question.id ^= self.by_name[&exact(name)].partition_point(|&namesake| namesake < at) as u32;
            let answered = options
                .choice(&question)
                .map(|choice| meanings.get(choice).cloned().unwrap_or(Identity::New(None)));
            identities.push(answered.unwrap_or_else(|| Identity::Unsure(question.words.clone())));
            questions.push(question);
        }
        (identities, questions)
    }

    /// The one person on the roster with this very name whom nothing tells apart from them.
    fn match_roster(&self, club: &Club, tournament: TournamentId, named: &Named) -> Option<PersonId> {
        let (roster, written) = (&club.roster, &named.written.profile);
        let mut same = roster.named(&text::fold(&written.name)).to_vec();
        same.retain(|&it| {
            exact(&roster.name(it)) == exact(&written.name)
                && roster.profile(it).is_some_and(|known| could_be_one(known, written))
        });
        // With namesakes in the file, a record that has no affiliation could be either of them.
        if same.len() > 1 || self.by_name[&exact(&written.name)].len() > 1 {
            same.retain(|&it| {
                if written.affiliation.is_some() {
                    roster.affiliation(it).is_some()
                } else {
                    club.plays_in(it, tournament)
                }
            });
        }
        if let [only] = same[..] { Some(only) } else { None }
    }
}

fn describe(profile: &Profile) -> String {
    profile
        .affiliation
        .as_ref()
        .map_or_else(|| profile.name.clone(), |affiliation| format!("{} ({affiliation})", profile.name))
}
