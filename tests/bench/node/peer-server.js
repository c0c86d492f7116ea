// boardgame.io on loopback: `node peer-server.js PORT STORE_PORT`.
const { Async } = require("boardgame.io/internal");
const { Server } = require("boardgame.io/server");
const Redis = require("ioredis");
const goFish = require("./peer-game");

const [port, storePort] = process.argv.slice(2).map(Number);

// It ships no Redis adapter. This one checks no version, since it locks a match in its process.
class RedisStore extends Async {
  async connect() {
    this.redis = new Redis({ host: "127.0.0.1", port: storePort, enableAutoPipelining: true });
    await this.redis.ping();
  }

  async createMatch(id, { initialState, metadata }) {
    const state = JSON.stringify(initialState);
    await this.redis.hset(id, { state, initialState: state, metadata: JSON.stringify(metadata) });
  }

  async setState(id, state, log = []) {
    await Promise.all([
      this.redis.hset(id, "state", JSON.stringify(state)),
      log.length && this.redis.rpush(`${id}:log`, ...log.map((entry) => JSON.stringify(entry))),
    ]);
  }

  async setMetadata(id, metadata) {
    await this.redis.hset(id, "metadata", JSON.stringify(metadata));
  }

  async fetch(id, wanted) {
    const fields = ["state", "metadata", "initialState"].filter((field) => wanted[field]);
    const values = await this.redis.hmget(id, ...fields);
    const found = {};
    fields.forEach((field, place) => (found[field] = JSON.parse(values[place]) ?? undefined));
    if (wanted.log) {
      found.log = (await this.redis.lrange(`${id}:log`, 0, -1)).map((entry) => JSON.parse(entry));
    }
    return found;
  }
}

// `port` goes straight to `listen`, so an object can name the host too.
Server({ games: [goFish], db: new RedisStore(), origins: [] }).run({
  port: { port, host: "127.0.0.1" },
});
