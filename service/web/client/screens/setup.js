// One game's page, where a table is made. Everything has a default, so one tap is enough.

import { Refusal } from "../cardtable/index.js";
import { decoration, h } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { lookOf } from "../looks/index.js";
import { bar } from "../parts/bar.js";
import { cover } from "../parts/cover.js";
import { field, nameField, optionField, pills, submitted } from "../parts/fields.js";
import { showRules } from "../parts/rules.js";
import { closeSheet, openSheet } from "../parts/sheet.js";
import { savedName } from "../places.js";
import { service } from "../service.js";
import { openTable } from "./new-table.js";
import { hasShortGame, hasWindow, SPEEDS, suggestedOptions } from "./presets.js";

const LEVELS = ["random", "easy", "hard"];
const TURN_SECONDS = [15, 30, 60];

const isPlain = ({ name }) => name === "race_alerts";

export async function setupScreen(screen, gameId) {
  const game = await service.game(gameId, screen);
  const look = lookOf(game.id);
  const players =
    game.player_counts.find((count) => count >= look.usualPlayers) ?? game.max_players;
  const choices = { players, length: "whole", speed: "normal", level: "easy", turnSeconds: 0 };
  /** The options that were set one by one. They outrank the suggested ones. */
  const edited = {};
  const options = () => ({ ...suggestedOptions(game, choices), ...edited });

  async function open(company, names) {
    try {
      await openTable(game, { ...choices, options: options(), company, names }, screen.signal);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      closeSheet();
      draw(explanation(error, game));
    }
  }

  const onsubmit = submitted((_, company) => {
    if (company !== "together") return open(company);
    askForNames(choices, (names) => open(company, names));
  });

  const setter = (target, name) => (value) => {
    if (value === undefined) delete target[name];
    else target[name] = value;
    draw();
  };
  const choice = (name, legend, values, label) =>
    pills({ name, legend, values, label, value: choices[name], onchange: setter(choices, name) });
  // As in the rules, races go unannounced where a false call costs a card.
  const usual = () => ({ race_alerts: options().false_calls !== "penalty", ...options() });
  const option = (each) =>
    optionField(each, usual()[each.name] ?? each.default, setter(edited, each.name));

  function draw(refusal) {
    const rules = h("button.button", { onclick: () => showRules(game) }, t("howToPlay"));
    screen.draw(
      `${game.title} · Cardtable`,
      bar(game.title),
      h(
        "main.page.setup",
        h("div.intro", cover(look), h("div", h("p.lead", game.tagline), rules)),
        h(
          "form",
          { onsubmit },
          nameField(),
          plainChoices(game, choice),
          game.options.filter(isPlain).map(option),
          refusal && h("p.refusal", { role: "alert" }, refusal),
          starts(game),
          moreChoices(game, choice, option),
        ),
      ),
    );
    document.querySelector(".refusal")?.scrollIntoView({ block: "center" });
  }
  draw();
}

function plainChoices(game, choice) {
  return [
    choice("players", t("setup.players"), game.player_counts, String),
    hasShortGame(game) &&
      choice("length", t("setup.length"), ["whole", "short"], (id) => t(`length.${id}`)),
    choice("speed", t("setup.speed"), Object.keys(SPEEDS), (id) => t(`speed.${id}`)),
  ];
}

const start = (company, icon, style) =>
  h("button.button", { value: company, class: style }, decoration(icon), t(`company.${company}`));

const starts = (game) => [
  start("bots", "🤖", "primary big"),
  h(
    "div.other-starts",
    start("friends", "✉️"),
    !hasWindow(game) && start("together", "📱"),
    start("strangers", "🌍"),
  ),
];

function moreChoices(game, choice, option) {
  const clock = (count) => (count ? t("setup.seconds", { count }) : t("setup.noClock"));
  return h(
    "details.panel",
    h("summary", t("setup.more")),
    choice("level", t("setup.level"), LEVELS, (id) => t(`level.${id}`)),
    choice("turnSeconds", t("setup.clock"), [0, ...TURN_SECONDS], clock),
    game.options.filter((each) => !each.for_developers && !isPlain(each)).map(option),
    start("nobody", "👀"),
    h(
      "details",
      h("summary", t("forDevelopers")),
      game.options.filter((each) => each.for_developers).map(option),
    ),
  );
}

function askForNames({ players, turnSeconds }, onNames) {
  const name = (_, seat) => {
    const props = { name: "name", value: seat ? "" : savedName(), maxlength: 20 };
    const isNeeded = seat < 2 && { required: true, pattern: ".*\\S.*" };
    return field(t("setup.player", { number: seat + 1 }), h("input", { ...props, ...isNeeded }));
  };
  const typed = (form) => form.getAll("name").map((text) => text.trim());
  openSheet(
    t("setup.whoPlays"),
    h(
      "form",
      { onsubmit: submitted((form) => onNames(typed(form))) },
      Array.from({ length: players }, name),
      players > 2 && h("small", t("setup.botsFillUp")),
      turnSeconds > 0 && h("small", t("setup.noSharedClock")),
      h("button.button.primary.big", t("setup.deal")),
    ),
  );
}

/** A refused option is folded away, so the parent is told which it is, and where. */
function explanation({ problem: { errors = [] }, message }, game) {
  const isNamed = ({ name }) => errors.some(({ field }) => field === `options.${name}`);
  const option = game.options.find(isNamed);
  return option ? `${message} ${t("setup.change", { choice: option.title })}` : message;
}
