// Plays every game through the generated client, and prints the id of each that it finished.
// Then it acts as a platform, whose API key is its second argument.

import assert from "node:assert/strict";
import * as api from "./build/clients/typescript/index.js";

const [basePath, apiKey] = process.argv.slice(2);
const platform = new api.Configuration({ basePath, apiKey });
const lang = "de";
const as = (accessToken?: string) => new api.Configuration({ basePath, accessToken });

/** What the client parsed, once it is shown that writing it back gives all that was sent. */
async function whole<T>(call: Promise<api.ApiResponse<T>>, toJson: (parsed: T) => unknown) {
  const response = await call;
  const sent = await response.raw.clone().json();
  const parsed = await response.value();
  assert.deepEqual(JSON.parse(JSON.stringify(toJson(parsed))), sent);
  return parsed;
}

async function play(game: api.Game): Promise<void> {
  const isTimed = game.options.some((option) => option.name === "window_ms");
  const tableRequest = {
    game: game.id,
    seats: Array.from({ length: game.minPlayers }, () => ({})),
    options: { maxMoves: 100, windowMs: isTimed ? 600_000 : undefined },
    seed: "clients",
  };
  const creation = new api.TablesApi(platform).createTableRaw({ tableRequest });
  const created = await whole(creation, api.CreatedTableToJSON);
  const seats = created.seatTokens.map(({ token }) => new api.PlayApi(as(token)));
  const tableId = created.table.id;

  let table = created.table;
  while (!table.outcome) {
    const seat = seats[table.waitingFor[0]];
    const moveRequest = await seat.getHint({ tableId, lang });
    ({ table } = await whole(seat.makeMoveRaw({ tableId, moveRequest, lang }), api.UpdateToJSON));
    assert(table.scene?.prompt);
  }

  const live = new api.LiveApi(as(created.seatTokens[0].token));
  await whole(live.getEventsRaw({ tableId, after: 0 }), api.UpdateToJSON);
  await whole(seats[0].getRecordRaw({ tableId }), api.GameRecordToJSON);

  const refusal = await seats[0].getHint({ tableId }).catch((error: unknown) => error);
  assert(refusal instanceof api.ResponseError);
  assert.equal(api.ProblemFromJSON(await refusal.response.json()).code, "game_over");
}

async function actForPlayers(): Promise<void> {
  const [players, tables] = [new api.PlayersApi(platform), new api.TablesApi(platform)];
  const [time, play] = [new api.TimeApi(platform), new api.PlayApi(platform)];
  const zoe = "school/Zoë";
  let tableId = "";
  for (const playerId of [zoe, "ben"]) {
    const wishes = { terms: { group: "typescript" }, avoid: ["cy"] };
    const quickMatchRequest = { game: "war", players: 2, playerId, ...wishes };
    const taken = await whole(players.quickMatchRaw({ quickMatchRequest }), api.TakenSeatToJSON);
    tableId = taken.table.id;
  }

  const waiting = tables.listTablesRaw({ playerId: zoe, myTurn: true, group: "typescript" });
  assert.equal((await whole(waiting, api.TablePageToJSON)).tables[0].id, tableId);
  const renamed = players.renameSeatRaw({ tableId, seat: 0, renameRequest: { name: "Zoë" } });
  assert.equal((await whole(renamed, api.TableViewToJSON)).seats[0].playerId, zoe);
  assert((await whole(time.pauseTableRaw({ tableId }), api.TableViewToJSON)).paused);
  await time.resumeTable({ tableId });
  const timed = time.changeTermsRaw({ tableId, termsRequest: { botDelayMs: 5 } });
  assert.equal((await whole(timed, api.TableViewToJSON)).botDelayMs, 5);
  const own = new api.PlatformApi(platform);
  assert((await whole(own.getUsageRaw(), api.UsageToJSON)).days[0].tables);
  assert.equal((await whole(own.getWebhookStatusRaw(), api.WebhookStatusToJSON)).pending, 0);

  const resigned = play.resignRaw({ tableId, cardtablePlayer: encodeURIComponent(zoe) });
  assert.deepEqual((await whole(resigned, api.TableViewToJSON)).outcome?.forfeited, [0]);
  await whole(play.getReplayRaw({ tableId, seat: 0 }), api.ReplayToJSON);
  await whole(play.getRecordRaw({ tableId }), api.GameRecordToJSON);

  await players.erasePlayer({ playerId: zoe });
  assert.deepEqual((await tables.listTables({ playerId: zoe })).tables, []);
}

const catalog = new api.CatalogApi(as()).listGamesRaw({ lang });
const { games } = await whole(catalog, api.GameListToJSON);
for (const game of games) {
  await play(game);
  console.log(game.id);
}
await actForPlayers();
