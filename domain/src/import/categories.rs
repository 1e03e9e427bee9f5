//! Matching the categories that a file names to the tournament's.

use std::collections::HashMap;

use indexmap::IndexSet;

use super::{ImportOptions, Question, names::is_cased, row::Row};
use crate::{
    CategoryId, Refusal,
    decision::Decision,
    entries::{Category, CategoryForm, Discipline, EntriesEvent, MAX_CATEGORIES},
    page::Viewer,
    text,
};

/// A question's choices are sent as a byte, and nobody reads a longer list.
const MOST_OFFERED: usize = 40;

pub struct Categories<'a> {
    viewer: Viewer<'a>,
    known: Vec<&'a Category>,
    created: Vec<Category>,
    by_key: HashMap<String, Result<usize, String>>,
    /// The best spelling that the file has for each key, for naming a new category.
    spellings: HashMap<String, String>,
    pub questions: Vec<Question>,
}

/// "Men's Singles", "mens singles" and "MS" agree.
fn key(name: &str) -> String {
    let folded = text::fold(name).replace('\'', "").replace('+', " plus ");
    let words = folded.split(|c: char| !c.is_alphanumeric()).map(|word| match word {
        "ms" => "mensingles",
        "ws" | "ls" => "womensingles",
        "md" => "mendoubles",
        "wd" | "ld" => "womendoubles",
        "xd" => "mixed",
        "mens" => "men",
        "womens" | "ladies" => "women",
        word => word,
    });
    words.collect::<String>().replace("mixeddoubles", "mixed")
}

impl<'a> Categories<'a> {
    pub fn of(viewer: Viewer<'a>) -> Self {
        let known: Vec<_> = viewer.categories().collect();
        // The first of two that agree wins the loose spellings. Each still has its own exact one.
        let keys = known.iter().enumerate().rev().flat_map(|(at, it)| {
            [(key(&it.rules.name), Ok(at)), (format!("={}", text::fold(&it.rules.name)), Ok(at))]
        });
        let (created, spellings, questions) = Default::default();
        Self { viewer, by_key: keys.collect(), known, created, spellings, questions }
    }

    /// "Men's Singles" is better than "mens singles", and that is better than "MS".
    pub fn learn_spellings(&mut self, rows: &[Row]) {
        let cells: IndexSet<_> =
            rows.iter().flat_map(|row| &row.categories).map(|cell| (&cell.names, &cell.division)).collect();
        let merit = |name: &str| (is_cased(name), name.len());
        for (names, division) in cells {
            for name in self.split(names).into_iter().map(|name| text::tidy(&format!("{name} {division}"))) {
                let best = self.spellings.entry(key(&name)).or_default();
                if merit(&name) > merit(best) {
                    *best = name;
                }
            }
        }
    }

    pub fn get(&self, at: usize) -> &Category {
        self.known.get(at).copied().unwrap_or_else(|| &self.created[at - self.known.len()])
    }

    pub fn is_empty(&self) -> bool {
        self.known.is_empty() && self.created.is_empty()
    }

    pub fn created(&self) -> impl Iterator<Item = &str> {
        self.created.iter().map(|category| category.rules.name.as_str())
    }

    /// The one for rows that name none.
    pub fn fallback(&self, chosen: Option<CategoryId>) -> Option<usize> {
        self.known.iter().position(|it| Some(it.id) == chosen).or((self.known.len() == 1).then_some(0))
    }

    fn find(&self, name: &str) -> Option<&Result<usize, String>> {
        self.by_key.get(&format!("={}", text::fold(name))).or_else(|| self.by_key.get(&key(name)))
    }

    pub fn is_category(&self, name: &str) -> bool {
        self.find(name).is_some()
            || ["singles", "doubles", "mixed"].iter().any(|word| key(name).contains(word))
    }

    /// A cell may list several. A category's own name may hold a comma, so the whole is tried first.
    pub fn split<'c>(&self, cell: &'c str) -> Vec<&'c str> {
        if self.find(cell).is_none() && ["n/a", "no", "none"].contains(&text::fold(cell).as_str()) {
            return Vec::new();
        }
        let mut names = vec![cell];
        for mark in [";", ",", "|", " / ", "/", " & ", " + ", " and "] {
            let parts = |name: &'c str| {
                if self.find(name).is_some() { vec![name] } else { name.split(mark).map(str::trim).collect() }
            };
            names = names.into_iter().flat_map(parts).collect();
        }
        // "MS MD", as a cell with a line break in it reads.
        let words = |name: &'c str| match self.find(name) {
            None if name.split(' ').all(|word| self.find(word).is_some_and(Result::is_ok)) => {
                name.split(' ').collect()
            }
            _ => vec![name],
        };
        names.into_iter().filter(|name| name.contains(char::is_alphanumeric)).flat_map(words).collect()
    }

    /// The category's position, or the question that it waits for.
    pub fn resolve(
        &mut self,
        name: &str,
        has_pairs: bool,
        options: &ImportOptions,
        decision: &mut Decision,
    ) -> Result<Result<usize, String>, Refusal> {
        // A heading may carry a remark, as in "Open Doubles (16 places)".
        if let Some(found) =
            self.find(name).or_else(|| self.find(name.split_once(" (")?.0).filter(|it| it.is_ok()))
        {
            return Ok(found.clone());
        }
        Refusal::unless_room(
            "unknown categories in a file",
            self.questions.len() + self.created.len() + self.known.len(),
            MAX_CATEGORIES,
        )?;
        let offered = self.known.iter().take(MOST_OFFERED).map(|it| format!("It is {}", it.rules.name));
        let choices = ["Create it".to_owned()].into_iter().chain(offered).collect();
        let question = Question::new(format!("There is no category called “{name:.120}”."), choices);
        // With no categories at all, there is nothing that it could be a slip for.
        let found = match options.choice(&question).or(self.known.is_empty().then_some(0)) {
            None => Err(question.words.clone()),
            Some(0) => Ok(self.create(name, has_pairs, decision)?),
            Some(choice) => Ok(choice - 1),
        };
        self.questions.extend((!self.known.is_empty()).then_some(question));
        self.by_key.insert(key(name), found.clone());
        Ok(found)
    }

    fn create(&mut self, name: &str, has_pairs: bool, decision: &mut Decision) -> Result<usize, Refusal> {
        let discipline = match key(name) {
            key if key.contains("mixed") => Discipline::Mixed,
            key if key.contains("doubles") || has_pairs && !key.contains("singles") => Discipline::Doubles,
            _ => Discipline::Singles,
        };
        let name = self.spellings.get(&key(name)).map_or(name, String::as_str);
        let rules = CategoryForm { name: name.to_owned(), discipline, ..CategoryForm::default() }.check()?;
        let (tournament, category) = (self.viewer.tournament.id, decision.new_id());
        decision.emit(EntriesEvent::CategoryCreated { tournament, category, rules: rules.clone() });
        self.created.push(Category::new(category, tournament, rules));
        Ok(self.known.len() + self.created.len() - 1)
    }
}
