// What went wrong, in the player's words. It takes room of its own, so that it covers no button.

import { Refusal } from "cardtable";
import { useSyncExternalStore } from "react";
import { StyleSheet, Text } from "react-native";
import { create } from "zustand";

import { service } from "../service";
import { words } from "../words";
import { INK } from "./styles";

const NOTICE_MS = 5_000;

const useNotice = create(() => "");
let timer: ReturnType<typeof setTimeout>;

export function notify(text: string) {
  useNotice.setState(text);
  clearTimeout(timer);
  timer = setTimeout(() => useNotice.setState(""), NOTICE_MS);
}

export function report(error: Error) {
  if (error.name === "AbortError") return;
  if (!(error instanceof Refusal)) console.warn(error);
  notify(error instanceof Refusal ? error.message : words().failed);
}

export function Notice() {
  const isReachable = useSyncExternalStore(service.subscribe, () => service.isReachable);
  const notice = useNotice();
  const text = isReachable ? notice : words().offline;
  return text ? (
    <Text role="alert" style={own.notice}>
      {text}
    </Text>
  ) : null;
}

const own = StyleSheet.create({
  notice: { padding: 6, backgroundColor: INK, color: "white", fontSize: 15, textAlign: "center" },
});
