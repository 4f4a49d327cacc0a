//! A move that is typed or pointed at before the player's turn, and is played as soon as that comes.

use boardroom_shared::Square;
use boardroom_shared::protocol::{Cause, Command, Failure, Message, Player, TimeControl};
use boardroom_shared::view::{Pick, Role};

use super::manner::Manner;
use super::offers::{self, OfferedMove};
use crate::text::rows::clipped;
use crate::visit::{LineState, Next, Visit, commands, words};

pub struct Premove {
    wish: Wish,
    /// The position in which it was made.
    rev: u64,
    /// What the player held then.
    hand: Vec<Pick>,
}

enum Wish {
    Typed(String),
    Pointed(Vec<Pick>),
    /// A piece that has been picked up, and has nowhere to go yet.
    Lifted(Square),
}

impl Visit {
    /// Whether a move would be kept for the player's turn.
    pub fn can_premove(&self) -> bool {
        let is_waiting = self.has_moved_ahead() || !self.room.is_my_turn();
        is_waiting && self.allows_premoves() && !self.is_looking_back() && self.room.view.marks.sealed.is_empty()
    }

    /// Whether pointing at the board would make a move or a premove.
    pub fn can_point(&self) -> bool {
        self.can_move() || self.can_premove()
    }

    /// A slow game has conditional moves instead.
    fn allows_premoves(&self) -> bool {
        let room = &self.room;
        let is_in_play = !room.standing.is_over() && !room.is_on_pause() && !room.players.iter().any(Player::is_free);
        let is_planning =
            room.clock.is_some_and(TimeControl::is_slow) || !room.plans.is_empty() || self.supposition.is_some();
        self.runs_ahead() && room.seats.len() == 1 && is_in_play && !is_planning && self.line.state != LineState::Ended
    }

    /// What to tell the player of their premove, if they have one.
    pub fn premove_status(&self) -> Option<String> {
        let wish = &self.premove.as_ref()?.wish;
        let name = self.name_wish(wish);
        Some(match wish {
            Wish::Lifted(_) => format!("Premove from {name}, where to? Esc cancels."),
            _ => format!("Premove: {name}. Esc cancels it."),
        })
    }

    /// Whether Escape is about a premove. One that has just gone counts, so that a late key does not leave the game.
    pub fn has_premove(&self) -> bool {
        self.premove.is_some() || self.pending.as_ref().is_some_and(|pending| pending.is_premove)
    }

    pub(in crate::visit) fn cancel_premove(&mut self) -> Next {
        match self.premove.take() {
            Some(_) => self.remark("The premove is cancelled."),
            None => self.refuse("The premove has been sent already."),
        }
    }

    pub(in crate::visit) fn premove_picks(&self) -> Vec<Pick> {
        match self.premove.as_ref().map(|premove| &premove.wish) {
            Some(Wish::Pointed(picks)) => picks.clone(),
            Some(Wish::Lifted(square)) => vec![Pick::Square(*square)],
            Some(Wish::Typed(_)) | None => Vec::new(),
        }
    }

    /// With gravity, a premove is marked where its piece would land now.
    pub(in crate::visit) fn premove_squares(&self) -> Vec<Square> {
        let board = &self.room.board;
        let landing = |square: Square| {
            let mut column = (0..board.rows).map(|row| Square::new(square.column, row));
            column.find(|at| !self.shown_view().pieces.contains_key(at)).unwrap_or(square)
        };
        let squares = self.premove_picks().into_iter().filter_map(Pick::square);
        squares.map(|square| if board.has_gravity() { landing(square) } else { square }).collect()
    }

    /// The piece that has been picked up for a premove.
    pub(in crate::visit) fn lifted(&self) -> Option<Square> {
        if let Wish::Lifted(square) = self.premove.as_ref()?.wish { Some(square) } else { None }
    }

    /// What a cursor can be on for a premove, where it does not roam.
    pub fn premove_stops(&self) -> Vec<Pick> {
        if !self.can_premove() {
            return Vec::new();
        }
        let cells = self.room.board.cells.iter().map(|cell| Pick::Square(cell.square));
        let stops = cells.chain(self.own_hand());
        stops.filter(|&pick| self.lifted().is_some() || self.wish_begun_by(pick).is_some()).collect()
    }

