//! The entries that rows ask for, and those that must be held back.

use std::collections::{HashMap, HashSet};

use super::{
    ImportOptions, Verdict,
    categories::Categories,
    people::{Cast, Identity},
    report::Messages,
    row::{Row, Written, split_pair},
};
use crate::{
    Refusal,
    decision::Decision,
    entries::Discipline,
    people::Profile,
    text::{self, MAX_NAME_CHARS},
};

const MOST_IN_A_ROW: usize = 30;

/// One entry that a row asks for, or with no category, people for the roster.
pub struct Wanted {
    pub row: usize,
    pub category: Option<usize>,
    names: Vec<Written>,
    /// How many of the names are the row's own. Any other is a partner's.
    own: usize,
    /// Positions in the cast.
    pub people: Vec<usize>,
}

pub fn is_name(name: &str) -> bool {
    name.contains(char::is_alphabetic)
        && name.chars().count() <= MAX_NAME_CHARS
        && !text::means_nobody(name)
        && !["total", "totals", "reserves", "waiting list"].contains(&text::fold(name).as_str())
}

/// The entries that one row asks for.
pub fn ask(
    at: usize,
    row: &Row,
    categories: &mut Categories,
    options: &ImportOptions,
    decision: &mut Decision,
    messages: &mut Messages,
) -> Result<Vec<Wanted>, Refusal> {
    row.notes.iter().for_each(|note| messages.say(at, Verdict::Unchanged, note));
    if let Some(why) = &row.skipped {
        messages.say(at, Verdict::Refused, why);
        return Ok(Vec::new());
    }
    let cell = &row.player.profile.name;
    let in_cell: Vec<_> = split_pair(cell).into_iter().filter(|name| !text::means_nobody(name)).collect();
    if in_cell.is_empty() || in_cell.len() > 2 || !in_cell.iter().all(|name| is_name(name)) {
        let words = if cell.is_empty() {
            "There is no name on this row."
        } else {
            "That is not the name of a player or a pair."
        };
        messages.say(
            at,
            if cell.is_empty() && row.categories.is_empty() { Verdict::Unchanged } else { Verdict::Refused },
            words,
        );
        return Ok(Vec::new());
    }
    // In a pair's cell the affiliation and level are both players', and the rest is the first's.
    let mut own = vec![row.player.clone()];
    own[0].profile.name = in_cell[0].to_owned();
    own.extend(in_cell.get(1).map(|&name| Written {
        profile: Profile {
            name: name.to_owned(),
            affiliation: row.player.profile.affiliation.clone(),
            ..Profile::default()
        },
        level: row.player.level.clone(),
    }));

    // "East / West" beside a pair is one club for each.
    if let ([one, other], Some(clubs)) = (&mut own[..], &row.player.profile.affiliation)
        && let Some((ones, others)) = clubs.split_once('/')
    {
        (one.profile.affiliation, other.profile.affiliation) =
            (Some(ones.trim().to_owned()), Some(others.trim().to_owned()));
    }

    let named = row
        .categories
        .iter()
        .flat_map(|cell| categories.split(&cell.names).into_iter().map(move |name| (name, cell)));
    let named: Vec<_> =
        named.map(|(name, cell)| (format!("{name} {}", cell.division), cell.partner.as_ref())).collect();
    if named.len() > MOST_IN_A_ROW {
        messages.say(at, Verdict::Refused, format!("It names more than {MOST_IN_A_ROW} categories."));
        return Ok(Vec::new());
    }
    let mut chosen =
        if named.is_empty() { vec![(categories.fallback(options.category), None)] } else { Vec::new() };
    for (name, partner) in named {
        let has_pairs = own.len() == 2 || is_name(partner.unwrap_or(&row.partner.profile.name));
        match categories.resolve(name.trim(), has_pairs, options, decision)? {
            Ok(category) => chosen.push((Some(category), partner)),
            Err(question) => messages.say(at, Verdict::Held, question),
        }
    }
    let mut wanted = Vec::new();
    for (category, own_partner) in chosen {
        let rules = category.map(|at| &categories.get(at).rules);
        let partner = match (rules.map(|rules| rules.discipline), own_partner, &row.mixed_partner) {
            (Some(Discipline::Singles), ..) => None,
            (_, Some(name), _) | (Some(Discipline::Mixed), _, Some(name)) => Some(Written::named(name)),
            _ => Some(row.partner.clone()),
        };
        let partner = partner.filter(|it| own.len() == 1 && !text::means_nobody(&it.profile.name));
        match (rules, &partner) {
            (Some(rules), _) if own.len() > rules.discipline.players() => messages.say(
                at,
                Verdict::Refused,
                format!("{} is for one player, and this is a pair.", rules.name),
            ),
            (_, Some(Written { profile, .. }))
                if !is_name(&profile.name) || split_pair(&profile.name).len() > 1 =>
            {
                messages.say(
                    at,
                    Verdict::Refused,
                    format!("“{:.60}” is not one partner's name.", profile.name),
                );
            }
            _ => wanted.push(Wanted {
                row: at,
                category,
                own: own.len(),
                names: own.iter().cloned().chain(partner).collect(),
                people: Vec::new(),
            }),
        }
    }
    Ok(wanted)
}

