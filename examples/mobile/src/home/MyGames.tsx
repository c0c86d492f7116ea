import type { Game, TableView } from "cardtable";
import { useEffect, useState } from "react";
import { Text } from "react-native";

import { report } from "../parts/Notice";
import { GOLD, QUIET, styles } from "../parts/styles";
import { Tappable } from "../parts/Tappable";
import { forget, goTo, useSaved } from "../saved";
import { service } from "../service";
import { words } from "../words";

const REFRESH_MS = 3_000;

/** Every table at which this phone has a seat, and whose turn it is there. */
export function MyGames({ games }: { games: Game[] }) {
  const places = useSaved((saved) => saved.places);
  const [views, setViews] = useState(new Map<string, TableView | undefined>());

  useEffect(() => {
    const life = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    async function refresh() {
      if (!service.isAwake) return;
      const found = await service.views(places, { signal: life.signal });
      for (const { place, isGone } of found) if (isGone) forget(place);
      setViews(new Map(found.map(({ place, view }) => [place.token, view])));
    }
    async function keepFresh() {
      await refresh().catch(report);
      if (!life.signal.aborted) timer = setTimeout(keepFresh, REFRESH_MS);
    }
    keepFresh();
    return () => {
      life.abort();
      clearTimeout(timer);
    };
  }, [places]);

  return places.map((place) => {
    const view = views.get(place.token);
    const backgroundColor = view?.legal_moves.length ? GOLD : QUIET;
    return (
      <Tappable
        key={place.token}
        testID="my-game"
        style={[styles.panel, { backgroundColor }]}
        onTap={() => goTo(place)}
      >
        <Text style={styles.bold} numberOfLines={1}>
          ▶ {games.find(({ id }) => id === place.game)?.title}
          {view && ` · ${company(view)}`}
        </Text>
        <Text style={styles.text} numberOfLines={1}>
          {view ? state(view) : "…"}
        </Text>
      </Tappable>
    );
  });
}

const company = ({ seats, you }: TableView) =>
  seats
    .filter(({ seat }) => seat !== you)
    .map(({ kind, label }) => (kind === "open" ? "…" : label))
    .join(", ");

function state({ rematch, seats, scene }: TableView) {
  const asking = rematch?.claimed.map((seat) => seats[seat]).find(({ left }) => !left);
  return asking ? words().wantsAgain(asking.label) : scene?.prompt;
}
