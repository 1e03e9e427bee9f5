//! Links and roles, as those who issue them see them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Link, Permission, Role};
use crate::{LinkId, page::Viewer, people::PersonOption};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct LinksView {
    pub links: Vec<LinkRow>,
    pub people: Vec<PersonOption>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct LinkRow {
    pub link: LinkId,
    pub role: Role,
    pub holder: String,
    pub label: Option<String>,
    pub courts: Vec<u16>,
    pub issued_by: String,
    pub status: LinkStatus,
    /// When the link reached its status.
    pub since: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum LinkStatus {
    Offered,
    Accepted,
    Revoked,
}

impl Viewer<'_> {
    pub(crate) fn links_view(self) -> LinksView {
        let is_listed = |link: &&Link| {
            self.club.covers(&link.grant, self.tournament.id)
                && self.grant.role.may(Permission::to_issue(link.grant.role))
                && link.grant.tournament.is_none_or(|issued_in| self.club.covers(self.grant, issued_in))
        };
        let links = self.club.links.all.values().filter(is_listed).map(|link| self.link_row(link));
        LinksView { links: links.collect(), people: self.person_options(|_, _| None) }
    }

    fn link_row(self, link: &Link) -> LinkRow {
        let (status, since) = match (link.revoked_at, link.accepted_at) {
            (Some(at), _) => (LinkStatus::Revoked, at),
            (None, Some(at)) => (LinkStatus::Accepted, at),
            (None, None) => (LinkStatus::Offered, link.issued_at),
        };
        LinkRow {
            link: link.grant.link,
            role: link.grant.role,
            holder: self.club.holder(&link.grant),
            label: link.label.and_then(|label| self.club.note(label)).map(str::to_owned),
            courts: link.courts.clone(),
            issued_by: self.club.actor_name(link.issued_by),
            status,
            since: self.club.local(since, "%-d %b, %H:%M"),
        }
    }
}
