// What this browser remembers: the player's name, and their places at tables.
// A place is {id, tableId, game, token}, and for a host also {hostToken, spectatorToken}.

const PLACE = "cardtable.place.";
const NAME = "cardtable.name";
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

export const savedName = () => localStorage.getItem(NAME) ?? "";
export const saveName = (name) => localStorage.setItem(NAME, name.trim());

export const findPlace = (id) => JSON.parse(localStorage.getItem(PLACE + id));
export const forgetPlace = ({ id }) => localStorage.removeItem(PLACE + id);

export function savePlace(place) {
  localStorage.setItem(PLACE + place.id, JSON.stringify(place));
}

/** Remember a place and go to it. Each seat has its own, so two tabs can play each other. */
export function takePlace(table, seat, keys) {
  const id = `${table.id}-${seat ?? "watching"}`;
  savePlace({ ...findPlace(id), id, tableId: table.id, game: table.game, at: Date.now(), ...keys });
  location.replace(`#/table/${id}`);
}

/** Newest first. Old places are forgotten on the way. */
export function unfinishedPlaces() {
  const places = Object.keys(localStorage)
    .filter((key) => key.startsWith(PLACE))
    .map((key) => findPlace(key.slice(PLACE.length)));
  const isOld = (place) => Date.now() - place.at > KEPT_MS;
  places.filter(isOld).forEach(forgetPlace);
  return places.filter((place) => !isOld(place) && !place.isOver).sort((a, b) => b.at - a.at);
}
