//! What must hold of any input at all. The fuzzers in `fuzz/` run these, and so does a quick seeded test.

use std::time::Duration;

use boardroom_shared::protocol::{Message, NewRoom, Request, Token};
use boardroom_shared::records::{self, Format};
use boardroom_shared::room::{Instruction, Moment, Opening, Person, Room, Viewer};
use boardroom_shared::{Catalogue, Options, Save};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

/// The first byte chooses a game, and each line is a move. One of `#` and a letter stands for some legal move.
pub fn moves(bytes: &[u8]) {
    let (catalogue, Some((&choice, script))) = (Catalogue::standard(), bytes.split_first()) else { return };
    let about = catalogue.games().cycle().nth(choice.into()).unwrap();
    let mut game = catalogue.start(&about.id, &Options::default()).unwrap();
    for line in String::from_utf8_lossy(script).lines() {
        let legal = game.legal_moves();
        let ply = game.ply();
        let chosen = if let [b'#', index] = line.as_bytes() { legal.iter().cycle().nth((*index).into()) } else { None };
        match game.play(chosen.map_or(line, String::as_str)) {
            Ok(()) => assert!(legal.contains(&Save::of(&game, Vec::new()).moves[ply])),
            Err(error) => {
                assert!(chosen.is_none() && game.ply() == ply);
                assert_harmless(&error.to_string());
            }
        }
    }
}

/// Each line is a frame, which two people take turns to send to a room.
pub fn messages(bytes: &[u8]) {
    let request = NewRoom::from_bytes(br#"{"game":"saw","options":{"players":3},"clock":"1+1"}"#).unwrap();
    let people = ["Ann", "Bob"].map(|name| Person::guest(Token::new(name).hash(), name));
    let mut room =
        Room::open(&Catalogue::standard(), &Opening::new(request, people[0].key.clone()), Duration::ZERO).unwrap();
    for person in &people {
        room.replay(&room.admit(person).unwrap(), Duration::ZERO).unwrap();
    }
    let mut mirror = room.seen_by(Viewer::WATCHER, &Moment::default());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for (frame, person) in String::from_utf8_lossy(bytes).lines().zip(people.iter().cycle()) {
        let command = Request::parse(frame).command;
        command.iter().for_each(|command| assert_eq!(Request::parse(&command.to_json()).command.as_ref(), Ok(command)));
        match command.and_then(|command| room.handle(person, &command, &Moment::default(), &mut rng)) {
            Ok(Instruction::Store(event)) => {
                room.apply(&event, Duration::ZERO).unwrap().0.iter().for_each(|it| mirror.apply(&it.message))
            }
            Ok(_) => {}
            Err(refusal) => assert_harmless(&refusal.to_string()),
        }
        let fresh = room.seen_by(Viewer::WATCHER, &Moment::default());
        mirror.permissions.clone_from(&fresh.permissions);
        assert_eq!(mirror, fresh);
        // A client reads whatever its server sends.
        serde_json::from_str::<Message>(frame).iter().for_each(|message| mirror.clone().apply(message));
    }
}

/// The bytes are a save, or a request for a room.
pub fn saves(bytes: &[u8]) {
    let catalogue = Catalogue::standard();
    for save in [Save::from_bytes(bytes), NewRoom::from_bytes(bytes).map(|request| request.save)] {
        match save.and_then(|save| Ok(Save::of(&save.restore(&catalogue)?, save.seats))) {
            Ok(save) => {
                let again = Save::from_bytes(&save.to_bytes()).unwrap();
                assert_eq!(Save::of(&again.restore(&catalogue).unwrap(), again.seats), save);
            }
            Err(error) => assert_harmless(&error.to_string()),
        }
    }
}

/// The bytes are a PGN, PDN or SGF file.
pub fn records(bytes: &[u8]) {
    let catalogue = Catalogue::standard();
    for record in records::read(bytes) {
        match record.and_then(|record| record.canonical(&catalogue)) {
            Ok((save, game)) => {
                let Some(format) = Format::of_game(game.about()).filter(|_| !bytes.starts_with(b"{")) else { continue };
                let written = format.write(&save, &catalogue).unwrap();
                let (_, again) = records::pick(records::read(&written[..]), 1).unwrap().canonical(&catalogue).unwrap();
                assert_eq!((again.view().pieces, again.ply()), (game.view().pieces, game.ply()));
            }
            Err(error) => assert_harmless(&error.to_string()),
        }
    }
}

fn assert_harmless(sentence: &str) {
    assert!((1..2000).contains(&sentence.len()) && !sentence.contains(char::is_control), "{sentence:?}");
}
