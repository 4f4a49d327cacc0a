//! What the helpers return. Scripts in stored rooms depend on each of these.

use crate::{counting, start};

fn value_of(expression: &str) -> String {
    start(&counting(&format!("function game.draw() return {{ caption = inspect({expression}) }} end")))
        .view()
        .marks
        .caption
}

#[test]
fn each_helper_gives_what_the_reference_says() {
    for (expression, expected) in [
        ("grids.squares(2, 2).cells", r#"{"a1", "b1", "a2", "b2"}"#),
        ("grids.squares(3, 3).neighbours('a1')", r#"{"b1", "a2"}"#),
        ("grids.squares(3, 3).around('a1')", r#"{"b1", "a2", "b2"}"#),
        ("grids.squares(3, 3).step('c3', { 1, 0 })", "nil"),
        ("{ grids.squares(3, 3).position('c2') }", "{3, 2}"),
        ("#grids.squares(7, 6).lines(4)", "69"),
        ("grids.squares(3, 3).line({ a3 = 1, b2 = 1, c1 = 1 }, 'b2', 3)", r#"{"a3", "b2", "c1"}"#),
        ("grids.squares(3, 3).line({}, 'b2', 3)", "nil"),
        ("grids.squares(2, 2).empty({ a1 = 'X', b2 = false })", r#"{"b1", "a2", "b2"}"#),
        ("grids.squares(3, 1).group({ a1 = 'X', b1 = 'X', c1 = 'O' }, 'a1')", r#"{"a1", "b1"}"#),
        ("grids.hexagons(2, 2).neighbours('b1')", r#"{"a1", "b2", "a2"}"#),
        (
            "{ #grids.hexagon(3).cells, #grids.hexagon(3).neighbours('c3'), grids.hexagon(3).has('a1') }",
            "{19, 6, false}",
        ),
        ("#grids.hexagon(13).cells + #grids.squares(26, 26).cells", "1145"),
        (
            "grids.places({ { name = 'a', x = 0, y = 0 }, { name = 'b', x = 1, y = 0 } }, { { 'a', 'b' } }).neighbours('b')",
            r#"{"a"}"#,
        ),
        ("dice.roll(2)", r#"{"die 1", "die 2"}"#),
        ("dice.pips('die 12')", "12"),
        ("cards.deck('TA', 'HS')", r#"{"TH", "AH", "TS", "AS"}"#),
        ("{ #cards.deck(), cards.rank('AS'), cards.rank('2C'), cards.suit('TH') }", r#"{52, 14, 2, "H"}"#),
        ("cards.sort({ 'AS', '2S', 'KC' })", r#"{"KC", "2S", "AS"}"#),
        ("cards.deal({ 'QS', 7 }, 'flip')", r#"{"flip QS", "flip 7"}"#),
        (
            "{ cards.take({ 7 }, 'prize 7'), cards.take({ '7' }, '7'), cards.take({ '2D' }, 'deal 2D') }",
            r#"{7, "7", "2D"}"#,
        ),
        ("words('ask 2 Q')", r#"{"ask", 2, "Q"}"#),
        ("lists.join(lists.range(1, 2), lists.fill(2, {}))", "{1, 2, {}, {}}"),
        ("lists.merge({ a = 1 }, { b = 2 })", "{a = 1, b = 2}"),
        ("result.lowest({ 3, 1, 1 }).winners", "{2, 3}"),
        ("result.highest({ 2, 2 }).winners", "{}"),
        ("tostring({})", r#""table""#),
    ] {
        assert_eq!(value_of(expression), expected, "{expression}");
    }
}

#[test]
fn a_state_comes_back_as_it_was() {
    let state = "{ turn = 1, all = { 0, 255, 256, -1, 0.5, 2^53, 1/0, true, false, '', 'é' }, [7] = { [true] = {} }, deep = { { { { 1 } } } } }";
    let source = counting(&format!(
        "function game.start() return {state} end function game.draw(state) return {{ caption = inspect(state) }} end"
    ));
    assert_eq!(start(&source).view().marks.caption, value_of(state));
}
