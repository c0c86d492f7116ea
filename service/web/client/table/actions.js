// What a player can do with a table, other than move.

import { Problem } from "../api/http.js";
import { oneAtATime } from "../lib/waiting.js";
import { forgetPlace, takePlace } from "../places.js";

export function tableActions(session, place) {
  const { api } = session;
  const { hostToken, spectatorToken, botLevel } = place;

  async function leave() {
    const { status, you } = session.table;
    try {
      // Without its host a waiting table could never be started.
      if (status === "waiting" && hostToken) await api.delete();
      else if (you !== undefined) await api.leave();
    } catch (error) {
      // A repeat of either request finds its work done.
      if (!(error instanceof Problem && [401, 404].includes(error.status))) throw error;
    }
    forgetPlace(place);
    location.replace("#/");
  }

  async function rematch() {
    const { table, seat, token } = await api.rematch();
    takePlace(table, seat, { token, hostToken, spectatorToken, botLevel, isRematch: true });
  }

  return {
    leave: oneAtATime(leave),
    rematch: oneAtATime(rematch),
    start: () => api.start({}),
    startWithBots: () => api.start({ fill_with_bots: true, level: botLevel }),
  };
}
