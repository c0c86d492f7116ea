// The ways to play a table of Go Fish at random. Each has `open`, `move`, `isOver` and `close`.
// `move` resolves once everyone who should know of the move does, and throws if it was refused.
const assert = require("node:assert");
const { randomUUID } = require("node:crypto");
const { io } = require("socket.io-client");
const WebSocket = require("ws");
const { follow } = require("./http");

const pick = (choices) => choices[Math.floor(Math.random() * choices.length)];

/** Counts arrivals, and resolves when all that were expected have come. */
class Arrivals {
  expect(count) {
    this.left = count;
    return new Promise((resolve) => (this.resolve = resolve));
  }

  arrive() {
    if (--this.left === 0) this.resolve();
  }
}

/** boardgame.io, which pushes every seat its view over a WebSocket. */
class Peer {
  arrivals = new Arrivals();
  seats = [];

  async open({ port }, http, numPlayers) {
    this.id = (await http.post("/games/go-fish/create", { numPlayers })).matchID;
    for (let number = 0; number < numPlayers; number++) {
      const playerID = String(number);
      const join = { playerID, playerName: playerID };
      const joined = await http.post(`/games/go-fish/${this.id}/join`, join);
      const options = { transports: ["websocket"], forceNew: true, reconnection: false };
      const socket = io(`http://127.0.0.1:${port}/go-fish`, options);
      const seat = { playerID, credentials: joined.playerCredentials, socket };
      socket.emit("sync", this.id, playerID, seat.credentials, numPlayers);
      seat.state = await new Promise((done) => socket.once("sync", (_, { state }) => done(state)));
      socket.on("update", (_, state) => {
        assert.equal(state._stateID, seat.state._stateID + 1);
        seat.state = state;
        this.arrivals.arrive();
      });
      this.seats.push(seat);
    }
    http.close(); // or the server might, just as the next table needs it
  }

  get isOver() {
    return Boolean(this.seats[0].state.ctx.gameover);
  }

  move() {
    const turn = this.seats[0].state.ctx.currentPlayer;
    const { playerID, credentials, socket, state } = this.seats[turn];
    const payload = { type: "ask", args: pick(state.G.legal), playerID, credentials };
    socket.emit("update", { type: "MAKE_MOVE", payload }, state._stateID, this.id, playerID);
    return this.arrivals.expect(this.seats.length);
  }

  close() {
    const { G } = this.seats[0].state;
    checkCards(G.counts, G.pile, G.sets.flat());
    for (const seat of this.seats) seat.socket.close();
  }
}

class Ours {
  async open(job, http, seats) {
    this.key = job.apiKey ? { "X-API-Key": job.apiKey } : {};
    this.seats = Array.from({ length: seats }, () => this.newSeat());
    const created = await http.post("/v1/tables", { game: "go_fish", seats: this.seats }, this.key);
    this.latest = created.table;
    this.path = `/v1/tables/${created.table.id}`;
    this.tokens = created.seat_tokens.map((each) => each.token);
    this.views = [];
    await this.sitDown(job, http);
  }

  newSeat() {
    return {};
  }

  async sitDown(job, http) {
    for (const token of this.tokens) this.views.push(await http.get(this.path, token));
  }

  get isOver() {
    return this.latest.status === "finished";
  }

  get turn() {
    return this.latest.waiting_for[0];
  }

  choose() {
    return { move: pick(this.views[this.turn].legal_moves), version: this.latest.version };
  }

  async submit(http, body) {
    const update = await http.post(`${this.path}/moves`, body, this.tokens[this.turn]);
    this.advance(update.table);
    return update;
  }

  advance(view) {
    assert.equal(view.version, this.latest.version + 1);
    this.latest = view;
  }

  close() {
    const { seats, go_fish, outcome } = this.latest;
    const counts = seats.map((seat) => seat.card_count);
    assert.ok(outcome.winners.length);
    checkCards(counts, go_fish.draw_pile, go_fish.sets);
  }
}

/** Every seat has a stream, and the mover gets the answer to its request as well. */
class Pushed extends Ours {
  arrivals = new Arrivals();

  sitDown({ streamPort }) {
    this.streams = this.tokens.map((token, seat) =>
      follow(streamPort, `${this.path}/stream`, token, ({ table }) => {
        assert.equal(table.version, (this.views[seat]?.version ?? 0) + 1);
        this.views[seat] = table;
        this.arrivals.arrive();
      }),
    );
    return this.arrivals.expect(this.tokens.length);
  }

