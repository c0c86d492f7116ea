// The prompt, the clock and the buttons. They keep their height, so no card moves under a finger.

import { isRematchClosed, type Table } from "cardtable";
import { type PropsWithChildren, useEffect, useReducer, useState } from "react";
import { StyleSheet, Text, View } from "react-native";

import { GOLD, QUIET, styles } from "../parts/styles";
import { Button } from "../parts/Tappable";
import type { SavedPlace } from "../saved";
import { leave, rematch } from "../seating";
import { words } from "../words";
import { areMany, SceneButtons } from "./SceneButtons";
import type { Play } from "./usePlay";

const LATE_MS = 1_200;
const TICK_MS = 250;

export function Controls({ play, place }: { play: Play; place: SavedPlace }) {
  const { table, moments, picker } = play;
  const { status, paused, break_deadline, seats, you = 0 } = moments.current.view;
  const isLeftToBots = seats.every(({ kind, out }) => kind === "bot" || out);
  const asking = table.rematchAskedBy.map((seat) => words().wantsAgain(seats[seat].label));
  const isClosed = isRematchClosed(table.view);
  const isTask = picker.buttons.filter(({ steady }) => steady).length < picker.next.size;

  async function ready() {
    await table.ready();
    moments.catchUp();
  }

  function buttons() {
    if (status !== "playing") {
      return (
        <Late>
          {!isClosed && <Button label={words().again} wide onTap={() => rematch(table)} />}
          <Button label={words().otherGames} wide quiet onTap={() => leave(table, place)} />
        </Late>
      );
    }
    if (paused) return <Button label={words().playOn} wide onTap={() => table.resume()} />;
    if ((break_deadline || isLeftToBots) && !seats[you].ready) {
      const label = break_deadline ? words().playOn : words().skipToEnd;
      return (
        <Late key={label}>
          <Button testID="ready" label={label} wide onTap={ready} />
        </Late>
      );
    }
    return !areMany(picker) && <SceneButtons picker={picker} />;
  }

  return (
    <View style={own.controls}>
      <View style={[styles.row, own.prompt, { backgroundColor: isTask ? "#ffe596" : QUIET }]}>
        <Text style={[styles.bold, own.words]} aria-live="polite" testID="prompt">
          {[picker.prompt, ...asking].join(" ")}
        </Text>
        {table.countdown && <Countdown table={table} />}
        {moments.isBehind && !picker.moves.length && (
          <Button label="⏩" aria-label={words().skip} quiet onTap={() => moments.skip()} />
        )}
      </View>
      <View style={[styles.row, own.buttons]}>{buttons()}</View>
    </View>
  );
}

function Countdown({ table }: { table: Table }) {
  const [, tick] = useReducer((ticks) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.ceil((table.countdown?.msLeft ?? 0) / 1000);
  return (
    <Text role="timer" style={[styles.bold, own.clock]}>
      {seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`}
    </Text>
  );
}

/** Appears late, so that a finger on its way to a race cannot dismiss that race's result. */
function Late({ children }: PropsWithChildren) {
  const [isShown, setIsShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsShown(true), LATE_MS);
    return () => clearTimeout(timer);
  }, []);
  return isShown && children;
}

const own = StyleSheet.create({
  controls: { gap: 4, padding: 4 },
  prompt: { minHeight: 52, paddingHorizontal: 8, borderRadius: 12 },
  words: { flex: 1, fontSize: 14, lineHeight: 17 },
  clock: { padding: 6, borderRadius: 14, overflow: "hidden", backgroundColor: GOLD },
  buttons: { minHeight: 44 },
});
