import { Moments, Picker, Refusal, type Table } from "cardtable";
import { useEffect, useState } from "react";

import { notify, report } from "../parts/Notice";
import { forget, goHome, type SavedPlace, useSaved } from "../saved";
import { closeRematch } from "../seating";
import { service } from "../service";
import { words } from "../words";
import { playCue } from "./sounds";

export type Play = { table: Table; moments: Moments; picker: Picker };

/** Follows the table while the screen shows it, and draws the screen again at each change. */
export function usePlay(place: SavedPlace) {
  const [play, setPlay] = useState<Play>();

  useEffect(() => {
    const life = new AbortController();

    function onLost(error: Error) {
      // Whoever has just left needs no telling.
      if (life.signal.aborted || useSaved.getState().current?.token !== place.token) return;
      const isGone = error instanceof Refusal && error.isGone;
      if (isGone) forget(place);
      goHome();
      return isGone ? notify(words().gone) : report(error);
    }

    service.open(place, { signal: life.signal }).then((table) => {
      const moments = new Moments(table);
      const picker = new Picker(moments);
      table.subscribe(() => table.error && onLost(table.error));
      moments.subscribe((moment) => moment && playCue(moment));
      picker.subscribe(() => setPlay({ table, moments, picker }));
      setPlay({ table, moments, picker });
    }, onLost);
    return () => life.abort();
  }, [place]);

  const hasBegun = play && play.table.view.status !== "waiting";
  useEffect(() => {
    if (hasBegun) closeRematch(place).catch(report);
  }, [hasBegun, place]);

  return play;
}
