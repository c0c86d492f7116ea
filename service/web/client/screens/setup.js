// One game's page, where a table is made. Everything has a default, so one tap is enough.

import { createTable, getGame } from "../api/endpoints.js";
import { layoutOf } from "../games/index.js";
import { h } from "../lib/dom.js";
import { oneAtATime } from "../lib/waiting.js";
import { bar } from "../parts/bar.js";
import { cover } from "../parts/cover.js";
import { chosenOptions, nameField, optionField, pills } from "../parts/fields.js";
import { showRules } from "../parts/rules.js";
import { savedName, takePlace } from "../places.js";

const LEVELS = [
  ["random", "Silly"],
  ["easy", "Easy"],
  ["hard", "Clever"],
];
const PACES = [
  [1.7, "Slow"],
  [1, "Steady"],
  [0.5, "Quick"],
  [0, "Instant"],
];
const TURN_CLOCKS = [
  ["", "None"],
  [15_000, "15 s"],
  [30_000, "30 s"],
  [60_000, "1 min"],
];

export async function setupScreen(screen, gameId) {
  const game = await getGame(gameId, screen.signal);
  const layout = layoutOf(game.id);

  const create = oneAtATime(async (company, formData) => {
    const made = await createTable(tableRequest(game, layout, company, formData), screen.signal);
    const [{ seat, token = made.spectator_token } = {}] = made.seat_tokens;
    takePlace(made.table, seat, {
      token,
      hostToken: made.host_token,
      spectatorToken: made.spectator_token,
      botLevel: formData.get("level"),
    });
  });
  function onsubmit(event) {
    event.preventDefault();
    create(event.submitter.value, new FormData(event.target));
  }

  const rules = h("button.button", { onclick: () => showRules(game) }, "How to play");
  screen.draw(
    `${game.name} · Cardtable`,
    bar(game.name),
    h(
      "main.page",
      h("div.intro", cover(layout), h("div", h("p.lead", layout.tagline), rules)),
      h("form", { onsubmit }, form(game, layout)),
    ),
  );
}

function form({ min_players: fewest, max_players: most, options }, layout) {
  const counts = Array.from({ length: most - fewest + 1 }, (_, index) => fewest + index);
  const usual = Math.min(Math.max(layout.usualPlayers, fewest), most);
  return [
    nameField(),
    pills(
      "Players",
      "players",
      counts.map((count) => [count, count]),
      usual,
    ),
    h(
      "div.buttons.stretched",
      h("button.button.primary.big", { value: "bots" }, "Play with bots"),
      h("button.button.big", { value: "friends" }, "Invite friends"),
    ),
    h(
      "details.panel",
      h("summary", "More choices"),
      pills("Bots", "level", LEVELS, "easy"),
      pills("Their pace", "pace", PACES, 1),
      pills("Time for a turn", "clock", TURN_CLOCKS, ""),
      [...options].reverse().map(optionField),
      h("button.button", { value: "nobody" }, "Just watch the bots"),
    ),
  ];
}

function tableRequest(game, layout, company, formData) {
  const me = { kind: "player", name: savedName() || undefined };
  const bot = { kind: "bot", level: formData.get("level") };
  const first = company === "nobody" ? bot : me;
  const other = company === "friends" ? { kind: "open" } : bot;
  return {
    game: game.id,
    seats: [first, ...Array(formData.get("players") - 1).fill(other)],
    options: chosenOptions(game.options, formData),
    bot_delay_ms: Math.round(layout.botDelayMs * formData.get("pace")),
    turn_timeout_ms: Number(formData.get("clock")) || undefined,
  };
}
