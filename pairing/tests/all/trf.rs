//! The tournament report file.

use boardroom_pairing::{Particulars, System};

use crate::cross_table;
use crate::event::Event;

#[test]
fn every_field_keeps_its_columns_whatever_the_names() {
    let games = "3w1 2b+ 4w? \n 4b= 1w- H \n 1b0 U . \n 2w= F 1b?";
    let names = ["Zoë Müller", "Иван\r\n001\t\u{1b}Петров", &"Long".repeat(20), "\u{200b}"];
    let particulars = Particulars {
        name: "Club\nnight".into(),
        clock: Some("5 minutes each".into()),
        planned_rounds: 5,
        days: ["2026-12-30", "2026-12-31", "2027-01-01"].map(String::from).into(),
        entrants: names.map(String::from).into_iter().zip([Some(1850), Some(900), Some(123_456), None]).collect(),
    };
    let report = cross_table::read(System::Swiss, games).trf(&particulars).unwrap();
    let expected = [
        "012 Club night",
        "042 2026/12/30",
        "052 2027/01/01",
        "062 4",
        "072 3",
        "092 Individual: Swiss System",
        "122 5 minutes each",
        "XXR 5",
        "001    1      Zoe Muller                        1850                             2.0    1     3 w 1     2 b +     4 w  ",
        "001    2      Ivan 001 Petrov                    900                             1.0    4     4 b =     1 w -  0000 - H",
        "001    3      LongLongLongLongLongLongLongLongL 9999                             1.0    3     1 b 0  0000 - U  0000 - Z",
        "001    4      Entrant 4                                                          1.5    2     2 w =  0000 - F     1 b  ",
    ];
    assert_eq!(report.split_terminator("\r\n").collect::<Vec<_>>(), expected);
}

#[test]
fn there_is_no_report_for_more_than_two_seats() {
    assert_eq!(Event::new(System::Swiss, 4, 8, 0).history.trf(&Particulars::default()), None);
}
