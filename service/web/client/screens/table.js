// A table from its lobby to its result.

import { preload } from "../parts/cards.js";
import { forgetTraffic } from "../parts/drawer.js";
import { forgetAnnouncements } from "../parts/notices.js";
import { savePlace, tokenToLookWith } from "../places.js";
import { service } from "../service.js";
import { closeRematch, isLeaving, leaveQueueOnExit } from "../table/leaving.js";
import { present } from "../table/presenter.js";

export async function tableScreen(screen, place) {
  const { signal } = screen;
  const game = await service.game(place.game, { signal });
  preload(game.deck, signal);
  for (let token = tokenToLookWith(place); ;) {
    const table = await service.open({ ...place, token }, { signal });
    keepPlace(table, place, signal);
    if (place.tokens) table.signal.addEventListener("abort", forgetSecrets);
    else leaveQueueOnExit(table, place, signal);
    token = await new Promise((onHandOver, fail) => {
      table.subscribe(() => table.error && !isLeaving(place) && fail(table.error));
      present(screen, table, game, place, onHandOver);
    });
  }
}

/** What this device remembers of the table follows its status. */
function keepPlace(table, place, signal) {
  let status;
  function note() {
    if (status === table.view.status) return;
    status = table.view.status;
    const { join_code, start_deadline } = table.view;
    const isQueued = Boolean(start_deadline) && !place.previous;
    savePlace(place, { isOver: table.isOver, code: join_code ?? place.code, isQueued });
    if (status !== "waiting") closeRematch(place, signal);
  }
  table.subscribe(note);
  note();
}

/** Whoever held a shared device last leaves no card on the page. */
function forgetSecrets() {
  forgetTraffic();
  forgetAnnouncements();
}
