//! The commands that sit down at a game, and the plans that they stand for.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use boardroom_shared::protocol::{AbsenceRule, NewRoom, Pair, TimeoutRule, Timing, UndoRule};
use boardroom_shared::{Catalogue, Save, Seat, SeatKind};
use clap::{Args, Parser};

use super::{Setup, Which};
use crate::account::usual_server;
use crate::files;
use crate::recent::Settings;
use crate::server::{Invitation, Server};
use crate::text::phrases;
use crate::visit::Plan;

#[derive(Parser)]
pub enum Sitting {
    /// Play offline: people at this keyboard, bots, or both
    Play {
        /// The game, or its script. `boardroom games` lists them
        game: String,
        #[command(flatten)]
        setup: Setup,
        #[command(flatten)]
        table: Offline,
    },
    /// Go on offline from a save
    Load {
        /// The save, or a PGN, SGF or PDN file
        file: PathBuf,
        #[command(flatten)]
        which: Which,
        /// Bar undoing the saved moves, and drop the undone ones
        #[arg(long)]
        no_history: bool,
        #[command(flatten)]
        table: Offline,
    },
    /// Make a room on a server, and join it
    New {
        /// The game, or its script. `boardroom games` lists them
        #[arg(required_unless_present = "from")]
        game: Option<String>,
        #[command(flatten)]
        setup: Setup,
        /// Start from a save instead
        #[arg(long, value_name = "FILE", conflicts_with = "game")]
        from: Option<PathBuf>,
        #[command(flatten)]
        which: Which,
        /// With --from: bar undoing the saved moves, and drop the undone ones
        #[arg(long, conflicts_with = "game")]
        no_history: bool,
        /// Whether moves can be taken back: ask (with the others' consent), free or off
        #[arg(long, value_name = "RULE", default_value_t)]
        undo: UndoRule,
        /// Let people who play each other ask for hints
        #[arg(long)]
        hints: bool,
        #[command(flatten)]
        time: Time,
        /// What becomes of a player who has gone: wait for them, or let others replace them [default: wait, unless more than two people play a game that is not slow]
        #[arg(long, value_name = "wait|replace")]
        absent: Option<AbsenceRule>,
        /// Play two games, with the seats swapped for the second
        #[arg(long)]
        pair: bool,
        /// Which player to be, from 1 [default: whoever made the save, or the first]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Seat::LIMIT as i64))]
        player: Option<u8>,
        /// List the room in the server's lobby, for anyone to join or watch
        #[arg(long)]
        public: bool,
        /// Let the result change the players' ratings. Everyone must be signed in, and there are no bots, hints or undo
        #[arg(long, conflicts_with_all = ["from", "hints", "undo"])]
        rated: bool,
        /// Keep a seat for this registered player, and put the game in their list. Give it once for each
        #[arg(long, value_name = "NAME")]
        challenge: Vec<String>,
        #[command(flatten)]
        guest: ServerAndName,
    },
    /// Join a room or enter a tournament, or go back to your place in one
    Join {
        /// The link or code of a room or a tournament, or your private link to one
        #[arg(value_name = "LINK_OR_CODE", required = true)]
        link: Vec<String>,
        /// Watch, even if a seat is free or entries are open
        #[arg(long)]
        watch: bool,
        /// Your private code in a tournament, from your slip or your other device
        #[arg(long, value_name = "CODE", conflicts_with = "watch")]
        slip: Option<String>,
        #[command(flatten)]
        guest: ServerAndName,
    },
    /// Step through a save, and play on from any position in it
    Replay {
        /// The save, or a PGN, SGF or PDN file
        file: PathBuf,
        #[command(flatten)]
        which: Which,
    },
}

#[derive(Args)]
pub struct Time {
    /// Limit the time: 5+3 is 5 minutes and 3 seconds more with each move, 30/move is 30 seconds a move, 5d3 has a delay of 3 seconds, 10+5x30 has 5 periods of byo-yomi, and 3days is 3 days a move. 5+3,1+0 gives each seat its own
    #[arg(long, value_name = "CLOCK")]
    clock: Option<Timing>,
    /// What becomes of a player who runs out of time: they lose, or a bot plays for them until they come back [default: lose]
    #[arg(long, value_name = "lose|bot", requires = "clock")]
    timeout: Option<TimeoutRule>,
}

