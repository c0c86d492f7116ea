// From the choices of the set-up page to a place at a table.

import { lookOf } from "../looks/index.js";
import { savedName, takePlace } from "../places.js";
import { service } from "../service.js";
import { hasWindow, SPEEDS } from "./presets.js";

// A friend who has walked away holds up the next round for this long. One device can take its time.
const BREAK_WITH_FRIENDS_MS = 60_000;
const BREAK_AT_ONE_DEVICE_MS = 24 * 60 * 60_000;

export async function openTable(game, choices, signal) {
  const { company, players, options, speed, level } = choices;
  const { pace, reactionMs, windowMs } = SPEEDS[speed];
  const common = {
    game: game.id,
    bot_level: level,
    bot_delay_ms: Math.round(lookOf(game.id).botDelayMs * pace),
    bot_reaction_ms: reactionMs,
  };
  if (company === "strangers") {
    // Options split the pool, so the robots' speed is kept out of them.
    const wish = { ...common, players, options, name: savedName() || undefined };
    const { table, seat, token } = await service.quickMatch(wish, { signal });
    return takePlace(table, seat, { token });
  }
  const paced = { ...(hasWindow(game) && { window_ms: windowMs }), ...options };
  const made = await service.create({ ...common, ...terms(choices), options: paced }, { signal });
  const tokens = made.places.map(({ token }) => token);
  takePlace(made.table, made.seat_tokens[0]?.seat, {
    token: tokens[0] ?? made.spectator_token,
    tokens: tokens.length > 1 ? tokens : undefined,
    code: company === "friends" ? made.join_code : undefined,
    hostToken: made.host_token,
    spectatorToken: made.spectator_token,
  });
}

function terms({ company, players, names, turnSeconds }) {
  const person = (name) => ({ kind: "player", name: name || undefined });
  const bot = { kind: "bot" };
  const seatAt = {
    bots: (seat) => (seat ? bot : person(savedName())),
    friends: (seat) => (seat ? { kind: "open" } : person(savedName())),
    together: (seat) => (names[seat] ? person(names[seat]) : bot),
    nobody: () => bot,
  }[company];
  return {
    seats: Array.from({ length: players }, (_, seat) => seatAt(seat)),
    // A clock would run while the device is passed round.
    turn_timeout_ms: (company !== "together" && turnSeconds * 1000) || undefined,
    round_break_ms: company === "friends" ? BREAK_WITH_FRIENDS_MS : BREAK_AT_ONE_DEVICE_MS,
    shared_controls: true,
    rematches: "rotate",
  };
}
