type State = { turn: Turn, seat: number, scores: { number }, pot: { number }, goal: number, bust: boolean? }
local game = {
	name = "Pig",
	group = "Dice and cards",
	summary = "Roll as often as you dare: a 1 loses all that the turn has won.",
	rules = "Each roll adds to the pot. Hold to bank the pot, or roll a 1 and lose it. Bank the goal to win.",
	phrases = { roll = "rolled", hold = "held" },
	options = { { key = "players", min = 2, max = 8 }, { key = "to", title = "Goal", min = 1, max = 999, default = 100 } },
	board = { pieces = dice.pieces() },
	moves = { "roll", "hold" },
	chances = dice.roll(),
}

function game.start(options: Options): State
	return { turn = 1, seat = 1, scores = lists.fill(options.players, 0), pot = {}, goal = options.to }
end
local function pass_the_die(state: State)
	state.seat = state.seat % #state.scores + 1
	state.turn, state.pot = state.seat, {}
end
function game.play(state: State, move: string, seat: number): Result?
	state.turn, state.bust = "chance", false
	if move == "hold" then
		state.scores[seat] += lists.sum(state.pot)
		pass_the_die(state)
	end
	return if state.scores[seat] >= state.goal then result.win(seat, "the goal is banked") else nil
end
function game.play_chance(state: State, roll: string)
	table.insert(state.pot, dice.pips(roll))
	state.turn, state.bust = state.seat, dice.pips(roll) == 1
	if state.bust then
		pass_the_die(state)
	end
end
function game.evaluate(state: State, seat: number): number
	return 5 * (state.scores[seat] + if seat == state.seat then lists.sum(state.pot) else 0) / state.goal
end
function game.draw(state: State): Picture
	local total = lists.sum(state.pot)
	local news = if state.bust then "A 1 loses the pot." elseif total > 0 then `The pot is {total}.` else nil
	local pot: Zone = { name = `Pot: {total}`, pieces = if state.bust then { 1 } else state.pot }
	return { zones = { pot }, scores = state.scores, caption = `First to {state.goal}`, news = news }
end
return game
