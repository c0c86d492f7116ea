import type { Game } from "cardtable";
import { useLocales } from "expo-localization";
import { useEffect, useState, useSyncExternalStore } from "react";
import { ActivityIndicator, StatusBar } from "react-native";
import { SafeAreaProvider, SafeAreaView } from "react-native-safe-area-context";

import { HomeScreen } from "./home/HomeScreen";
import { Notice, report } from "./parts/Notice";
import { styles } from "./parts/styles";
import { useSaved } from "./saved";
import { service } from "./service";
import { TableScreen } from "./table/TableScreen";

export function App() {
  const [{ languageTag }] = useLocales();
  return (
    <SafeAreaProvider>
      <SafeAreaView style={styles.app}>
        <StatusBar barStyle="dark-content" />
        <Notice />
        <Screens key={languageTag} />
      </SafeAreaView>
    </SafeAreaProvider>
  );
}

function Screens() {
  const { onFinishHydration, hasHydrated } = useSaved.persist;
  const isLoaded = useSyncExternalStore(onFinishHydration, hasHydrated);
  const place = useSaved((saved) => saved.current);
  const [games, setGames] = useState<Game[]>();

  useEffect(() => {
    service.games({ isEndless: true }).then(setGames, report);
  }, []);

  if (!games || !isLoaded) return <ActivityIndicator style={styles.fill} />;
  const game = games.find(({ id }) => id === place?.game);
  if (place && game) return <TableScreen key={place.token} place={place} game={game} />;
  return <HomeScreen games={games} />;
}
