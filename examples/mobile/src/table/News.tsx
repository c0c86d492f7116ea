import type { Event, Moment } from "cardtable";
import { useRef } from "react";
import { ScrollView, StyleSheet, Text, View } from "react-native";

import { INK } from "../parts/styles";

const VERSIONS_SHOWN = 12;

const paragraph = (history: Event[], version?: number) =>
  history.flatMap((event) => (event.version === version && event.text) || []).join(" ");

/** The newest is always in view, and so is the last thing that the player did. */
export function News({ moment: { history, view }, fills }: { moment: Moment; fills: boolean }) {
  const list = useRef<ScrollView>(null);
  const showEnd = () => list.current?.scrollToEnd({ animated: false });
  const told = history.filter(({ text }) => text);
  const versions = [...new Set(told.map(({ version }) => version))].slice(-VERSIONS_SHOWN);
  const newest = versions.at(-1);
  const mine = told.filter(({ seat }) => seat === view.you);
  const ownVersion = mine.at(-1)?.version ?? 0;
  const isPinned = !fills && ownVersion > 0 && !versions.slice(-2).includes(ownVersion);

  return (
    <View style={[own.news, fills ? { flex: 1 } : { height: 72 }]}>
      {isPinned && (
        <Text style={[own.line, own.mine]} numberOfLines={2} testID="own-news">
          {paragraph(mine, ownVersion)}
        </Text>
      )}
      <ScrollView ref={list} onContentSizeChange={showEnd} onLayout={showEnd} aria-live="polite">
        {versions.map((version) => (
          <Text key={version} style={[own.line, version === newest && own.newest]}>
            {paragraph(history, version)}
          </Text>
        ))}
      </ScrollView>
    </View>
  );
}

const own = StyleSheet.create({
  news: { paddingHorizontal: 8, paddingTop: 4 },
  line: { color: INK, fontSize: 13, lineHeight: 17 },
  mine: { flexShrink: 0, color: "#1d6b50" },
  newest: { fontWeight: "700" },
});
