-- A whole Boardroom game. After a change, try it with: boardroom play FILE
type State = { turn: number, marks: { [string]: string }, line: { string }? }

local grid = grids.squares(3, 3)
local MARKS = { "X", "O" }
local PIECES = {
	X = { shape = "text", colour = "red", label = "X" },
	O = { shape = "text", colour = "blue", label = "O" },
}
local game = {
	name = "Tic-tac-toe",
	summary = "Take turns to mark a square. Three in a row wins.",
	board = { grid = grid, pieces = PIECES, sides = MARKS },
}

function game.start(): State
	return { turn = 1, marks = {} }
end

function game.moves(state: State)
	return grid.empty(state.marks)
end

function game.play(state: State, move: string, seat: number): Result?
	state.marks[move] = MARKS[seat]
	state.turn = 3 - seat
	state.line = grid.line(state.marks, move, 3)
	if state.line then
		return result.win(seat, "three in a row")
	end
	return if #grid.empty(state.marks) == 0 then result.draw("the board is full") else nil
end

function game.draw(state: State): Picture
	return { pieces = state.marks, winning = state.line }
end

return game
