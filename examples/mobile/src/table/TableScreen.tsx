import type { Game } from "cardtable";
import { useEffect, useState } from "react";
import {
  ActivityIndicator,
  BackHandler,
  Platform,
  Text,
  useWindowDimensions,
  View,
} from "react-native";

import { styles } from "../parts/styles";
import { Button } from "../parts/Tappable";
import { goHome, type SavedPlace } from "../saved";
import { words } from "../words";
import { Controls } from "./Controls";
import { Felt } from "./Felt";
import { Lobby } from "./Lobby";
import { Menu } from "./Menu";
import { News } from "./News";
import { usePlay } from "./usePlay";

/** Any game, present or future, drawn from its scene. */
export function TableScreen({ place, game }: { place: SavedPlace; game: Game }) {
  const play = usePlay(place);
  const [hasMenu, setHasMenu] = useState(false);
  const { width, height } = useWindowDimensions();

  useEffect(() => {
    if (Platform.OS !== "android") return;
    return BackHandler.addEventListener("hardwareBackPress", () => (goHome(), true)).remove;
  }, []);

  const bar = (
    <View style={[styles.row, { padding: 4 }]}>
      <Button label="‹" aria-label={words().games} quiet onTap={goHome} />
      <Text role="heading" style={[styles.title, styles.fill]} numberOfLines={1}>
        {game.title}
      </Text>
      <Button label="?" aria-label={words().menu} quiet onTap={() => setHasMenu(true)} />
      {play && hasMenu && (
        <Menu table={play.table} place={place} game={game} onClose={() => setHasMenu(false)} />
      )}
    </View>
  );

  if (!play || play.moments.current.view.status === "waiting") {
    return (
      <View style={styles.fill}>
        {bar}
        {play ? <Lobby table={play.table} /> : <ActivityIndicator style={styles.fill} />}
      </View>
    );
  }

  const isSideways = width > height;
  const { moments } = play;
  const testID = moments.isBehind ? "behind" : `version-${moments.current.view.version}`;
  return (
    <View style={[styles.fill, isSideways && { flexDirection: "row" }]} testID={testID}>
      {!isSideways && bar}
      <Felt play={play} />
      <View style={isSideways && { width: Math.min(width * 0.4, 360) }}>
        {isSideways && bar}
        <News moment={moments.current} fills={isSideways} />
        <Controls play={play} place={place} />
      </View>
    </View>
  );
}
