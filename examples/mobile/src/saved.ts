// What the phone remembers: the player's name, the sound switch, and their places at tables.

import AsyncStorage from "@react-native-async-storage/async-storage";
import type { Place } from "cardtable";
import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";

export type SavedPlace = Place & {
  game: string;
  /** So that typing it again leads back to the same seat. */
  code?: string;
  /** While a rematch waits, the place at the table before. */
  previous?: Place;
};

type Saved = { name: string; hasSound: boolean; places: SavedPlace[]; current?: SavedPlace };

export const useSaved = create<Saved>()(
  persist((): Saved => ({ name: "", hasSound: true, places: [] }), {
    name: "cardtable",
    storage: createJSONStorage(() => AsyncStorage),
  }),
);

const without = (places: SavedPlace[], { token }: Place) => places.filter((p) => p.token !== token);

/** Remembers a place, and shows its table. */
export const goTo = (place: SavedPlace) =>
  useSaved.setState(({ places }) => ({
    places: [place, ...without(places, place)],
    current: place,
  }));

export const goHome = () => useSaved.setState({ current: undefined });

export const forget = (place: Place) =>
  useSaved.setState(({ places, current }) => ({
    places: without(places, place),
    current: current?.token === place.token ? undefined : current,
  }));
