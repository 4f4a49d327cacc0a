//! Keeps the web client's TypeScript declarations in step with the Rust types.

use ts_rs::{Config, TS};

use super::{UPDATE, assert_current};
use crate::protocol::*;
use crate::view::*;
use crate::*;

macro_rules! declarations {
    ($config:expr, $($name:ty),+) => { [$(format!("export {}\n", <$name>::decl($config))),+].concat() };
}

#[test]
fn the_web_clients_types_are_those_of_the_messages() {
    let config = Config::new().with_large_int("number");
    #[rustfmt::skip]
    let declarations = declarations!(
        &config,
        Command, Message, Effect, Welcome, Snapshot, Standing, Update, Cause, Offer, OfferKind, OfferEnd, Failure, ErrorCode,
        Created, Found, Summary, Listing, Workshop, Contents, FiledGame, Heading, Save, About, OptionSpec, Allowed, Options, Player, SeatKind, UndoRule,
        Board, Pattern, Side, Piece, Shape, Colour, Kind, View, Change, TrailChange, Marks, Choice, Menu, Pick,
        Advert, Card, Lobby, ChatLine, Clocks, TimeControl, Permissions, CommandKind, Accent, Style, Place,
        Countdown, AbsenceRule, TimeoutRule, PlanChange, Pair, Splice, Entry, SealedMove, Layout, Cell, Ground, Zone, Role, Suit,
        Credentials, SignedIn, Site, Me, Vacation, Claim, Profile, Rating, Rival, RatingHistory, RatingPoint, Leaderboard, Leader,
        Sittings, Sitting, Challenge, NewSeek, Seeking, ArchivePage, FinishedGame, RatingChange,
        Tournament, System, Schedule, Arrangements, Entrant, Pairing, Leg, TieBreak, Ranking, Notice, Part, Glimpses, Glimpse,
        Slip, Slips, EntryChange, Decision, OwnTournaments, OwnTournament, Booking, Fixture,
        analysis::Source, analysis::Question, analysis::Outline, analysis::Review, analysis::Variation, analysis::Point, analysis::Mistake,
        bot::ChosenMove, bot::Verdict, Outcome, Seat, Seats, Square, RoomCode, Token, serde_json::Value
    );
    assert_current("static/protocol.d.ts", &format!("// Generated from the Rust types by: {UPDATE}\n{declarations}"));
}
