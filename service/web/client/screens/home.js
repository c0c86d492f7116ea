// The shelf of games, below those that this device is in the middle of.

import { h } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { lookOf } from "../looks/index.js";
import { heading } from "../parts/bar.js";
import { cover } from "../parts/cover.js";
import { drawerButton } from "../parts/drawer.js";
import { languageChooser } from "../parts/fields.js";
import { service } from "../service.js";
import { loadMyGames, myGames } from "./my-games.js";

const REFRESH_MS = 3000;

export async function homeScreen(screen) {
  const catalog = service.games(screen);
  let timer;

  async function refresh() {
    const [games, mine] = await Promise.all([catalog, loadMyGames(screen.signal)]);
    clearTimeout(timer);
    if (mine.length && !document.hidden) timer = setTimeout(refresh, REFRESH_MS);
    screen.draw(
      "Cardtable",
      h("header.bar.brand", heading("Cardtable"), languageChooser()),
      h(
        "main.page.wide",
        myGames(mine, games, refresh),
        h(
          "div.welcome",
          h("h2", t("home.welcome")),
          h("a.button", { href: "#/join" }, t("home.join")),
        ),
        h("ul.shelf", games.map(box)),
        drawerButton(),
      ),
    );
  }
  const { signal } = screen;
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  await refresh();
}

function box(game) {
  const { id, title, tagline, min_players: fewest, max_players: most } = game;
  return h(
    "li",
    h(
      "a.box",
      { href: `#/game/${id}` },
      cover(lookOf(id)),
      h("h3", title),
      h("p", tagline),
      h("small", t(fewest < most ? "home.players" : "home.exactPlayers", { fewest, most })),
    ),
  );
}
