// What this browser remembers: the player's name, and their places at tables.
//
// A place is {id, tableId, game, token}, and as the case may be:
//   hostToken, spectatorToken             for whoever made the table
//   code                                  the join code, so that typing it again leads back here
//   tokens                                one for each person who shares this device
//   previous                              while a rematch waits, the place at the table before
//   missedRematch                         once the service has refused one
//   isQueued                              while a quick match waits for strangers
//   isOver                                once the result has been seen

import { service } from "./service.js";

const PLACE = "cardtable.place.";
const NAME = "cardtable.name";
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

export const savedName = () => localStorage.getItem(NAME) ?? "";
export const saveName = (name) => localStorage.setItem(NAME, name.trim());

export const findPlace = (id) => JSON.parse(localStorage.getItem(PLACE + id));
export const forgetPlace = ({ id }) => localStorage.removeItem(PLACE + id);

export function savePlace(place, changes) {
  Object.assign(place, changes, { at: Date.now() });
  localStorage.setItem(PLACE + place.id, JSON.stringify(place));
}

/** On a shared device, nothing is read as a seat until its owner has tapped. */
export const tokenToLookWith = (place) => (place.tokens ? place.spectatorToken : place.token);

export const addressOf = (place) => `#/table/${place.id}`;

/** For everyone who shares this device, one after another. */
export async function actForAll({ tableId, token, tokens = [token] }, action, signal) {
  const answers = [];
  for (const token of tokens)
    answers.push(await service.act({ tableId, token }, action, { signal }));
  return answers;
}

/** Remember a place and go to it. Each seat has its own, so two tabs can play each other. */
export function takePlace(table, seat, keys) {
  const id = `${table.id}-${seat ?? "watching"}`;
  const place = { ...findPlace(id), id, tableId: table.id, game: table.game };
  savePlace(place, keys);
  location.replace(addressOf(place));
}

/** The last visited first. Those not visited for long are forgotten on the way. */
export function allPlaces() {
  const places = Object.keys(localStorage)
    .filter((key) => key.startsWith(PLACE))
    .map((key) => findPlace(key.slice(PLACE.length)));
  const isOld = (place) => Date.now() - place.at > KEPT_MS;
  places.filter(isOld).forEach(forgetPlace);
  return places.filter((place) => !isOld(place)).sort((a, b) => b.at - a.at);
}
