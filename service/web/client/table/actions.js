// What a player can do with a table, other than move.

import { oneAtATime } from "../lib/once.js";
import { t } from "../lib/strings.js";
import { closeSheet, confirm } from "../parts/sheet.js";
import { actForAll, savePlace, takePlace } from "../places.js";
import { askToLeave } from "./leaving.js";

/** Whether this place may start, pause and resume. */
export const hasControls = ({ view, place }) =>
  Boolean(place.hostToken || (view.shared_controls && view.you !== undefined));

export function tableActions(table, place, redraw) {
  const { tableId, token, tokens, hostToken, spectatorToken } = place;

  async function rematch() {
    try {
      const taken = await actForAll(place, "rematch", table.signal);
      const [first] = taken;
      takePlace(first.table, first.seat, {
        token: first.token,
        tokens: tokens && taken.map((each) => each.token),
        previous: { tableId, token, tokens },
        hostToken,
        spectatorToken,
      });
    } catch (error) {
      if (![403, 409].includes(error.status)) throw error;
      savePlace(place, { missedRematch: true });
      redraw();
    }
  }

  const resign = () =>
    confirm({
      title: t("resign.title"),
      text: t("resign.text"),
      yes: t("menu.resign"),
      act: (signal) => table.service.act(table.place, "resign", { signal }),
    });

  const remove = ({ seat, label }) =>
    confirm({
      title: t("remove.title", { name: label }),
      text: t(table.view.status === "waiting" ? "remove.newCode" : "remove.botTakesOver"),
      yes: t("remove.yes"),
      act: () => table.remove(seat),
    });

  return {
    leave: oneAtATime(() => askToLeave(place, table.view, () => location.replace("#/"))),
    rematch: oneAtATime(rematch),
    resign,
    remove,
    pause: () => table.pause().finally(closeSheet),
    resume: () => table.resume().finally(closeSheet),
    ready: () => actForAll(place, "ready", table.signal),
    start: () => table.start(),
    startWithBots: () => table.start({ fill_with_bots: true }),
  };
}