#[derive(Args)]
pub struct Offline {
    /// Make the bots' moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    time: Time,
    /// What the people at this keyboard are called, in the order of their seats, such as Ann,Bob
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    names: Vec<String>,
    /// Play two games, with the seats swapped for the second
    #[arg(long)]
    pair: bool,
}

impl From<Offline> for Settings {
    fn from(Offline { seed, time, names, pair }: Offline) -> Self {
        let settings = Self { seed, names, pair: pair.then(Pair::default), ..Self::default() };
        settings.with_time(time.clock.as_ref(), time.timeout.unwrap_or_default())
    }
}

#[derive(Args)]
pub struct ServerAndName {
    /// The server's address [default: $BOARDROOM_SERVER, or where you last signed in, or this machine]
    #[arg(long, value_name = "URL")]
    server: Option<Server>,
    /// What the others call you. Join with another name to take another seat, as a guest [default: your account's name, or your login name]
    #[arg(long)]
    name: Option<String>,
}

impl Sitting {
    /// The game that it names, if it names one.
    pub fn game_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Play { game, .. } => Some(game),
            Self::New { game, .. } => game.as_mut(),
            _ => None,
        }
    }

    /// `choose` is asked which of a file's games is meant, unless that was given.
    pub fn plan(self, catalogue: &Catalogue, choose: impl Fn(&Path) -> Result<Option<usize>>) -> Result<Plan> {
        let load = |file: &PathBuf, which: &Which, no_history| {
            let number = if which.number().is_some() { which.number() } else { choose(file)? };
            files::load(catalogue, file, number).map(|(save, _)| if no_history { save.without_history() } else { save })
        };
        Ok(match self {
            Self::Play { game, setup, table } => {
                Plan::Play { save: setup.into_save(&game, catalogue), settings: table.into(), file: None }
            }
            Self::Load { file, which, no_history, table } => {
                Plan::Play { save: load(&file, &which, no_history)?, settings: table.into(), file: Some(file) }
            }
            Self::Replay { file, which } => Plan::Replay { save: load(&file, &which, false)? },
            Self::New {
                game,
                setup,
                from,
                which,
                no_history,
                undo,
                hints,
                time,
                absent,
                pair,
                player,
                public,
                rated,
                challenge,
                guest,
            } => {
                let seats = setup.seats.clone();
                let mut request = NewRoom::new(match &from {
                    Some(file) => load(file, &which, no_history)?,
                    None => setup.into_save(&game.unwrap_or_default(), catalogue),
                });
                if !seats.is_empty() {
                    request.save.seats = seats;
                }
                request.undo = undo;
                request.hints = hints;
                request.set_timing(time.clock.as_ref());
                request.timeout = time.timeout.unwrap_or_default();
                request.rated = rated;
                request.challenge = challenge.iter().map(|name| phrases::unmarked(name)).collect();
                request.public = public;
                request.pair = pair;
                if let Some(number) = player {
                    request.save.saved_by = Seat::new(usize::from(number) - 1).into();
                    ensure_persons_seat(&request.save, catalogue)?;
                }
                request.absent = absent.unwrap_or_else(|| usual_absence_rule(&request, catalogue));
                let server = guest.server.map_or_else(usual_server, Ok)?;
                Plan::Host { server, request: request.into(), name: guest.name, file: from, leaving: None }
            }
            Self::Join { link, watch, slip, guest } => {
                let invitation: Invitation = link.join(" ").parse().map_err(anyhow::Error::msg)?;
                let invitation = invitation.with_slip(slip.as_deref());
                Plan::Join { invitation, server: guest.server, name: guest.name, watch }
            }
        })
    }
}

/// Who plays each seat, unless only the server knows the game.
fn seat_kinds(save: &Save, catalogue: &Catalogue) -> Option<Vec<SeatKind>> {
    if !save.seats.is_empty() {
        return Some(save.seats.clone());
    }
    Some(vec![SeatKind::Human; catalogue.start(&save.game, &save.options).ok()?.seats()])
}

fn usual_absence_rule(request: &NewRoom, catalogue: &Catalogue) -> AbsenceRule {
    AbsenceRule::usual_with(&seat_kinds(&request.save, catalogue).unwrap_or_default(), request.clock)
}

fn ensure_persons_seat(save: &Save, catalogue: &Catalogue) -> Result<()> {
    let Some((kinds, seat)) = seat_kinds(save, catalogue).zip(save.saved_by.first()) else { return Ok(()) };
    ensure!(kinds.get(seat.index()) == Some(&SeatKind::Human), "this game has no seat for a person as {seat}");
    Ok(())
}
