import { useState } from "react";
import { ScrollView, StyleSheet, View } from "react-native";

import { styles } from "../parts/styles";
import { Flights } from "./Flights";
import { layOut, type Size } from "./layout";
import { areMany, SceneButtons } from "./SceneButtons";
import type { Play } from "./usePlay";
import { Zone } from "./Zone";

export function Felt({ play }: { play: Play }) {
  const [room, setRoom] = useState<Size>();
  const moment = play.moments.current;
  const boxes = room ? layOut(moment.view, room) : [];
  // Only the fullest tables need scrolling.
  const height = Math.max(0, ...boxes.map((box) => box.y + box.height));

  return (
    <View style={own.felt} onLayout={({ nativeEvent }) => setRoom(nativeEvent.layout)}>
      <ScrollView contentContainerStyle={{ height }} testID="felt">
        {boxes.map((box) => (
          <Zone key={box.zone.id} box={box} play={play} />
        ))}
        {room && <Flights moment={moment} boxes={boxes} room={room} />}
      </ScrollView>
      {areMany(play.picker) && (
        <View style={[styles.wrapping, own.choices]}>
          <SceneButtons picker={play.picker} />
        </View>
      )}
    </View>
  );
}

const own = StyleSheet.create({
  felt: { flex: 1, backgroundColor: "#1d6b50" },
  choices: { position: "absolute", left: 0, right: 0, padding: 8, backgroundColor: "#12432fee" },
});
