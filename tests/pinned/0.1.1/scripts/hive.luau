-- Uses the grids, the options and the marks of a picture. Each assertion is something that a script may rely on.
local PIECES = {
	A = { shape = "triangle", colour = "teal" },
	B = { shape = "king", colour = "orange", label = "B", name = "Queen bee" },
}
local MARKS = { "A", "B" }

local function same(list, text)
	local sorted = lists.copy(list)
	table.sort(sorted)
	assert(table.concat(sorted, " ") == text, inspect(list))
end

local squares, rhombus = grids.squares(3, 4), grids.hexagons(3, 3)
assert(squares.columns == 3 and squares.rows == 4 and #squares.directions == 8 and #rhombus.directions == 6)
assert(squares.at(2, 4) == "b4" and squares.step("a1", { 1, 1 }) == "b2" and squares.step("c1", { 1, 0 }) == nil)
assert(#squares.lines(3) == 14 and #grids.hexagon(3).cells == 19 and not squares.has("d1"))
same({ squares.position("b4") }, "2 4")
same(squares.neighbours("a1"), "a2 b1")
same(squares.around("a1"), "a2 b1 b2")
same(rhombus.neighbours("b1"), "a1 a2 b2 c1")
local places = grids.places({ { name = "home", x = 0, y = 0, ground = "pit" }, { name = "away", x = 2, y = 0 } }, { { "home", "away" } })
same(places.neighbours("away"), "home")
assert(bit32.bxor(5, 3) == 6 and utf8.len("é") == 1 and math.clamp(9, 1, 3) == 3)

local game = {
	id = "hive",
	name = "Hive",
	group = "Pinned",
	summary = "Place or slide a piece. Three in a line win.",
	rules = { "Place a piece, or slide one to a neighbouring cell.", "A group of four loses." },
	notation = "b2, or b2-c2",
	seats = 2,
	phrases = { pass = "passed" },
	move_noun = "cell",
	imbalance = "Player 1 has the advantage.",
	plays_forced_moves = true,
	warns_of_losses = true,
	options = {
		{ key = "size", title = "Size", help = "The cells along a side", min = 3, max = 5, default = 3 },
		{ key = "bonus", min = 0, max = 10, decimal = true },
		{ key = "cells", values = { "hexagons", "squares" } },
		{ key = "setup", text = true },
	},
}

local function grid_of(options)
	return grids[options.cells](options.size, options.size)
end

function game.board(options)
	return {
		grid = grid_of(options),
		pieces = PIECES,
		sides = { "A", { piece = "B", role = "North", opposite = true } },
		layout = if options.cells == "hexagons" then "hexagons" else "tiles",
		pattern = "felt",
	}
end

function game.start(options)
	local marks = {}
	for cell in string.gmatch(options.setup or "", "%S+") do
		if not grid_of(options).has(cell) then
			return `{cell} is not on the board`
		end
		marks[cell] = "B"
	end
	return { turn = 1, marks = marks, size = options.size, cells = options.cells, bonus = options.bonus, left = 12 }
end

function game.moves(state, seat)
	local grid = grid_of(state)
	local moves = lists.join(grid.empty(state.marks), { { "pass", aliases = { "skip" } } })
	for _, from in grid.cells do
		for _, to in if state.marks[from] == MARKS[seat] then grid.neighbours(from) else {} do
			if not state.marks[to] then
				table.insert(moves, `{from}-{to}`)
			end
		end
	end
	return moves
end

function game.refuse(state, text)
	return if state.marks[text] then `{text} is taken` else nil
end

function game.play(state, move, seat)
	local grid = grid_of(state)
	state.turn = 3 - seat
	state.left -= 1
	if move ~= "pass" then
		local path = string.split(move, "-")
		local to = path[#path]
		state.marks[path[1]] = nil
		state.marks[to] = MARKS[seat]
		state.line = grid.line(state.marks, to, 3)
		if state.line then
			return result.win(seat, "three in a line")
		elseif #grid.group(state.marks, to) >= 4 then
			return result.lose({ seat }, "a group of four")
		end
	end
	return if state.left == 0 then result.draw("the moves ran out") else nil
end

function game.evaluate(state, seat)
	return lists.count(state.marks, MARKS[seat]) - lists.count(state.marks, MARKS[3 - seat])
end

function game.draw(state)
	local grid = grid_of(state)
	local function held(mark)
		return lists.filter(grid.cells, function(cell)
			return state.marks[cell] == mark
		end)
	end
	return {
		pieces = state.marks,
		winning = state.line,
		territory = lists.map(MARKS, held),
		hollow = held("A"),
		faded = held("B"),
		alert = { "b2" },
		scores = { #held("A"), #held("B") + state.bonus },
		facts = { "first", "second" },
		caption = `{state.left} moves left`,
		note = "Make a line.",
	}
end

return game
