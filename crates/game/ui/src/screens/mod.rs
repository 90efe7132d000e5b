//! The screens, and the one place that knows them all. No screen names another: it returns a route.

pub mod arcade;
pub mod challenges;
mod confirm;
mod credits;
mod demo;
pub mod drills;
pub mod earnings;
mod garage;
pub mod help;
mod highlights;
mod league;
pub mod link_notice;
mod lobby;
pub mod main_menu;
mod options;
mod pause;
pub mod players;
mod playing;
mod ranked;
pub mod ranks;
mod records;
mod replay;
pub mod result;
mod reveal;
pub mod route;
pub mod screen;
mod setup;
mod showcase;
mod title;

use alloc::boxed::Box;

use play::Kind;

use self::route::{Route, Transition};
use self::screen::{AnyScreen, State};
use crate::career::challenges::Counter;

/// The screen at the end of `route`. It takes over once the last one has left.
pub fn open(
    route: Route,
    State { stage, career, session, signals }: &mut State,
) -> Box<dyn AnyScreen> {
    match route {
        Route::Title => Box::new(title::Title::default()),
        Route::Menu(item) => Box::new(main_menu::MainMenu::at(item, career)),
        Route::Demo => Box::new(demo::Demo),
        Route::Setup => Box::new(setup::SetupScreen::new()),
        Route::Match(kind) => Box::new(playing::Playing::new(kind)),
        Route::Resume => match stage.live.kind {
            Kind::Drill(run) => Box::new(drills::Drilling::new(career.index_of(run.drill()))),
            Kind::Arcade(run) => Box::new(arcade::Arcading::new(run.game(), stage.venue, career)),
            Kind::Practice => Box::new(drills::FreePlay::new(stage.venue, stage.venues)),
            kind => Box::new(playing::Playing::new(kind)),
        },
        Route::Replay => Box::new(replay::Replay::default()),
        Route::AfterReplay => Box::new(playing::Playing::after_replay()),
        Route::Result => Box::new(result::MatchResult::new(stage, career, signals)),
        Route::Pause(row) => Box::new(pause::Pause::at(row, stage.match_kind(), career)),
        Route::Abandon(how) => Box::new(pause::Abandon::new(how, stage, career)),
        Route::Sleep => Box::new(pause::SleepCountdown::new()),
        Route::Dark => Box::new(pause::Dark::default()),
        Route::Cups(cup) => Box::new(league::Cups::new(cup, career, signals)),
        Route::Table(cup) => Box::new(league::Standings::new(cup, career)),
        Route::Final(cup) => Box::new(league::Final::new(cup, stage.venue, career, signals)),
        Route::Podium(cup) => Box::new(league::Podium::new(cup, career, signals)),
        Route::Ending => Box::new(league::Ending::default()),
        Route::Drills(entry) => Box::new(drills::DrillList::new(entry, career)),
        Route::Drill(index) => Box::new(drills::Drilling::new(index)),
        Route::ShowMe(index) => Box::new(drills::ShowMe::new(index, stage)),
        Route::Medal => match stage.drill() {
            Some(run) => Box::new(drills::DrillResult::new(run, career, signals)),
            None => Box::new(drills::DrillList::new(None, career)),
        },
        Route::FreePlay(venue) => Box::new(drills::FreePlay::new(venue, stage.venues)),
        Route::Ranked => Box::new(ranked::Ranked::new(career, stage.venues, signals)),
        Route::Promotion => Box::new(ranked::Promotion::new(career)),

        Route::Arcade => Box::new(arcade::ArcadeList::new(None, stage, career)),
        Route::ArcadeAt(game) => Box::new(arcade::ArcadeList::new(Some(game), stage, career)),
        Route::ArcadeRun(game, venue) => Box::new(arcade::Arcading::new(game, venue, career)),
        Route::ArcadeRetry | Route::ArcadeResult => match (stage.run(), route) {
            (Some(run), Route::ArcadeRetry) => {
                Box::new(arcade::Arcading::new(run.game(), stage.venue, career).restarting())
            }
            (Some(run), _) => Box::new(arcade::ArcadeResult::new(run, career, signals)),
            (None, _) => Box::new(arcade::ArcadeList::new(None, stage, career)),
        },

        Route::Challenges => Box::new(challenges::ChallengeList::default()),
        Route::Garage => Box::new(garage::Garage::new(career)),
        Route::Reveal => Box::new(reveal::Reveal::new(Transition::Slide(Route::Garage), career)),
        Route::Records => Box::new(records::Records::new(career)),
        Route::Highlights(index) => Box::new(highlights::HighlightList::new(index, career)),
        Route::Watch(showing) => {
            career.count(Counter::HIGHLIGHTS_WATCHED);
            Box::new(highlights::Watch::new(showing))
        }
        Route::Replace(then) => Box::new(highlights::Replace::new(then)),
        Route::Options => Box::new(options::OptionsScreen::new(career)),
        Route::Help => Box::new(help::Help::new(stage)),
        Route::Credits(page) => Box::new(credits::Credits { page }),
        Route::Confirm(question) => Box::new(confirm::Confirm::new(question)),
        Route::Lobby(ending) => Box::new(lobby::Lobby::new(ending, career, session, signals)),
    }
}

/// The reveal of the career's unseen rewards, on the way to `then`.
pub fn reveal(then: Transition, state: &mut State) -> Box<dyn AnyScreen> {
    Box::new(reveal::Reveal::new(then, &mut state.career))
}