/// Finds each name's place in the cast: every row's own people, and then the partners.
pub fn gather(wanted: &mut Vec<Wanted>, messages: &mut Messages) -> Cast {
    let mut cast = Cast::default();
    for are_own in [true, false] {
        wanted.retain_mut(|it| {
            for at in if are_own { 0..it.own } else { it.own..it.names.len() } {
                let with = it.names.get(at ^ 1).map(|other| other.profile.name.as_str());
                let Some(person) = cast.add(&it.names[at], are_own, with) else {
                    messages.say(
                        it.row,
                        Verdict::Refused,
                        format!(
                            "Several people here are called {}. Give their affiliation.",
                            it.names[at].profile.name
                        ),
                    );
                    return false;
                };
                it.people.push(person);
            }
            true
        });
    }
    cast
}

/// Drops what waits for a question, and pairs that the file contradicts.
pub fn hold_doubts(wanted: &mut Vec<Wanted>, cast: &Cast, identities: &[Identity], messages: &mut Messages) {
    // Two spellings that were answered as one person become one position.
    let mut first_of = HashMap::new();
    let mut canonical: Vec<usize> = Vec::new();
    for (at, identity) in identities.iter().enumerate() {
        canonical.push(match *identity {
            Identity::Alias(other) => canonical[other],
            Identity::Known(person) => *first_of.entry(person).or_insert(at),
            _ => at,
        });
    }
    wanted.retain_mut(|it| {
        it.people.iter_mut().for_each(|at| *at = canonical[*at]);
        let question = it.people.iter().find_map(|&at| {
            if let Identity::Unsure(question) = &identities[at] { Some(question) } else { None }
        });
        let is_own_partner = matches!(it.people[..], [one, other] if one == other);
        match question {
            Some(question) => messages.say(it.row, Verdict::Held, question),
            None if is_own_partner => {
                messages.say(it.row, Verdict::Refused, "The player and the partner are the same person.")
            }
            None => return true,
        }
        false
    });

    let pair = |it: &Wanted| {
        if let (Some(category), &[one, other]) = (it.category, &it.people[..]) {
            Some((category, one, other))
        } else {
            None
        }
    };
    let claims: HashSet<_> = wanted.iter().filter_map(pair).collect();
    let mut partners = HashMap::<_, HashSet<usize>>::new();
    for &(category, one, other) in &claims {
        partners.entry((category, one)).or_default().insert(other);
        partners.entry((category, other)).or_default().insert(one);
    }
    // Two who name each other are a pair whatever a third says, unless one of them also names that third.
    let is_sure = |category, person, partner| {
        let is_mutual = |other| {
            claims.contains(&(category, person, other)) && claims.contains(&(category, other, person))
        };
        partners[&(category, person)].iter().all(|&other| {
            other == partner || is_mutual(partner) && !claims.contains(&(category, person, other))
        })
    };
    wanted.retain(|it| {
        let Some((category, one, other)) = pair(it) else { return true };
        let Some((torn, _)) = [(one, other), (other, one)]
            .into_iter()
            .find(|&(person, partner)| !is_sure(category, person, partner))
        else {
            return true;
        };
        messages.say(
            it.row,
            Verdict::Refused,
            format!(
                "{} has more than one partner in this category. Correct the rows.",
                cast.people[torn].written.profile.name
            ),
        );
        false
    });
}