    /// Keeps a line as a premove, and returns whether it did. What is more like a command is left to be refused.
    pub(in crate::visit) fn type_ahead(&mut self, text: &str) -> bool {
        let is_short = text.len() <= 3;
        let is_prose = !is_short && text.chars().all(|letter| letter.is_alphabetic() || letter == ' ');
        let is_square = is_short && text.parse::<Square>().is_ok();
        let is_like_a_move = is_square || self.is_move_word(text) || (!is_prose && commands::mistyped(text).is_none());
        let is_kept = self.can_premove() && is_like_a_move && !text.is_empty();
        if is_kept {
            self.keep_premove(Wish::Typed(text.into()));
        }
        is_kept
    }

    /// Takes what is pointed at while the player waits. A new premove replaces the old.
    pub(in crate::visit) fn point_ahead(&mut self, pick: Pick) -> Next {
        let wish = match (self.lifted(), pick) {
            _ if self.premove_picks().last() == Some(&pick) => return Next::Stay,
            (Some(from), Pick::Square(_)) => Some(Wish::Pointed(vec![Pick::Square(from), pick])),
            _ => self.wish_begun_by(pick),
        };
        match wish {
            // While a move is on its way, one more click is more likely impatience than a plan.
            None | Some(Wish::Pointed(_)) if self.pending.is_some() && self.lifted().is_none() => {
                return self.remark("Your last move is still on its way.");
            }
            Some(wish) => self.keep_premove(wish),
            None => return self.refuse("It is not your turn, and no premove begins there."),
        }
        Next::Stay
    }

    fn keep_premove(&mut self, wish: Wish) {
        self.premove = Some(Premove { wish, rev: self.room.standing.rev, hand: self.own_hand().collect() });
    }

    fn wish_begun_by(&self, pick: Pick) -> Option<Wish> {
        let (board, manner) = (&self.room.board, self.manner);
        let whole = Wish::Pointed(vec![pick]);
        let Some(square) = pick.square() else { return self.own_hand().any(|held| held == pick).then_some(whole) };
        let token = self.room.seats.first().and_then(|seat| board.piece(board.sides.get(seat.index())?.token?));
        match self.shown_view().pieces.get(&square).and_then(|&kind| board.piece(kind)) {
            Some(piece) if manner.carries && token.is_none_or(|token| token.colour == piece.colour) => {
                Some(Wish::Lifted(square))
            }
            Some(_) if !board.has_gravity() => manner.on_piece.then_some(whole),
            _ => manner.on_empty.then_some(whole),
        }
    }

    fn own_hand(&self) -> impl Iterator<Item = Pick> {
        let zones = self.shown_view().marks.zones.iter();
        let hands = zones.filter(|zone| zone.role == Role::Hand && zone.seat == self.room.seats.first());
        hands.flat_map(|zone| zone.pieces.iter().copied().map(Pick::Piece))
    }

    fn name_wish(&self, wish: &Wish) -> String {
        let board = &self.room.board;
        let name = |pick: &Pick| match pick.square() {
            Some(square) if board.has_gravity() => Some(format!("column {}", square.column + 1)),
            Some(square) => Some(self.name_of(square)),
            None => Some(board.piece(pick.piece()?)?.to_string()),
        };
        match wish {
            Wish::Typed(text) => clipped(text, words::LONGEST_MOVE),
            Wish::Pointed(picks) => Vec::from_iter(picks.iter().filter_map(name)).join(" to "),
            Wish::Lifted(square) => self.name_of(*square),
        }
    }

    /// Learns how moves are pointed at, and drops the premove if the game has done anything but go on.
    pub(in crate::visit) fn follow_for_premove(&mut self, message: &Message) {
        if matches!(message, Message::Welcome(_) | Message::Update(_)) {
            self.manner = Manner::of(&self.room.view).unwrap_or(self.manner);
        }
        let is_upset = |premove: &mut Premove| match message {
            Message::Welcome(welcome) => welcome.room.standing.rev != premove.rev,
            Message::Update(update) => update.cause == Cause::Seek,
            _ => false,
        };
        if let Some(premove) = self.premove.take_if(is_upset) {
            self.drop_premove(&premove.wish, "the game has changed");
        }
    }

