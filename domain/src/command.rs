//! Every request to change a club. Features own the commands; this only composes them.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    Club, CommandId, Outcome, Refusal,
    access::{Grant, LinkCommand},
    decision::{Decide, Decision},
    draw::DrawCommand,
    entries::EntriesCommand,
    people::PeopleCommand,
    scoring::ResultCommand,
    tournament::TournamentCommand,
};

macro_rules! commands {
    ($($nouns:pat => $feature:ident($commands:ident)),* $(,)?) => {
        #[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
        #[serde(untagged)]
        pub enum Command {
            $($feature($commands)),*
        }

        $(impl From<$commands> for Command {
            fn from(command: $commands) -> Self {
                Self::$feature(command)
            }
        })*

        impl Command {
            /// Finds the feature first, so that a mistake is reported against the command that was meant.
            fn read(json: &Value) -> serde_json::Result<Self> {
                let kind = json["type"].as_str().ok_or_else(|| serde::de::Error::missing_field("type"))?;
                match kind.split('.').next() {
                    $(Some($nouns) => $commands::deserialize(json).map(Self::$feature),)*
                    _ => Err(serde::de::Error::custom(format_args!("there is no command `{kind:.40}`"))),
                }
            }

            fn rules(&self) -> &dyn Decide {
                match self {
                    $(Self::$feature(command) => command),*
                }
            }

            /// The match that the command is about, or the id that it would create. When it is refused,
            /// a device holds back its later commands that name the same id.
            pub fn subject(&self) -> Option<Uuid> {
                match self {
                    $(Self::$feature(command) => command.subject()),*
                }
            }
        }
    };
}

commands! {
    "link" => Link(LinkCommand),
    "person" => People(PeopleCommand),
    "tournament" => Tournament(TournamentCommand),
    "category" | "entry" => Entries(EntriesCommand),
    "draw" | "lots" => Draw(DrawCommand),
    "result" => Result(ResultCommand),
}

/// A command under the id that its device gave it. Sending the same again gets the first answer.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Envelope {
    pub id: CommandId,
    #[serde(flatten)]
    pub command: Command,
}

impl TryFrom<&Value> for Envelope {
    type Error = Refusal;

    fn try_from(json: &Value) -> Result<Self, Refusal> {
        let id = CommandId::deserialize(&json["id"])
            .map_err(|_| Refusal::Malformed("a command needs an `id` that is a UUID".into()))?;
        let command = Command::read(json).map_err(|error| Refusal::Malformed(error.to_string()))?;
        Ok(Self { id, command })
    }
}

impl Club {
    /// Authorizes and decides a command. Any lot is drawn from `seed`.
    pub fn decide(&self, grant: &Grant, command: &Command, seed: u64) -> Result<Outcome, Refusal> {
        let rules = command.rules();
        self.authorize(grant, rules.demand(self)?)?;
        let mut decision = Decision::new(seed);
        rules.decide(self, grant, &mut decision)?;
        Ok(decision.outcome)
    }
}
