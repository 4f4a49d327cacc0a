-- What a Boardroom script is given, for an editor that has the Luau language server.
-- Name this file in its setting luau-lsp.types.definitionFiles.

export type Turn = number | { number } | "chance"
export type Options = { [string]: any }
-- A cell or a piece. A number stands for its digits.
export type Name = string | number
export type Move = Name | { move: Name, picks: (Name | { Name })?, aliases: (string | { string })?, weight: number? }
export type Result = { reason: string }

export type Piece = { shape: string?, colour: string?, label: Name?, name: string?, suit: string? }
export type Side = { piece: Name?, role: string?, opposite: boolean? }
export type Place = { name: string?, x: number, y: number, ground: string? }
export type Direction = { number }
-- A piece for each cell. Luau would not take a { string } for an { any }, so a table of anything is {}, and a list is any.
export type Pieces = {}

export type Places = {
	cells: { string },
	has: (cell: string) -> boolean,
	neighbours: (cell: string) -> { string },
	empty: (pieces: Pieces) -> { string },
	group: (pieces: Pieces, cell: string) -> { string },
}

export type Grid = Places & {
	columns: number,
	rows: number,
	directions: { Direction },
	at: (column: number, row: number) -> string?,
	position: (cell: string) -> (number, number),
	step: (cell: string, direction: Direction) -> string?,
	around: (cell: string) -> { string },
	line: (pieces: Pieces, cell: string, length: number) -> { string }?,
	lines: (length: number) -> { { string } },
}

export type Board = { grid: Places?, pieces: {}?, sides: any, pattern: string?, layout: string? }

export type Zone = {
	name: string,
	pieces: any,
	role: string?,
	seat: number?,
	played_by: { number }?,
	lit: any,
	spent: any,
}

export type Picture = {
	pieces: Pieces?,
	counts: { [string]: number }?,
	hands: any,
	zones: { Zone }?,
	scores: { number }?,
	facts: { string }?,
	rounds: { { number } }?,
	caption: string?,
	news: string?,
	note: string?,
	winning: { string }?,
	trail: { string }?,
	territory: { { string } }?,
	hollow: { string }?,
	faded: { string }?,
	alert: { string }?,
}

declare grids: {
	squares: (columns: number, rows: number) -> Grid,
	hexagons: (columns: number, rows: number) -> Grid,
	hexagon: (side: number) -> Grid,
	places: (places: { Place }, links: { { string } }?) -> Places,
}

declare result: {
	win: (seats: number | { number }, reason: string) -> Result,
	lose: (seats: number | { number }, reason: string) -> Result,
	draw: (reason: string) -> Result,
	highest: (scores: { number }, reason: string?) -> Result,
	lowest: (scores: { number }, reason: string?) -> Result,
}

declare dice: {
	pieces: (faces: number?) -> { [string]: Piece },
	roll: (faces: number?) -> { string },
	pips: (outcome: string) -> number,
}

declare cards: {
	pieces: () -> { [string]: Piece },
	deck: (ranks: string?, suits: string?) -> { string },
	rank: (card: string) -> number,
	suit: (card: string) -> string,
	sort: (hand: { string }) -> { string },
	deal: <T>(pile: { T }, word: string?) -> { string },
	take: <T>(pile: { T }, move: string) -> T,
}

declare lists: {
	range: (first: number, last: number) -> { number },
	fill: <T>(length: number, value: T) -> { T },
	copy: <T>(value: T) -> T,
	map: <T, U>(list: { T }, change: (T, number) -> U) -> { U },
	filter: <T>(list: { T }, keep: (T) -> any) -> { T },
	count: (values: any, wanted: any) -> number,
	sum: (numbers: { number }) -> number,
	join: <T>(...{ T }) -> { T },
	merge: (...any) -> { [any]: any },
	remove: <T>(list: { T }, value: T) -> T,
}

declare function words(move: string): { any }
declare function inspect(value: any): string