    /// Plays the premove or drops it, if its time has come.
    pub(in crate::visit) fn settle_premove(&mut self) {
        let is_allowed = self.allows_premoves();
        let has_turn = self.room.is_my_turn() && self.line.unanswered.is_none();
        let Some(Premove { wish, rev, hand }) = self.premove.take_if(|_| has_turn || !is_allowed) else { return };
        if self.room.standing.is_over() {
            self.drop_premove(&wish, "the game is over");
        } else if !is_allowed {
            self.drop_premove(&wish, "the game has changed");
        } else if rev == self.room.standing.rev {
            self.drop_premove(&wish, "the move before it was not played");
        } else if self.has_been_dealt_since(&hand) {
            self.drop_premove(&wish, "your hand has changed");
        } else {
            self.play_premove(&wish);
        }
    }

    /// Whether the player now holds a secret card or die that they had not seen.
    fn has_been_dealt_since(&self, earlier: &[Pick]) -> bool {
        let hand = Vec::from_iter(self.own_hand());
        let count = |picks: &[Pick], pick: &Pick| picks.iter().filter(|other| *other == pick).count();
        self.room.view.marks.viewer.is_some() && hand.iter().any(|pick| count(&hand, pick) > count(earlier, pick))
    }

    fn play_premove(&mut self, wish: &Wish) {
        let (board, view) = (&self.room.board, &self.room.view);
        let fitting = match wish {
            Wish::Typed(text) => Vec::from_iter(offers::spelt(board, view, text)),
            Wish::Pointed(picks) => offers::pointed_at(board, view, picks),
            Wish::Lifted(square) => return self.resume_pointing(&[Pick::Square(*square)]),
        };
        match (&fitting[..], wish) {
            // The room plays a move by itself when there is no other.
            ([_], _) if self.room.standing.forced => {}
            ([OfferedMove { loses: true, .. }], _) => self.drop_premove(wish, "it would lose"),
            ([only], Wish::Pointed(_)) => self.send_premove(&only.text),
            // The room may know a spelling that the view does not show.
            (_, Wish::Typed(text)) if !self.room.standing.forced => self.send_premove(text),
            ([_, _, ..], Wish::Pointed(picks)) => self.resume_pointing(picks),
            _ => self.drop_premove(wish, "it is not possible now"),
        }
    }

    fn send_premove(&mut self, text: &str) {
        self.send(Command::Move { text: text.into(), rev: self.rev(), careful: true });
        self.pending.iter_mut().for_each(|pending| pending.is_premove = true);
    }

    /// Leaves as much of it picked as begins a move, for the player to finish.
    fn resume_pointing(&mut self, mut picks: &[Pick]) {
        let choices = &self.room.view.marks.choices;
        while let [earlier @ .., _] = picks
            && !choices.iter().any(|choice| choice.picks().starts_with(picks))
        {
            picks = earlier;
        }
        if self.has_grid() {
            self.begun = picks.iter().filter_map(|pick| pick.square()).collect();
        } else {
            self.drafting.draft.held = picks.to_vec();
        }
    }

    fn drop_premove(&mut self, wish: &Wish, why: &str) {
        if !matches!(wish, Wish::Lifted(_)) {
            self.dialogue.complain(format!("Your premove, {}, was dropped: {why}.", self.name_wish(wish)));
        }
    }

    /// Says why the room refused a premove, and returns whether it was one. The player is not asked to insist.
    pub(in crate::visit) fn announce_refused_premove(&mut self, failure: &Failure) -> bool {
        let Some(pending) = self.pending.as_ref().filter(|pending| pending.is_premove) else { return false };
        self.dialogue
            .complain(format!("Your premove, {}, was dropped: {failure}", clipped(&pending.text, words::LONGEST_MOVE)));
        true
    }
}
