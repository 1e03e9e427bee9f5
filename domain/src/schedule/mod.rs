//! Match day: the plan, the courts, who goes on next, and when everyone else can expect to.
//!
//! The plan and the calls are stored. The [`Forecast`] follows from them, the results and the time.

pub mod planner;

mod absences;
mod attention;
mod calling;
mod clashes;
mod command;
mod court_event;
mod court_view;
mod day;
mod desk;
mod event;
mod forecast;
mod grid;
mod hall;
mod hours;
mod my_day;
mod outlook;
mod pace;
mod planning;
mod queue;
mod refusal;
mod workload;

pub use attention::{Attention, Remedy};
pub use calling::CourtCommand;
pub use command::ScheduleCommand;
pub use court_event::CourtEvent;
pub use court_view::{CourtState, CourtView, OnCourt, Upcoming};
pub use day::{Call, Day, DayRules, Planned, PlayerScoring};
pub use desk::{DeskView, Finish, QueueRow};
pub use event::ScheduleEvent;
pub(crate) use forecast::{Forecast, Forecasts};
pub use grid::{GridRow, ScheduleSetUp, ScheduleView, Tile, TileState};
pub use hours::{Moment, Period, PeriodForm, PeriodKind};
pub(crate) use hours::{minute, timestamp};
pub use my_day::{Appointment, CalledMatch, MyDayView, OwnMatch, ReportedMatch};
pub use outlook::Outlook;
pub use planning::{Draft, Planning};
pub use refusal::ScheduleRefusal;
