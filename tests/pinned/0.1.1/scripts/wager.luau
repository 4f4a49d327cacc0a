-- Uses cards, dice, secrets and sealed moves. Each assertion is something that a script may rely on.
assert(#cards.deck() == 52 and cards.rank("TH") == 10 and cards.rank("AS") == 14 and cards.suit("QD") == "D")
assert(#dice.roll() == 6 and dice.roll(4)[4] == "die 4" and words("bid 3")[2] == 3)
assert(lists.sum(lists.range(2, 4)) == 9 and lists.remove({ 1, 2 }, 2) == 2)

local game = {
	name = "Wager",
	summary = "Each shows a card at once, and adds a hidden die.",
	options = { { key = "players", min = 2, max = 3 }, { key = "goal", values = { "highest", "lowest" } } },
	secrets = { hands = "hands", deck = "pile", cups = "dice" },
	board = { pieces = lists.merge(cards.pieces(), dice.pieces()) },
}

function game.start(options)
	local seats = options.players
	return {
		turn = "chance",
		goal = options.goal,
		deck = cards.deck("QKA", if seats == 2 then "HS" else "DHS"),
		hands = lists.fill(seats, {}),
		cups = lists.fill(seats, {}),
		scores = lists.fill(seats, 0),
		shown = {},
		rounds = {},
		step = 0,
	}
end

function game.chances(state)
	if state.step < 2 * #state.hands then
		return cards.deal(state.deck)
	end
	return if state.step < 3 * #state.hands then dice.roll(2) else { { "calm", weight = 3 }, "storm" }
end

function game.play_chance(state, outcome)
	local seats = #state.hands
	local seat = state.step % seats + 1
	if state.step < 2 * seats then
		table.insert(state.hands[seat], cards.take(state.deck, outcome))
		cards.sort(state.hands[seat])
	elseif state.step < 3 * seats then
		table.insert(state.cups[seat], dice.pips(outcome))
	else
		state.stake = if outcome == "storm" then 2 else 1
		state.turn = lists.range(1, seats)
	end
	state.step += 1
end

function game.tell(_, move)
	return if move == "storm" then "storm" else nil
end

function game.resample(state, _, random)
	local unseen = cards.deck("QKA", if #state.hands == 2 then "HS" else "DHS")
	for _, card in lists.join(state.shown, table.unpack(state.hands)) do
		if card ~= "?" then
			lists.remove(unseen, card)
		end
	end
	for _, pile in lists.join(state.hands, { state.deck }) do
		for index, card in pile do
			pile[index] = if card == "?" then table.remove(unseen, random(#unseen)) else card
		end
	end
	for _, cup in state.cups do
		cup[1] = if cup[1] == "?" then random(2) else cup[1]
	end
end

function game.moves(state, seat)
	return lists.map(state.hands[seat], function(card)
		return { `show {card}`, picks = { card } }
	end)
end

function game.play_together(state, moves)
	local round = {}
	for seat, move in moves do
		local card = cards.take(state.hands[seat], move)
		table.insert(state.shown, card)
		round[seat] = state.stake * cards.rank(card)
		state.scores[seat] += round[seat]
	end
	table.insert(state.rounds, round)
	if #state.hands[1] > 0 then
		return nil
	end
	for seat, cup in state.cups do
		state.scores[seat] += cup[1]
	end
	return result[state.goal](state.scores, "the cards ran out")
end

function game.draw(state, viewer)
	local zones = {
		{ name = "Deck", role = "pile", pieces = state.deck },
		{
			name = "Shown",
			role = "trick",
			pieces = state.shown,
			played_by = lists.map(state.shown, function(_, index)
				return (index - 1) % #state.hands + 1
			end),
		},
	}
	for seat, cup in state.cups do
		local marked = if #cup > 0 then { 1 } else {}
		local mark = if seat == viewer then "lit" else "spent"
		table.insert(zones, { name = "Cup", role = "aside", seat = seat, pieces = cup, [mark] = marked })
	end
	local news = if #state.shown > 0 then "Player 1 showed first." else nil
	return { hands = state.hands, zones = zones, scores = state.scores, rounds = state.rounds, news = news }
end

return game
