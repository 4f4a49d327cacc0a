--!strict
-- The helpers for lists, results, dice and cards. Scripts in stored rooms use these, so what they do cannot change.

local host = ...

type Piece = { shape: string, colour: string, label: string, suit: string? }
type Result = { winners: (number | { number })?, losers: (number | { number })?, reason: string }

local lists = {}

function lists.range(first: number, last: number): { number }
	local numbers = {}
	for number = first, last do
		table.insert(numbers, number)
	end
	return numbers
end

function lists.copy(value: any): any
	if type(value) ~= "table" then
		return value
	end
	local copy = {}
	for key, entry in value do
		copy[key] = lists.copy(entry)
	end
	return copy
end

function lists.fill<T>(length: number, value: T): { T }
	local list = {}
	for index = 1, length do
		list[index] = lists.copy(value)
	end
	return list
end

function lists.map<T, U>(list: { T }, change: (T, number) -> U): { U }
	local changed = {}
	for index, entry in ipairs(list) do
		changed[index] = change(entry, index)
	end
	return changed
end

function lists.filter<T>(list: { T }, keep: (T) -> any): { T }
	local kept = {}
	for _, entry in ipairs(list) do
		if keep(entry) then
			table.insert(kept, entry)
		end
	end
	return kept
end

function lists.count(values: { [any]: any }, wanted: any): number
	local count = 0
	for _, entry in values do
		if entry == wanted then
			count += 1
		end
	end
	return count
end

function lists.sum(numbers: { number }): number
	local sum = 0
	for _, number in numbers do
		if (number :: any) == "?" then
			error("lists.sum cannot add up what is hidden from whoever is looking", 0)
		end
		sum += number
	end
	return sum
end

function lists.join<T>(...: { T }): { T }
	local joined = {}
	for _, list in { ... } do
		table.move(list, 1, #list, #joined + 1, joined)
	end
	return joined
end

function lists.merge<K, V>(...: { [K]: V }): { [K]: V }
	local merged = {}
	for _, part in { ... } do
		for key, entry in part do
			merged[key] = entry
		end
	end
	return merged
end

local function inspect(value: any): string
	if type(value) ~= "table" then
		return if type(value) == "string" then `"{value}"` else tostring(value)
	end
	local entries = lists.map(value, inspect)
	local others = {}
	for key, entry in value do
		if not entries[key] then
			table.insert(others, `{key} = {inspect(entry)}`)
		end
	end
	table.sort(others)
	return "{" .. table.concat(lists.join(entries, others), ", ") .. "}"
end

function lists.remove<T>(list: { T }, value: T): T
	local index = table.find(list, value)
	if not index then
		error(`there is no {inspect(value)} in the list to remove`, 0)
	end
	table.remove(list, index)
	return value
end

local function words(move: string): { any }
	return lists.map(string.split(move, " "), function(word: string): any
		return if string.match(word, "^%d+$") then tonumber(word) else word
	end)
end

local result = {}

function result.win(seats: number | { number }, reason: string): Result
	if not seats then
		error("result.win needs the seat that has won", 0)
	end
	return { winners = seats, reason = reason }
end

function result.lose(seats: number | { number }, reason: string): Result
	if not seats then
		error("result.lose needs the seat that has lost", 0)
	end
	return { losers = seats, reason = reason }
end

function result.draw(reason: string): Result
	return { winners = {}, reason = reason }
end

local function best(scores: { number }, score: number, reason: string?): Result
	local winners = lists.filter(lists.range(1, #scores), function(seat)
		return scores[seat] == score
	end)
	if #winners == #scores and #scores > 1 then
		return result.draw(`all have {score}`)
	end
	return result.win(winners, reason or `the winning score is {score}`)
end

function result.highest(scores: { number }, reason: string?): Result
	return best(scores, math.max(table.unpack(scores)), reason)
end

function result.lowest(scores: { number }, reason: string?): Result
	return best(scores, math.min(table.unpack(scores)), reason)
end

local function last_word(move: string): any
	local all = words(move)
	return all[#all]
end

local dice = { pips = last_word }

function dice.pieces(faces: number?): { [string]: Piece }
	local pieces = {}
	for pips = 1, faces or 6 do
		pieces[tostring(pips)] = { shape = "die", colour = "white", label = tostring(pips) }
	end
	return pieces
end

function dice.roll(faces: number?): { string }
	return lists.map(lists.range(1, faces or 6), function(pips)
		return `die {pips}`
	end)
end

local RANKS = "23456789TJQKA"
local SUITS = "CDSH"
local SUIT_NAMES: { [string]: string } = { C = "clubs", D = "diamonds", H = "hearts", S = "spades" }

local cards = {}

function cards.deck(ranks: string?, suits: string?): { string }
	local deck = {}
	for suit in string.gmatch(suits or SUITS, ".") do
		for rank in string.gmatch(ranks or RANKS, ".") do
			table.insert(deck, `{rank}{suit}`)
		end
	end
	return deck
end

local function place_in(letters: string, card: string, index: number): number
	local place = type(card) == "string" and #card == 2 and string.find(letters, string.sub(card, index, index), 1, true)
	if not place then
		error(if card == "?" then "this card is hidden from whoever is looking" else `{inspect(card)} is not a card`, 0)
	end
	return place :: number
end

function cards.rank(card: string): number
	return place_in(RANKS, card, 1) + 1
end

function cards.suit(card: string): string
	local place = place_in(SUITS, card, 2)
	return string.sub(SUITS, place, place)
end

function cards.pieces(): { [string]: Piece }
	local pieces = {}
	for _, card in cards.deck() do
		local suit = cards.suit(card)
		local label = if cards.rank(card) == 10 then "10" else string.sub(card, 1, 1)
		local colour = if suit == "H" or suit == "D" then "red" else "black"
		pieces[card] = { shape = "card", colour = colour, label = label, suit = SUIT_NAMES[suit] }
	end
	return pieces
end

function cards.sort(hand: { string }): { string }
	local function order(card: string): number
		return if card == "?" then 0 else 20 * place_in(SUITS, card, 2) + cards.rank(card)
	end
	table.sort(hand, function(one, other)
		return order(one) < order(other)
	end)
	return hand
end

function cards.deal(pile: { any }, word: string?): { string }
	return lists.map(pile, function(card)
		return `{word or "deal"} {card}`
	end)
end

function cards.take(pile: { any }, move: string): any
	local card = last_word(move)
	return lists.remove(pile, if table.find(pile, card) then card else tostring(card))
end

host.helpers = { lists = lists, result = result, dice = dice, cards = cards, words = words, inspect = inspect }