  move({ http }) {
    const arrived = this.arrivals.expect(this.tokens.length);
    return Promise.all([arrived, this.submit(http, this.choose())]);
  }

  close() {
    super.close();
    for (const stream of this.streams) stream.destroy();
  }
}

/** Every seat has a socket, for its moves and its updates. The seats take two workers in turn. */
class Sockets extends Ours {
  arrivals = new Arrivals();

  sitDown({ port, streamPort }) {
    this.sockets = this.tokens.map((token, seat) => {
      const socket = new WebSocket(`ws://127.0.0.1:${seat % 2 ? streamPort : port}/v1/socket`);
      socket.on("open", () => this.send(seat, { type: "follow", id: "follow" }));
      socket.on("message", (data) => this.receive(seat, JSON.parse(data)));
      return socket;
    });
    return this.arrivals.expect(2 * this.tokens.length);
  }

  send(seat, message) {
    const who = { table_id: this.latest.id, token: this.tokens[seat] };
    this.sockets[seat].send(JSON.stringify({ ...message, ...who }));
  }

  receive(seat, { type, status, problem, update }) {
    if (type === "end") return;
    if (type === "result") {
      assert.equal(status, 200, problem?.detail);
    } else {
      assert.equal(update.table.version, (this.views[seat]?.version ?? 0) + 1);
      this.views[seat] = update.table;
    }
    this.arrivals.arrive();
  }

  async move() {
    const move = { type: "move", id: "move", idempotency_key: randomUUID(), ...this.choose() };
    this.send(this.turn, move);
    await this.arrivals.expect(1 + this.tokens.length);
    this.advance(this.views[0]);
  }

  close() {
    super.close();
    for (const socket of this.sockets) socket.close();
  }
}

/** One request for each move. The answers alone tell how every hand has changed. */
class Plain extends Ours {
  async move({ http }) {
    const { turn, views } = this;
    const target = pick([...views.keys()].filter((seat) => seat !== turn));
    const character = pick([...new Set(views[turn].hand.map((card) => card.split("-")[1]))]);
    const move = { type: "ask", target, character };
    const { table } = await this.submit(http, { move, version: this.latest.version });
    views[turn] = table;
    views[target].hand = views[target].hand.filter((card) => !card.endsWith(character));
  }
}

/** The same, at a table whose seats have a `player_id`. */
class Named extends Plain {
  newSeat() {
    return { player_id: randomUUID() };
  }
}

/** The same, with the API key and the player's id in place of each token. */
class Acting extends Named {
  sitDown(job, http) {
    this.tokens = this.seats.map((seat) => ({ ...this.key, "Cardtable-Player": seat.player_id }));
    return super.sitDown(job, http);
  }
}

/** Moves as an item of a batch, which answers with every seat's view. */
class Batched extends Ours {
  async move({ batch }) {
    const token = this.tokens[this.turn];
    const { status, updates, problem } = await batch.add({
      table_id: this.latest.id,
      token,
      also_for: this.tokens.filter((other) => other !== token),
      idempotency_key: randomUUID(),
      ...this.choose(),
    });
    assert.equal(status, 200, problem?.detail);
    assert.equal(updates.length, this.tokens.length);
    this.advance(updates[0].table);
    for (const { table } of updates) this.views[table.you] = table;
  }
}

/** No game at all: as many requests as one has moves, each shaped like a move. */
class Bare {
  left = 40;

  open() {}

  get isOver() {
    return this.left === 0;
  }

  move({ http }) {
    const body = { move: { type: "ask", target: 1, character: "koala" }, version: this.left-- };
    return http.post("/hello", body, "ct_0123456789abcdef0123456789abcdef");
  }

  close() {}
}

function checkCards(counts, pile, sets) {
  assert.ok(pile === 0 || counts.includes(0));
  assert.equal(counts.reduce((sum, count) => sum + count) + pile + 4 * sets.length, 48);
}

module.exports = {
  peer: Peer,
  pushed: Pushed,
  sockets: Sockets,
  plain: Plain,
  named: Named,
  acting: Acting,
  batched: Batched,
  bare: Bare,
};
