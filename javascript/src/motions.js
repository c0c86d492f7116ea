// An update has only its last scene. Those on the way there are worked out from the motions.

/** @import { Event, Motion, SceneCard, SceneZone, TableScene } from "../types/contract.js" */

/**
 * The scene after `events`, which are some of those that lead from `before` to `last`.
 * @param {TableScene} before
 * @param {Event[]} events
 * @param {TableScene} last
 * @returns {TableScene}
 */
export function sceneAfter(before, events, last) {
  const known = [...before.zones, ...last.zones];
  const knownCards = known.flatMap((zone) => zone.cards);
  let zones = before.zones.map((zone) => ({ ...zone, cards: [...zone.cards] }));

  /** @param {string} [card] */
  const face = (card) => ({ card, label: knownCards.find((c) => c.card === card)?.label ?? "" });

  /** @param {string} id */
  function zoneOf(id) {
    const coming = last.zones.find((zone) => zone.id === id);
    if (coming && !zones.some((zone) => zone.id === id)) zones.push(emptied(coming));
    return zones.find((zone) => zone.id === id);
  }

  for (const { clears, motions = [] } of events) {
    if (clears) zones = zones.map(emptied);
    for (const motion of motions) {
      const [source, target] = [zoneOf(motion.source), zoneOf(motion.target)];
      const cards = Array.from({ length: motion.count }, (_, i) => face(motion.cards?.[i]));
      const showsCards = known.some(({ id, cards }) => id === motion.target && cards.length);
      if (source) take(source, motion);
      if (target) put(target, motion, showsCards || target.kind === "row" ? cards : []);
    }
  }
  return { prompt: "", zones, buttons: [] };
}

const GAP = { label: "", empty: true };

/** @param {SceneZone} zone */
function emptied(zone) {
  if (zone.kind === "tokens") return zone;
  return { ...zone, count: 0, cards: zone.kind === "grid" ? zone.cards.map(() => GAP) : [] };
}

/**
 * @param {SceneZone} zone
 * @param {Motion} motion
 */
function take(zone, { count, cards = [], source_index }) {
  zone.count = Math.max(0, zone.count - count);
  if (zone.kind === "pile") zone.cards = [];
  else if (source_index !== undefined) zone.cards[source_index] = GAP;
  else
    zone.cards = zone.cards.filter(({ card }) => !cards.includes(card ?? "")).slice(0, zone.count);
}

/**
 * @param {SceneZone} zone
 * @param {Motion} motion
 * @param {SceneCard[]} cards
 */
function put(zone, { count, target_index }, cards) {
  zone.count += count;
  if (zone.kind === "pile") zone.cards = cards.slice(-1);
  else if (zone.kind !== "grid") zone.cards.push(...cards);
  else {
    for (const card of cards) {
      const gap = target_index ?? zone.cards.findIndex(({ empty }) => empty);
      zone.cards[gap < 0 ? zone.cards.length : gap] = card;
    }
  }
}
