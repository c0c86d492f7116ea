import type { Game, Table } from "cardtable";
import { useState } from "react";
import { Switch, Text, View } from "react-native";

import { Sheet } from "../parts/Sheet";
import { styles } from "../parts/styles";
import { Button } from "../parts/Tappable";
import { type SavedPlace, useSaved } from "../saved";
import { leave } from "../seating";
import { words } from "../words";

type Props = { table: Table; place: SavedPlace; game: Game; onClose: () => void };

export function Menu({ table, place, game, onClose }: Props) {
  const hasSound = useSaved((saved) => saved.hasSound);
  const [isAsking, setIsAsking] = useState(false);

  if (isAsking) {
    return (
      <Sheet title={words().leave} onClose={onClose}>
        <Text style={styles.text}>{words().noWayBack}</Text>
        <Button label={words().stay} onTap={onClose} />
        <Button label={words().yesLeave} quiet onTap={() => leave(table, place)} />
      </Sheet>
    );
  }
  return (
    <Sheet title={game.title} onClose={onClose}>
      <Text style={styles.text}>{game.how_to_play}</Text>
      <View style={[styles.panel, styles.row]}>
        <Text style={[styles.bold, styles.fill]}>{words().sounds}</Text>
        <Switch
          aria-label={words().sounds}
          value={hasSound}
          onValueChange={(hasSound) => void useSaved.setState({ hasSound })}
        />
      </View>
      <Button label={words().leave} quiet onTap={() => setIsAsking(true)} />
    </Sheet>
  );
}
