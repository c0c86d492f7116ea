// Cards fly by the events' motions. They are only decoration: the view is already drawn beneath.

import { service } from "../service.js";

const FLIGHT_MS = 450;
const STAGGER_MS = 70;
const MOST_IN_A_MOTION = 5;
const MOST_CARDS = 24;

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** Where each zone's cards lie now. A zone that is not drawn is at its seat, or in the center. */
export function spotsOf({ zones }) {
  const centers = (selector) => [...document.querySelectorAll(selector)].map(centerOf);
  const [middle] = centers(".center");
  const spots = new Map(
    zones.map(({ id, seat }) => {
      const drawn = centers(`[data-zone="${CSS.escape(id)}"]`);
      return [id, drawn.length ? drawn : centers(`[data-seat="${seat}"]`)];
    }),
  );
  return (id, index = -1) => spots.get(id)?.at(index) ?? middle;
}

export function fly({ moment, back }, spotBefore, spotNow) {
  if (calm.matches || document.hidden) return;
  const flights = moment.motions.flatMap((motion) => {
    const { source, target, source_index, target_index, count, cards = [] } = motion;
    const end = spotNow(target, target_index);
    const start = spotBefore(source, source_index) ?? spotNow(source, source_index);
    const length = source === target || !end ? 0 : Math.min(count, MOST_IN_A_MOTION);
    return Array.from({ length }, (_, index) => ({ card: cards[index] ?? back, start, end }));
  });
  flights.slice(0, MOST_CARDS).forEach(launch);
}

function launch({ card, start, end }, index) {
  const image = Object.assign(new Image(), { src: service.picture(card), className: "card" });
  document.getElementById("flights").append(image);
  const keyframes = [
    { translate: start, opacity: 1, easing: "ease-in-out" },
    { translate: end, opacity: 1, offset: 0.92 },
    { translate: end, opacity: 0 },
  ];
  const timing = { duration: FLIGHT_MS, delay: index * STAGGER_MS };
  image.animate(keyframes, timing).onfinish = () => image.remove();
}

function centerOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return `calc(${x + width / 2}px - 50%) calc(${y + height / 2}px - 50%)`;
}
