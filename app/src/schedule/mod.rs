//! Match day on screen: the desk, the schedule and a player's day.

mod attention;
mod court_step;
mod court_tile;
mod desk;
mod grid;
mod hours;
mod moving;
mod my_day;
mod options;
mod outlook;
mod paper;
mod queue;
mod reports;
mod screen;

#[cfg(feature = "ssr")]
pub use court_tile::CourtTile;
pub use desk::DeskScreen;
pub use my_day::MyDayScreen;
pub use outlook::OutlookPanel;
pub use screen::ScheduleScreen;

use domain::schedule::{Finish, ScheduleCommand};
use leptos::prelude::*;

use crate::{client::Action, shell::Session};

fn plan(session: Session) -> Action {
    Action::new("Plan the day", ScheduleCommand::Plan { tournament: session.tournament(), seed: None })
}

/// The projected finish as a screen's volt figure, with how it stands against the plan and the hall.
fn finish_figure(finish: Option<Finish>) -> AnyView {
    use domain::text::duration;
    let Some(Finish { time, behind_minutes, spare_minutes }) = finish else {
        return view! { <p class="title lead">"No match is waiting"</p> }.into_any();
    };
    let against_plan = match behind_minutes {
        None => "Not planned yet".to_owned(),
        Some(-4..=4) => "On plan".to_owned(),
        Some(ahead @ ..0) => format!("{} ahead of plan", duration(-ahead)),
        Some(behind) => format!("{} behind plan", duration(behind)),
    };
    let against_hall = spare_minutes.map(|spare| match spare {
        ..0 => format!("{} past closing", duration(-spare)),
        _ => format!("{} of hall time to spare", duration(spare)),
    });
    view! {
        <span class="volt" data-testid="finish">
            {time}
        </span>
        <div class="lead">
            <h2 class="hud">"Estimated finish"</h2>
            <p>
                <b>{against_plan}</b>
            </p>
            <p class="note">{against_hall}</p>
        </div>
    }
    .into_any()
}
