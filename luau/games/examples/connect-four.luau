-- The same game as the one that is written in Rust, for the benchmark and the tests to set beside it.
type State = { turn: number, disks: { [string]: string }, heights: { number }, line: { string }? }

local grid = grids.squares(7, 6)
local COLOURS = { "red", "yellow" }
local PIECES = { red = { colour = "red" }, yellow = { colour = "yellow" } }

local game = {
	id = "scripted-connect-four",
	name = "Scripted Connect Four",
	summary = "Drop disks into columns. Four in a row wins.",
	move_noun = "column",
	board = { grid = grid, pattern = "rack", pieces = PIECES, sides = COLOURS },
}

function game.start(): State
	return { turn = 1, disks = {}, heights = lists.fill(grid.columns, 0) }
end

function game.moves(state: State)
	local moves = {}
	for column, height in state.heights do
		local square = grid.at(column, height + 1)
		if square then
			table.insert(moves, { move = column, picks = square })
		end
	end
	return moves
end

function game.play(state: State, move: string, seat: number): Result?
	local column = tonumber(move) :: number
	state.heights[column] += 1
	local square = grid.at(column, state.heights[column]) :: string
	state.disks[square] = COLOURS[seat]
	state.turn = 3 - seat
	state.line = grid.line(state.disks, square, 4)
	if state.line then
		return result.win(seat, "four in a row")
	end
	return if lists.sum(state.heights) == #grid.cells then result.draw("the board is full") else nil
end

function game.draw(state: State): Picture
	return { pieces = state.disks, winning = state.line }
end

return game
