import type { Table } from "cardtable";
import { ScrollView, Text, View } from "react-native";

import { styles } from "../parts/styles";
import { Button } from "../parts/Tappable";
import { words } from "../words";

export function Lobby({ table }: { table: Table }) {
  const { join_code, rematch_of, seats, scene } = table.view;
  return (
    <ScrollView contentContainerStyle={styles.page}>
      {/* A rematch keeps its seats for those who had them, so its code would let nobody in. */}
      {join_code && !rematch_of && (
        <View style={[styles.panel, { alignItems: "center" }]}>
          <Text style={styles.text}>{words().tellCode}</Text>
          <Text style={[styles.title, { fontSize: 36 }]} selectable testID="join-code">
            {join_code.slice(0, 4)}-{join_code.slice(4)}
          </Text>
        </View>
      )}
      <View style={styles.panel}>
        <Text style={styles.bold}>{scene?.prompt}</Text>
        {seats.map(({ seat, kind, name, label }) => (
          <Text key={seat} style={styles.text}>
            {kind === "open" ? `⏳ ${name ?? "…"}` : `✅ ${label}`}
          </Text>
        ))}
      </View>
      <Button label={words().start} quiet onTap={() => table.start({ fill_with_bots: true })} />
    </ScrollView>
  );
}
