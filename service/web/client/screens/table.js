// A table from its lobby to its result: redraws it on every change, and tells what happened.

import { loadDeck } from "../api/deck.js";
import { getGame } from "../api/endpoints.js";
import { Problem } from "../api/http.js";
import { Session } from "../api/session.js";
import { layoutOf } from "../games/index.js";
import { bar, iconButton } from "../parts/bar.js";
import { announce } from "../parts/notices.js";
import { showRules } from "../parts/rules.js";
import { closeSheet } from "../parts/sheet.js";
import { findPlace, forgetPlace, savePlace } from "../places.js";
import { tableActions } from "../table/actions.js";
import { Chooser } from "../table/chooser.js";
import { fly } from "../table/flights.js";
import { helpKeyboard } from "../table/keyboard.js";
import { lobby } from "../table/lobby.js";
import { showMenu, showRoundSummary } from "../table/menu.js";
import { paragraphs } from "../table/narration.js";
import { playfield } from "../table/playfield.js";
import { newScene } from "../table/scene.js";
import { revealTaps } from "../table/scrolling.js";
import { deadEnd } from "./dead-end.js";

const WHY_GONE = {
  unauthorized: "This seat is no longer yours.",
  not_found: "This table has been cleared away.",
};

export async function tableScreen(screen, placeId) {
  const place = findPlace(placeId);
  if (!place) return deadEnd(screen, "You have no seat at this table. Ask for its join code.");
  try {
    const [session, game] = await Promise.all([
      Session.open(place, screen.signal),
      getGame(place.game, screen.signal),
    ]);
    await loadDeck(game.deck, screen.signal);
    present(screen, session, game, place);
    await session.follow();
  } catch (error) {
    if (!(error instanceof Problem && error.code in WHY_GONE)) throw error;
    forgetPlace(place);
    deadEnd(screen, WHY_GONE[error.code]);
  }
}

function present(screen, session, game, place) {
  const layout = layoutOf(game.id);
  const chooser = new Chooser(session, layout, draw);
  const actions = tableActions(session, place);
  const keepFocus = helpKeyboard(chooser, screen.signal);
  let scene;

  function draw() {
    scene = newScene({ session, layout, chooser, place, actions });
    screen.draw(
      `${scene.isMyTurn ? "Your turn · " : ""}${game.name} · Cardtable`,
      bar(
        game.name,
        iconButton("?", "How to play", () => showRules(game)),
        iconButton("☰", "Menu", () => showMenu(scene)),
      ),
      scene.table.status === "waiting" ? lobby(scene, game) : playfield(scene),
    );
    revealTaps();
    keepFocus();
  }

  session.onChange = (events) => {
    const before = scene;
    chooser.catchUp();
    draw();
    paragraphs(scene, events).forEach(({ text }) => announce(text));
    fly(scene, events);
    if (scene.isOver && !place.isOver) savePlace(Object.assign(place, { isOver: true }));
    interrupt(before, scene);
  };
  addEventListener("resize", draw, { signal: screen.signal });
  draw();
}

/** The few moments that are more urgent than whatever the player is looking at. */
function interrupt(before, now) {
  const roundEnded = now.board?.last_round?.round !== before.board?.last_round?.round;
  if (now.isOver && !before.isOver) {
    closeSheet();
    document.querySelector(".result h2")?.focus();
  } else if (roundEnded) {
    showRoundSummary(now);
  } else if (now.table.window_deadline && !before.table.window_deadline && now.isMyTurn) {
    closeSheet();
  }
}
