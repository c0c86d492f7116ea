import type { Game } from "cardtable";
import { useEffect, useState } from "react";
import { Text, View } from "react-native";

import { Sheet } from "../parts/Sheet";
import { styles } from "../parts/styles";
import { Button } from "../parts/Tappable";
import { callOff, create } from "../seating";
import { words } from "../words";

export function NewGame({ game, onClose }: { game: Game; onClose: () => void }) {
  const [players, setPlayers] = useState(game.min_players);
  const [options, setOptions] = useState<Record<string, unknown>>({});
  const withChoices = game.options.filter((each) => each.choices && !each.for_developers);
  useEffect(() => callOff, []);

  return (
    <Sheet title={game.title} onClose={onClose}>
      <Choice
        title={words().players}
        values={game.player_counts}
        chosen={players}
        onChoose={setPlayers}
      />
      <Button label={words().withBots} onTap={() => create(game, players, options, "bot")} />
      <Button
        label={words().withFriends}
        quiet
        onTap={() => create(game, players, options, "open")}
      />
      <Text style={styles.text}>{game.how_to_play}</Text>
      {withChoices.map((option) => (
        <Choice
          key={option.name}
          title={option.title}
          values={option.choices ?? []}
          labels={option.choice_titles}
          chosen={options[option.name] ?? option.default}
          onChoose={(value) => setOptions({ ...options, [option.name]: value })}
        />
      ))}
    </Sheet>
  );
}

type ChoiceProps<T> = {
  title?: string;
  values: T[];
  labels?: Record<string, unknown>;
  chosen: unknown;
  onChoose: (value: T) => void;
};

function Choice<T extends string | number>(props: ChoiceProps<T>) {
  const { title, values, labels, chosen, onChoose } = props;
  return (
    <View role="radiogroup" aria-label={title} style={styles.panel}>
      <Text style={styles.bold}>{title}</Text>
      <View style={styles.wrapping}>
        {values.map((value) => (
          <Button
            key={value}
            role="radio"
            aria-checked={value === chosen}
            label={String(labels?.[String(value)] ?? value)}
            quiet={value !== chosen}
            onTap={() => onChoose(value)}
          />
        ))}
      </View>
    </View>
  );
}
