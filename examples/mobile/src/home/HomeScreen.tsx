import type { Game } from "cardtable";
import { useState } from "react";
import { ScrollView, Text, TextInput, View } from "react-native";

import { report } from "../parts/Notice";
import { styles } from "../parts/styles";
import { Button, Tappable } from "../parts/Tappable";
import { useSaved } from "../saved";
import { join } from "../seating";
import { words } from "../words";
import { MyGames } from "./MyGames";
import { NewGame } from "./NewGame";

export function HomeScreen({ games }: { games: Game[] }) {
  const name = useSaved((saved) => saved.name);
  const [chosen, setChosen] = useState<Game>();
  const [code, setCode] = useState("");
  const sitDown = async () => code.trim() && join(code);

  return (
    <ScrollView contentContainerStyle={styles.page} keyboardShouldPersistTaps="handled">
      <TextInput
        style={styles.input}
        aria-label={words().name}
        placeholder={words().name}
        maxLength={20}
        value={name}
        onChangeText={(name) => useSaved.setState({ name })}
      />
      <View style={styles.row}>
        <TextInput
          style={styles.input}
          aria-label={words().code}
          placeholder={words().code}
          autoCapitalize="characters"
          autoCorrect={false}
          value={code}
          onChangeText={setCode}
          onSubmitEditing={() => sitDown().catch(report)}
        />
        <Button label={words().join} onTap={sitDown} />
      </View>
      <MyGames games={games} />
      {games.map((game) => (
        <Tappable key={game.id} style={styles.panel} onTap={() => setChosen(game)}>
          <Text style={styles.title}>{game.title}</Text>
          <Text style={styles.text}>{game.tagline}</Text>
        </Tappable>
      ))}
      {chosen && <NewGame game={chosen} onClose={() => setChosen(undefined)} />}
    </ScrollView>
  );
}
