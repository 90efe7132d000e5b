//! The way to each screen.

use anyhow::Result;
use emu::Console;
use fastrand::Rng;

use crate::room::Room;
use crate::tour::{EARN_MEDAL, KEEP_GOAL, SIT_OUT_RUN, before_final};
use crate::{FULL_SAVE, Game, VETERAN, release};

#[derive(Clone, Copy)]
pub enum Start {
    /// Gets to the screen, or into a match where random driving will.
    Alone(fn(&mut Rng) -> Result<Game>),
    Linked(fn(&mut Rng) -> Result<Room>),
}
use Start::{Alone, Linked};

const SHOW_ME: &str = r#"tap select; wait "screen show-me""#;

/// By the screen's name in the log.
pub const STARTS: &[(&str, Start)] = &[
    ("title", Alone(title)),
    ("demo", Alone(|chance| then(title(chance)?, r#"wait "screen demo""#))),
    ("menu", Alone(menu)),
    ("setup", Alone(|chance| enter(menu(chance)?, "play"))),
    ("league", Alone(|chance| enter(menu(chance)?, "league"))),
    ("drills", Alone(|chance| enter(menu(chance)?, "drills"))),
    ("lobby", Alone(|chance| enter(menu(chance)?, "link"))),
    ("garage", Alone(|chance| enter(menu(chance)?, "garage"))),
    ("options", Alone(|chance| enter(menu(chance)?, "options"))),
    ("help", Alone(|chance| enter(menu(chance)?, "help"))),
    ("credits", Alone(|chance| enter(menu(chance)?, "credits"))),
    ("challenges", Alone(|chance| enter(menu(chance)?, "challenges"))),
    ("records", Alone(|chance| pick(enter(menu(chance)?, "garage")?, "records"))),
    ("confirm", Alone(|chance| pick(enter(menu(chance)?, "options")?, "erase"))),
    ("confirm", Alone(|_| damaged_save())),
    ("ranked", Alone(|chance| enter(menu(chance)?, "ranked"))),
    ("match", Alone(|chance| confirm(enter(menu(chance)?, "ranked")?))),
    ("promotion", Alone(promotion)),
    ("table", Alone(|_| cup("street"))),
    ("final", Alone(|_| confirm(before_final()?))),
    ("podium", Alone(|_| confirm(cup("crown")?))),
    ("ending", Alone(|_| confirm(then(confirm(cup("crown")?)?, "wait 60")?))),
    ("match", Alone(|_| confirm(cup("street")?))),
    ("match", Alone(|chance| confirm(any_setup(chance)?))),
    ("replay", Alone(|chance| confirm(short_setup(chance)?))),
    ("result", Alone(|chance| confirm(short_setup(chance)?))),
    ("pause", Alone(pause)),
    ("sleep", Alone(|chance| pick(pause(chance)?, "sleep"))),
    ("drill", Alone(any_drill)),
    ("free-play", Alone(|_| confirm(then(enter(Game::at_menu()?, "drills")?, "tap down")?))),
    ("show-me", Alone(|_| then(enter(Game::at_menu()?, "drills")?, SHOW_ME))),
    ("medal", Alone(|_| medal())),
    ("reveal", Alone(|_| then(medal()?, r#"wait 240; tap b; wait "screen reveal" 120"#))),
    ("arcade", Alone(|chance| enter(menu(chance)?, "arcade"))),
    ("run", Alone(any_run)),
    ("score", Alone(|chance| then(any_run(chance)?, SIT_OUT_RUN))),
    ("highlights", Alone(|_| highlights())),
    ("highlight", Alone(|_| confirm(highlights()?))),
    ("replace", Alone(|_| full_cartridge())),
    ("lobby", Linked(room)),
    ("match", Linked(linked_match)),
];

/// With a blank cartridge or a full one.
fn title(chance: &mut Rng) -> Result<Game> {
    Game::with_save(if chance.bool() { VETERAN } else { &[] })
}

fn menu(chance: &mut Rng) -> Result<Game> {
    confirm(title(chance)?)
}

fn then(mut game: Game, script: &str) -> Result<Game> {
    game.play(script).map(|()| game)
}

fn confirm(game: Game) -> Result<Game> {
    then(game, r#"tap a; wait "screen" 120"#)
}

fn enter(mut game: Game, item: &str) -> Result<Game> {
    game.enter(item).map(|()| game)
}

fn pick(mut game: Game, item: &str) -> Result<Game> {
    game.move_to(item)?;
    confirm(game)
}

fn promotion(chance: &mut Rng) -> Result<Game> {
    let mut game = menu(chance)?;
    crate::ranked::get_placed(&mut game).map(|()| game)
}

fn damaged_save() -> Result<Game> {
    let mut save = VETERAN.to_vec();
    [40, VETERAN.len() / 2 + 50].into_iter().for_each(|address| save[address] ^= 4);
    then(Game { console: Console::with_save(&release()?, &save)? }, r#"wait "screen" 300"#)
}

fn cup(name: &str) -> Result<Game> {
    pick(enter(confirm(Game::with_save(VETERAN)?)?, "league")?, name)
}

/// Every row at a random value.
fn any_setup(chance: &mut Rng) -> Result<Game> {
    let mut game = enter(menu(chance)?, "play")?;
    game.shuffle_rows(chance).map(|()| game)
}

/// Goals will come, and an end.
fn short_setup(chance: &mut Rng) -> Result<Game> {
    let mut game = any_setup(chance)?;
    game.choose("cpu", "legend")?;
    game.choose("length", "1min")?;
    Ok(game)
}

fn pause(chance: &mut Rng) -> Result<Game> {
    let wait = chance.u32(..300);
    then(confirm(any_setup(chance)?)?, &format!(r#"wait {wait}; tap start; wait "screen pause""#))
}

fn any_drill(chance: &mut Rng) -> Result<Game> {
    let mut game = enter(menu(chance)?, "drills")?;
    game.play(&format!("tap right {}; tap down {}", chance.u8(..6), chance.u8(..9)))?;
    if game.last("focus")?.ends_with("free-play") {
        game.play("tap up")?;
    }
    confirm(game)
}

fn any_run(chance: &mut Rng) -> Result<Game> {
    let game = enter(menu(chance)?, "arcade")?;
    confirm(then(game, &format!("tap right {}", chance.u8(1..=3)))?)
}

fn medal() -> Result<Game> {
    let game = enter(Game::at_menu()?, "drills")?;
    then(game, &format!(r#"tap right; tap a; {EARN_MEDAL}; wait "screen medal""#))
}

fn highlights() -> Result<Game> {
    enter(confirm(Game::with_save(&FULL_SAVE)?)?, "highlights")
}

fn full_cartridge() -> Result<Game> {
    let game = confirm(enter(confirm(Game::with_save(&FULL_SAVE)?)?, "play")?)?;
    then(game, KEEP_GOAL)
}

fn room(chance: &mut Rng) -> Result<Room> {
    Room::in_lobby(chance.usize(2..=4), chance.u64(..))
}

fn linked_match(chance: &mut Rng) -> Result<Room> {
    let mut room = room(chance)?;
    room.kick_off().map(|()| room)
}
