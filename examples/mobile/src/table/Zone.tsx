import type { Picker, SceneCard } from "cardtable";
import { StyleSheet, Text, View, type TextProps, type ViewProps } from "react-native";

import { CARD_RATIO, Picture } from "../parts/Picture";
import { GOLD, INK } from "../parts/styles";
import { Tappable } from "../parts/Tappable";
import { type Box, LINE } from "./layout";
import { tap } from "./SceneButtons";
import type { Play } from "./usePlay";

export function Zone({ box, play: { table, moments, picker } }: { box: Box; play: Play }) {
  const { zone, x: left, y: top, width, height, card: size } = box;
  const { kind, count, cards, seat = -1 } = zone;
  const { scene, outcome } = moments.current.view;
  const isSeat = kind === "seat" || kind === "hand";
  const mark = outcome?.winners.includes(seat) ? "🏆 " : table.away.includes(seat) ? "📴 " : "";
  const isChoosing = kind === "hand" && cards.some(({ pick = "" }) => picker.next.has(pick));

  function picture({ x, y }: { x: number; y: number }, index: number) {
    // A pile with no card to show lies face down, or is empty.
    const { card, label, pick, secret, empty } = cards[index] ?? ({ empty: !count } as SceneCard);
    const isDim = secret || (isChoosing && !picker.enabled.has(pick ?? ""));
    const frame = { left: x, top: y, width: size, height: size * CARD_RATIO };
    return (
      <Target key={index} pick={pick} picker={picker} aria-label={label} style={[own.card, frame]}>
        {empty ? <View style={own.gap} /> : <Picture card={card ?? scene?.back} width={size} />}
        {isDim && <View style={own.dim} />}
      </Target>
    );
  }

  return (
    <Target
      pick={zone.pick}
      picker={picker}
      style={[own.zone, zone.active && own.active, { left, top, width, height }]}
    >
      <Label style={own.label} numberOfLines={box.lines}>
        {isSeat && mark}
        {zone.label}
      </Label>
      {box.spots.map(picture)}
      {(kind === "pile" || kind === "seat") && count > 1 && (
        <Label style={own.count}>{count}</Label>
      )}
      {zone.symbol && <Label style={own.symbols}>{zone.symbol.repeat(count)}</Label>}
      {zone.lines && <Label style={[own.label, own.lines]}>{zone.lines.join("\n")}</Label>}
    </Target>
  );
}

/** The layout has measured it, so it cannot grow with the system's text size. */
const Label = (props: TextProps) => <Text allowFontScaling={false} {...props} />;

/** A card or a zone, which glows if it can be the next pick. */
function Target({
  pick,
  picker,
  children,
  ...props
}: ViewProps & { pick?: string; picker: Picker }) {
  if (!pick || !picker.enabled.has(pick)) {
    return (
      <View accessible={Boolean(props["aria-label"])} {...props}>
        {children}
      </View>
    );
  }
  const isChosen = picker.chosen.includes(pick);
  return (
    <Tappable testID={pick} aria-selected={isChosen} onTap={() => tap(picker, pick)} {...props}>
      {children}
      {(isChosen || picker.next.has(pick)) && <View style={[own.glow, isChosen && own.chosen]} />}
    </Tappable>
  );
}

const cover = { position: "absolute", inset: 0, pointerEvents: "none" } as const;

const own = StyleSheet.create({
  zone: { position: "absolute", paddingTop: 2, borderRadius: 8, backgroundColor: "#00000022" },
  active: { backgroundColor: "#ffffff33" },
  label: { color: "white", fontSize: 11, lineHeight: LINE, fontWeight: "700", textAlign: "center" },
  lines: { fontWeight: "400" },
  symbols: { fontSize: 22, textAlign: "center" },
  card: { position: "absolute" },
  gap: { ...cover, borderRadius: 4, borderWidth: 1, borderColor: "#ffffff55" },
  dim: { ...cover, borderRadius: 4, backgroundColor: "#00000066" },
  glow: { ...cover, inset: -1, borderRadius: 6, borderWidth: 3, borderColor: GOLD },
  chosen: { borderWidth: 5, borderColor: "#ff4fa3" },
  count: {
    position: "absolute",
    right: 2,
    bottom: 2,
    paddingHorizontal: 5,
    borderRadius: 8,
    overflow: "hidden",
    backgroundColor: INK,
    color: "white",
    fontSize: 12,
  },
});
