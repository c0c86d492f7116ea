// Plays each game that its arguments name by tapping, and checks what the library tells it.

import { Cardtable, isRematchClosed, Moments, Picker, Refusal, Unreachable } from "cardtable";
import type { Event, Moment, Place, Table, Update } from "cardtable";
import assert from "node:assert/strict";
import { once } from "node:events";
import { WebSocket } from "ws";

const [url, transport, ...games] = process.argv.slice(2);
const OPTIONS: Record<string, object> = {
  rummy: { rounds_to_win: 1 },
  kings: { hands: 2 },
  war: { max_moves: 40 },
};

/** As behind a proxy that lets no socket through. */
class Blocked extends WebSocket {
  constructor(address: string) {
    super(address.replace("/socket", "/no-socket"));
  }
}

const methods = new Set<string>();
const cardtable = new Cardtable(url, {
  lang: "de",
  WebSocket: transport === "socket" ? WebSocket : Blocked,
  onExchange: ({ method }) => methods.add(method),
});

async function wholeLog({ tableId, token }: Place, after: number): Promise<Event[]> {
  const call = { token, query: { after } };
  const page: Update = await cardtable.request("GET", `/tables/${tableId}/events`, call);
  return [...page.events, ...(page.cursor ? await wholeLog({ tableId, token }, page.cursor) : [])];
}

async function until(table: Table, condition: () => unknown) {
  while (!condition()) await table.changed();
}

async function tapAMove(picker: Picker) {
  await picker.showHint();
  while (picker.hinted && (await picker.tap(picker.hinted)) === "chosen");
}

function checkScene({ view }: Moment) {
  for (const { id, count, cards } of view.scene!.zones) {
    assert(cards.filter(({ empty }) => !empty).length <= count, `${view.game}: ${id} is overfull`);
  }
}

async function play(game: string, halfway: () => Promise<unknown>) {
  const bots = Array((await cardtable.game(game)).min_players - 1);
  const seats = [{}, ...bots.fill({ kind: "bot", reaction_ms: 50 })];
  const options = { max_moves: 60, ...OPTIONS[game] };
  const created = await cardtable.create({ game, seats, options, seed: "1", bot_delay_ms: 1 });
  const table = await cardtable.open(created.places[0]);
  const { version } = table.view;
  const moments = new Moments(table, { holdMs: () => 0 });
  const picker = new Picker(moments);
  const shown: Event[] = [];
  moments.subscribe((moment) => moment && (shown.push(...moment.events), checkScene(moment)));

  for (let taps = 0; !table.isOver || moments.isBehind;) {
    if (picker.next.size) await tapAMove(picker).then(() => ++taps === 2 && halfway());
    else await new Promise<void>((resolve) => void picker.subscribe(resolve));
  }
  assert.deepEqual(shown, await wholeLog(table.place, version));
  table.close();
}

async function meet() {
  const created = await cardtable.create({ game: "war", seats: [{}, { kind: "open" }] });
  const ada = await cardtable.open(created.places[0]);
  const ben = await cardtable.open((await cardtable.join({ code: created.join_code })).place);
  await until(ada, () => ada.view.status === "playing");

  cardtable.setAwake(false);
  await ben.resign();
  assert.equal(ada.isOver, false);
  cardtable.setAwake(true);
  await until(ada, () => ada.isOver);

  const next = await cardtable.open((await ben.rematch()).place);
  await until(ada, () => ada.rematchAskedBy.includes(1));
  await cardtable.request("DELETE", `/tables/${next.view.id}`, { token: created.host_token });
  await assert.rejects(
    until(next, () => false),
    (e) => e instanceof Refusal && e.isGone,
  );
  const listed = await cardtable.views([ada.place, next.place]);
  assert.deepEqual(
    listed.map(({ isGone }) => isGone),
    [false, true],
  );
  assert.equal(isRematchClosed(ada.view), false);
  await ben.leave();
  await until(ada, () => isRematchClosed(ada.view));
  ada.close();
}

async function callOff() {
  const open = { kind: "open" };
  const { places, join_code } = await cardtable.create({ game: "war", seats: [{}, open, open] });
  const guest = await cardtable.join({ code: join_code });
  await cardtable.leave(guest.place, { view: guest.table });
  const host = await cardtable.open(places[0]);
  await host.leave();
  await assert.rejects(cardtable.join({ code: join_code }), Refusal);
  await host.leave(); // which is gone by now
}

async function waitForTheRestart() {
  console.log("halfway");
  await once(process.stdin, "data");
  await assert.rejects(new Cardtable(url, { patienceMs: 0 }).games(), Unreachable);
  console.log("unreachable");
}

await play(games[0], waitForTheRestart);
for (const game of games.slice(1)) await play(game, async () => {});
await meet();
await callOff();
assert.equal(methods.has("SOCKET"), transport === "socket");
process.stdin.destroy();
