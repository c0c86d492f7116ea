import type { Moment } from "cardtable";
import { type AudioPlayer, createAudioPlayer } from "expo-audio";

import { useSaved } from "../saved";

/** By cue. `card` is for any other moment in which cards move. */
const SOUNDS: Record<string, number> = {
  card: require("../../assets/card.wav"),
  gain: require("../../assets/gain.wav"),
  loss: require("../../assets/loss.wav"),
  race: require("../../assets/race.wav"),
  win: require("../../assets/win.wav"),
};

const players: Record<string, AudioPlayer> = {};

export function playCue({ cue = "", motions }: Moment) {
  const name = cue in SOUNDS ? cue : motions.length > 0 && "card";
  if (!name || !useSaved.getState().hasSound) return;
  const player = (players[name] ??= createAudioPlayer(SOUNDS[name]));
  player.seekTo(0).then(() => player.play());
}
