import { Cardtable } from "cardtable";
import { randomUUID } from "expo-crypto";
import { getLocales } from "expo-localization";
import { AppState } from "react-native";

const ADDRESS = process.env.EXPO_PUBLIC_CARDTABLE_URL ?? "http://127.0.0.1:8000";

export const service = new Cardtable(ADDRESS, {
  // The whole tag, such as pt-BR. On Android it can change while the app runs.
  get lang() {
    return getLocales()[0].languageTag;
  },
  newKey: randomUUID,
  patienceMs: Infinity,
});

AppState.addEventListener("change", (state) => service.setAwake(state === "active"));
