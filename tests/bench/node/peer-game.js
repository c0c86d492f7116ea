// Go Fish for boardgame.io, by Cardtable's default rules: 12 characters in 4 colors, and the game
// ends when the pile or a hand is empty. A card is a number, which favors the peer.
const { INVALID_MOVE } = require("boardgame.io/core");

const characterOf = (card) => card >> 2;

function layDown(G, seat, character) {
  const rest = G.hands[seat].filter((card) => characterOf(card) !== character);
  if (G.hands[seat].length - rest.length === 4) {
    G.hands[seat] = rest;
    G.sets[seat].push(character);
  }
}

function setup({ ctx, random }) {
  const handSize = { 2: 7, 3: 6 }[ctx.numPlayers] ?? 5;
  const G = { pile: random.Shuffle([...Array(48).keys()]), hands: [], sets: [], last: null };
  for (let seat = 0; seat < ctx.numPlayers; seat++) {
    G.hands.push(G.pile.splice(0, handSize));
    G.sets.push([]);
    for (let character = 0; character < 12; character++) layDown(G, seat, character);
  }
  return G;
}

function ask({ G, playerID, events }, target, character) {
  const seat = Number(playerID);
  const wanted = (card) => characterOf(card) === character;
  if (target === seat || !G.hands[target] || !G.hands[seat].some(wanted)) return INVALID_MOVE;
  const got = G.hands[target].filter(wanted);
  G.last = { seat, target, character, got: got.length };
  if (got.length) {
    G.hands[target] = G.hands[target].filter((card) => !wanted(card));
    G.hands[seat].push(...got);
    layDown(G, seat, character);
  } else {
    const card = G.pile.pop();
    G.hands[seat].push(card);
    layDown(G, seat, characterOf(card));
    if (!wanted(card)) events.endTurn();
  }
}

function endIf({ G }) {
  const isOver = !G.pile.length || G.hands.some((hand) => !hand.length);
  return isOver ? { scores: G.sets.map((sets) => sets.length) } : undefined;
}

function playerView({ G, ctx, playerID }) {
  const hand = G.hands[playerID] ?? [];
  const legal = [];
  if (playerID === ctx.currentPlayer && !ctx.gameover) {
    for (const character of new Set(hand.map(characterOf))) {
      for (let target = 0; target < ctx.numPlayers; target++) {
        if (target !== Number(playerID)) legal.push([target, character]);
      }
    }
  }
  const counts = G.hands.map((each) => each.length);
  return { hand, counts, sets: G.sets, pile: G.pile.length, last: G.last, legal };
}

module.exports = {
  name: "go-fish",
  minPlayers: 2,
  maxPlayers: 4,
  disableUndo: true,
  setup,
  moves: { ask: { client: false, move: ask } },
  endIf,
  playerView,
};
