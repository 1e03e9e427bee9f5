//! Who won what.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{BracketKind, Draw, DrawStatus, GroupName, Source};
use crate::{
    Club,
    entries::{Category, EntryLabel},
    page::Viewer,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct WinnersView {
    pub podiums: Vec<Podium>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Podium {
    pub category: String,
    /// Best first. There are none until the title is decided.
    pub honours: Vec<Honour>,
    pub to_play: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Honour {
    pub title: String,
    pub is_champion: bool,
    pub label: EntryLabel,
}

impl Draw {
    /// Where the champion comes from. Several groups with no knockout have none.
    pub(super) fn title(&self) -> Option<Source> {
        let only_group = (self.layout.groups.len() == 1).then_some(Source::Qualifier { group: 0, place: 0 });
        self.bracket(BracketKind::Main).and_then(|main| main.title).or(only_group)
    }

    fn honours(&self) -> Vec<(String, Source)> {
        let place = |group, place| Some(Source::Qualifier { group, place });
        let mut honours = vec![("Champion".to_owned(), self.title())];
        let mut award = |title: &str, source| honours.push((title.to_owned(), source));
        match (self.bracket(BracketKind::Main), self.layout.groups.len() as u16) {
            (Some(main), _) => {
                award("Runner-up", main.runner_up());
                match self.bracket(BracketKind::ThirdPlace) {
                    Some(third_place) => award("Third", third_place.title),
                    None => {
                        main.semi_final_losers().into_iter().for_each(|loser| award("Semi-finalist", loser))
                    }
                }
            }
            (None, 1) => [("Runner-up", 1), ("Third", 2)]
                .into_iter()
                .for_each(|(title, at)| award(title, place(0, at))),
            (None, groups) => {
                (0..groups).for_each(|group| award(&format!("Group {}", GroupName(group)), place(group, 0)))
            }
        }
        award("Plate", self.bracket(BracketKind::Plate).and_then(|plate| plate.title));
        honours.into_iter().filter_map(|(title, source)| Some((title, source?))).collect()
    }
}

impl Club {
    pub(crate) fn podiums<'a>(&self, categories: impl Iterator<Item = &'a Category>) -> Vec<Podium> {
        let podium = |category: &Category| {
            if let Some(office) = self.office_of(category) {
                return Some(office.podium());
            }
            let (draw, progress) = (
                category.draw.as_ref().filter(|it| it.status == DrawStatus::Published)?,
                category.progress(),
            );
            let honours = draw.honours().into_iter().filter_map(|(title, source)| {
                let label = self.entry_label(category, progress.occupant(source).entry()?);
                Some(Honour { title, is_champion: Some(source) == draw.title(), label })
            });
            // Lower places make sense only beside the champion.
            let is_decided = progress.champion.is_some() || progress.to_play() == 0;
            Some(Podium {
                category: category.rules.name.clone(),
                honours: honours.filter(|_| is_decided).collect(),
                to_play: progress.to_play(),
            })
        };
        categories.filter_map(podium).collect()
    }
}

impl Viewer<'_> {
    pub(crate) fn winners_view(self) -> WinnersView {
        WinnersView { podiums: self.club.podiums(self.categories()) }
    }
}
