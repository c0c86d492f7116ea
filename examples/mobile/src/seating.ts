// The ways to a table, and away from one.

import type { Game, Options, Table } from "cardtable";

import { forget, goTo, type SavedPlace, useSaved } from "./saved";
import { service } from "./service";

// Slow enough for a child to follow the bots, to beat them to a slap, and to see a round's result.
const PACE = { bot_delay_ms: 1_500, bot_reaction_ms: 2_500, round_break_ms: 60_000 };

const ownName = () => useSaved.getState().name.trim() || undefined;

let attempt: AbortController | undefined;

/** Calls off a way to a table that still waits for the network. */
export const callOff = () => attempt?.abort();

/** One at a time, so that an impatient player does not get two seats. */
async function sit(take: (options: { signal: AbortSignal }) => Promise<SavedPlace>) {
  if (attempt) return;
  attempt = new AbortController();
  try {
    goTo(await take({ signal: attempt.signal }));
  } finally {
    attempt = undefined;
  }
}

export const create = (game: Game, players: number, options: Options, kind: "bot" | "open") =>
  sit(async ({ signal }) => {
    const seats = [{ name: ownName() }, ...Array(players - 1).fill({ kind })];
    const body = { game: game.id, seats, options, shared_controls: true, ...PACE };
    const { places, join_code } = await service.create(body, { signal });
    return { ...places[0], game: game.id, code: join_code };
  });

export const join = (typed: string) =>
  sit(async ({ signal }) => {
    const code = typed.replace(/[\W_]/g, "").toUpperCase();
    const own = useSaved.getState().places.find((place) => place.code === code);
    if (own) return own;
    const { place, table } = await service.join({ code, name: ownName() }, { signal });
    return { ...place, game: table.game, code };
  });

export async function rematch(table: Table) {
  const { place } = await table.rematch();
  const { tableId, token } = table.place;
  goTo({ ...place, game: table.view.game, previous: { tableId, token } });
  forget(table.place);
}

/** Leaves the table before this one, which tells those still there that the rematch has gone. */
export async function closeRematch({ previous }: SavedPlace) {
  if (previous) await service.leave(previous);
}

/** So that nobody waits for this player. */
export async function leave(table: Table, place: SavedPlace) {
  forget(place);
  await Promise.all([table.leave(), closeRematch(place)]);
}
