// Saves of the games with dice and cards.

const DECK = [..."CDSH"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));

/** The cards of a seat when the deck is dealt in order. Seat 0 has 2C 6C TC AC 5D 9D KD 4S 8S QS 3H 7H JH. */
export const handOf = (seat) => DECK.filter((_, index) => index % 4 === seat);

/** One hand of Hearts with that deal, after so many cards. Each seat plays the first that follows suit, if it has one. */
export function hearts({ cards = 0, first_pass = "none", ...more }) {
  const hands = [0, 1, 2, 3].map(handOf);
  const played = [];
  for (let leader = 0; played.length < cards;) {
    const trick = [];
    for (let place = 0; place < 4; place++) {
      const hand = hands[(leader + place) % 4];
      const follows = hand.findIndex((card) => card[1] === trick[0]?.[1]);
      trick.push(...hand.splice(Math.max(follows, 0), 1));
    }
    const height = (card) => (card[1] === trick[0][1] ? DECK.indexOf(card) : -1);
    leader = (leader + trick.map(height).indexOf(Math.max(...trick.map(height)))) % 4;
    played.push(...trick);
  }
  const moves = [...DECK.map((card) => `deal ${card}`), ...played.slice(0, cards)];
  return { game: "hearts", options: { to: 0, first_pass }, moves, ...more };
}

/** The square of one of White's points. */
export const point = (number) => (number <= 12 ? `${"mlkjihfedcba"[number - 1]}1` : `${"abcdefhijklm"[number - 13]}2`);
