-- Has a card whose moves are the buttons of a menu, a card that is aimed at a player, and a look at a hidden card.
return {
	name = "Court",
	secrets = { hands = "hands" },
	board = {
		pieces = {
			Guard = { shape = "card", name = "Guard", label = "1" },
			Priest = { shape = "card", name = "Priest", label = "2" },
			P2 = { shape = "text", name = "Player 2" },
		},
	},
	moves = { "play Guard left", "play Guard right", "play Priest P2" },
	start = function()
		return { turn = 1, hands = { { "Guard", "Priest" }, { "Guard", "Priest" } } }
	end,
	tell = function(state, move, viewer, seat)
		return if move == "play Priest P2" and viewer == seat then `{move} and saw {state.hands[2][1]}` else move
	end,
	play = function(state, _, seat)
		state.turn = 3 - seat
	end,
	draw = function(state)
		return { hands = state.hands }
	end,
}
