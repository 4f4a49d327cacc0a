//! The laws of what is offered and what is accepted.

use std::collections::BTreeSet;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::{LawCheck, TRIED};
use crate::play::sight::Sight;
use crate::view::{Board, Pick, View};
use crate::{Match, Seat, Square};

/// A move that takes more steps than this is taken to have no end.
const MOST_STEPS: usize = 1000;

pub(super) fn are_the_legal_moves(game: &Match, view: &View, legal: &[String], rng: &mut dyn Rng) -> LawCheck {
    let board = game.board();
    let marks = &view.marks;
    ensure!(game.is_over() == legal.is_empty(), "it is someone's turn, but there is no legal move");
    ensure!(game.turn().is_none_or(|seat| seat.index() < game.seats()), "the seat to move does not exist");
    let distinct: BTreeSet<_> = legal.iter().cloned().collect();
    ensure!(distinct.len() == legal.len(), "a legal move is listed twice");
    uses_only_what_the_board_has(&board, view)?;
    if let Some(seat) = game.turn().filter(|_| !marks.steps.is_empty() || marks.ready) {
        return steps_build_the_legal_moves(game, seat, view, legal, rng);
    }
    let offered: BTreeSet<_> = if marks.anywhere {
        board.squares().map(|square| square.to_string()).collect()
    } else {
        let is_open = |square: &Square| !view.pieces.contains_key(square) && !marks.barred.contains(square);
        let empty = marks.on_empty.then(|| board.squares().filter(is_open)).into_iter().flatten();
        marks.choices.iter().map(|choice| choice.text.clone()).chain(empty.map(|square| board.name(square))).collect()
    };
    ensure!(offered == distinct, "the view offers other moves than the legal ones");

    let paths: Vec<_> = marks.choices.iter().map(|choice| choice.picks()).filter(|picks| !picks.is_empty()).collect();
    let ambiguous = paths.iter().any(|path| paths.iter().filter(|other| other.starts_with(path)).count() > 1);
    ensure!(!ambiguous, "the picks of one move begin another's, so a client cannot tell when it is complete");
    Ok(())
}

fn uses_only_what_the_board_has(board: &Board, view: &View) -> LawCheck {
    let marks = &view.marks;
    let pieces = view.pieces.iter().flat_map(|(&square, &kind)| [Pick::Square(square), Pick::Piece(kind)]);
    let in_zones = marks.zones.iter().flat_map(|zone| zone.pieces.iter().copied().map(Pick::Piece));
    let offered = marks.choices.iter().flat_map(|choice| choice.picks()).chain(marks.steps.concat());
    let exists = |pick| match pick {
        Pick::Square(square) => square.column < board.columns && square.row < board.rows,
        Pick::Piece(kind) => board.piece(kind).is_some(),
    };
    let is_sound = pieces.chain(in_zones).chain(offered).all(exists);
    ensure!(is_sound, "the view uses a square or a kind of piece that the board lacks");
    Ok(())
}

fn steps_build_the_legal_moves(game: &Match, seat: Seat, view: &View, legal: &[String], rng: &mut dyn Rng) -> LawCheck {
    let draft = |picks: &[Pick]| {
        game.draft(seat, picks, Sight::Everything).map_err(|why| format!("{picks:?} are refused: {why}"))
    };
    let is_button = |text: &&String| view.marks.choices.iter().any(|choice| choice.text == **text);
    for text in legal.sample(rng, TRIED).filter(|text| !is_button(text)) {
        let (_, built) = draft(&game.picks(seat, text))?;
        ensure!(built.as_ref() == Some(text), "the picks of {text} build {built:?}");
    }
    let mut picks = Vec::new();
    let mut steps = view.marks.steps.clone();
    if steps.is_empty() {
        return Ok(());
    }
    for _ in 0..MOST_STEPS {
        picks.extend(steps.choose(rng).ok_or(format!("the steps {picks:?} lead nowhere"))?);
        match draft(&picks)? {
            (_, Some(text)) if is_legal(game, legal, &text) => return Ok(()),
            (_, Some(text)) => return Err(format!("steps that are on offer build {text}, which is not legal")),
            (change, None) => steps = change.marks.steps,
        }
    }
    Err("the steps on offer never make a whole move".into())
}

/// Where a move needs no step, the others that steps could make of it may be too many to list.
fn is_legal(game: &Match, legal: &[String], text: &String) -> bool {
    legal.contains(text) || (game.check(None, text).is_ok() && game.view().marks.ready)
}

pub(super) fn only_legal_moves_are_accepted(
    game: &Match,
    tried: &[String],
    legal: &[String],
    known: &BTreeSet<String>,
) -> LawCheck {
    for text in tried {
        // Case may be all that tells two moves apart, as with bxc6 and Bxc6.
        let word = |text: &str| text.trim_end_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        let has_twin = legal.iter().any(|other| other != text && word(other) == word(text));
        let spellings = [text.clone(), text.to_lowercase(), format!("  {}\t", text.to_uppercase())];
        for spelling in spellings.into_iter().take(if has_twin { 1 } else { 3 }) {
            let read = game.check(None, &spelling).map(|checked| checked.text);
            ensure!(read.as_ref() == Ok(text), "the legal move {text}, typed as {spelling:?}, is read as {read:?}");
        }
    }
    for text in known {
        // What is canonical in one position may be an alias in another, so look at what the text was read as.
        match game.check(None, text) {
            Ok(read) => {
                ensure!(is_legal(game, legal, &read.text), "{text:?} is accepted, but is not among the legal moves")
            }
            Err(error) => ensure!(!error.to_string().is_empty(), "{text:?} is refused without a reason"),
        }
    }
    Ok(())
}
