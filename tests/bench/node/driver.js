// The load driver. For each line of JSON on its input it plays one round, and answers with a line.
// A job is {way, port, streamPort?, lanes, games, pids}: each lane plays its games one by one.
const fs = require("node:fs");
const readline = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");
const { Connection } = require("./http");
const ways = require("./tables");

const PATIENCE_MS = 120_000;
const BATCHES_IN_FLIGHT = 2; // so that the server works on one while the driver reads the other

/** Gathers an item from every lane that shares it, and sends them as one request. */
class Batch {
  #waiting = [];

  constructor(port) {
    this.http = new Connection(port);
  }

  add(item) {
    if (!this.#waiting.length) setImmediate(() => this.#send());
    return new Promise((resolve) => this.#waiting.push({ item, resolve }));
  }

  async #send() {
    const waiting = this.#waiting.splice(0);
    const { items } = await this.http.post("/v1/batch", { items: waiting.map(({ item }) => item) });
    items.forEach((result, place) => waiting[place].resolve(result));
  }
}

/** Seconds that a process has spent on a core, in all its threads. */
function cpuSeconds(pid) {
  const ns = (task) => parseInt(fs.readFileSync(`/proc/${pid}/task/${task}/schedstat`, "utf8"));
  return fs.readdirSync(`/proc/${pid}/task`).reduce((sum, task) => sum + ns(task), 0) / 1e9;
}

function clocks({ server, store }) {
  const sum = (pids) => pids.reduce((total, pid) => total + cpuSeconds(pid), 0);
  const seconds = performance.now() / 1000;
  return { seconds, server: sum(server), store: sum(store), driver: sum([process.pid]) };
}

async function openLane(job, number) {
  const lane = { http: new Connection(job.port), tables: [] };
  for (let game = 0; game < job.games; game++) {
    lane.tables.push(new ways[job.way]());
    await lane.tables[game].open(job, lane.http, 2 + ((number + game) % 3));
  }
  return lane;
}

async function round(job) {
  const lanes = await Promise.all(Array.from({ length: job.lanes }, (_, n) => openLane(job, n)));
  const batches = Array.from({ length: BATCHES_IN_FLIGHT }, () => new Batch(job.port));
  await sleep(50);

  // The clock stops when one lane runs out, so all are busy while it runs. The rest then finish.
  const waits = [];
  const start = clocks(job.pids);
  let stop;
  await Promise.all(
    lanes.map(async ({ tables }, number) => {
      for (const table of tables) {
        while (!table.isOver) {
          const sent = performance.now();
          await table.move(batches[number % batches.length]);
          if (!stop) waits.push(performance.now() - sent);
        }
      }
      stop ??= clocks(job.pids);
    }),
  );

  for (const table of lanes.flatMap((lane) => lane.tables)) table.close();
  for (const { http } of [...lanes, ...batches]) http.close();
  await sleep(200); // for the server to tidy up, outside the next round
  waits.sort((a, b) => a - b);
  const quantile = (share) => waits[Math.floor(waits.length * share)];
  const spent = Object.fromEntries(Object.keys(start).map((key) => [key, stop[key] - start[key]]));
  return { moves: waits.length, ...spent, p50_ms: quantile(0.5), p99_ms: quantile(0.99) };
}

(async () => {
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const limit = setTimeout(() => {
      throw new Error(`This round did not end: ${line}`);
    }, PATIENCE_MS);
    console.log(JSON.stringify(await round(JSON.parse(line))));
    clearTimeout(limit);
  }
})();
