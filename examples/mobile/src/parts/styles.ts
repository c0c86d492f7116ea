import { StyleSheet } from "react-native";

export const INK = "#2b2440";
export const PAPER = "#fff8ea";
export const GOLD = "#ffc61a";
export const QUIET = "#ece6f5";

export const styles = StyleSheet.create({
  app: { flex: 1, backgroundColor: PAPER },
  fill: { flex: 1 },
  page: { alignSelf: "center", width: "100%", maxWidth: 640, gap: 10, padding: 12 },
  panel: { gap: 4, padding: 14, borderRadius: 16, backgroundColor: "white" },
  row: { flexDirection: "row", alignItems: "center", gap: 6 },
  wrapping: { flexDirection: "row", flexWrap: "wrap", justifyContent: "center", gap: 6 },
  text: { color: INK, fontSize: 15, lineHeight: 20 },
  bold: { color: INK, fontSize: 15, lineHeight: 19, fontWeight: "700" },
  title: { color: INK, fontSize: 20, fontWeight: "700" },
  input: {
    flexGrow: 1,
    flexShrink: 1,
    minWidth: 0,
    minHeight: 46,
    paddingHorizontal: 14,
    borderRadius: 23,
    borderWidth: 1,
    borderColor: INK,
    color: INK,
    fontSize: 16,
  },
});
