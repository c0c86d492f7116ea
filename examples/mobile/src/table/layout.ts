// Where each zone and card lies. Cards are as large as lets the whole scene fit the felt.

import type { SceneZone, TableView } from "cardtable";

import { CARD_RATIO } from "../parts/Picture";

export type Size = { width: number; height: number };
export type Point = { x: number; y: number };
/** A zone's frame on the felt, its cards' width, and their corners within the frame. */
export type Box = Size & Point & { zone: SceneZone; card: number; spots: Point[]; lines: number };

/** The zones of the others, of nobody, and of the player. */
type Bands = [top: SceneZone[], middle: SceneZone[], near: SceneZone[]];

export const LINE = 14;
const GAP = 4;
const LETTER = 6.6;
const WIDEST_LABEL = 104;
const SMALLEST_CARD = 20;
const SMALLEST_ROOMY_CARD = 44;
const SMALLEST_BACK = 11;
// What shows of a card in a fan that can be tapped, and of a hand's upper rows.
const STRIP = 28;
const OVERLAP_DOWN = 0.5;
const MOST_BACKS = 8;

export function layOut(view: TableView, room: Size): Box[] {
  const { you, break_deadline, scene } = view;
  // A break shows how the round ended, and keeps the new deal for later.
  const isShown = ({ kind, past, count }: SceneZone) =>
    break_deadline ? past || kind === "list" : !past && (kind !== "won" || count > 0);
  const zones = scene?.zones.filter(isShown) ?? [];
  const roomy: Bands = [
    zones.filter(({ seat }) => seat !== undefined && seat !== you),
    zones.filter(({ seat }) => seat === undefined),
    zones.filter(({ seat, kind }) => seat === you && kind !== "hand"),
  ];
  const tight = tightened(roomy);

  // The hand's size depends on nothing else, so that it stays where it is.
  const largest = Math.round(Math.min(room.width / 4.5, room.height / 5, 130));
  const hands = zones.filter(({ kind }) => kind === "hand");
  const hand = flow(
    hands.map((zone) => measure(zone, largest * (zone.count > 12 ? 0.62 : 0.78), room.width)),
    room.width,
  );

  function fit(bands: Bands, smallest: number) {
    function widthIn({ kind, seat, past }: SceneZone, card: number) {
      if (kind === "seat") return bands === tight ? SMALLEST_BACK : card * 0.3;
      if (kind === "won") return card * 0.42;
      return past || (seat ?? you) === you ? card : card * (bands === tight ? 0.75 : 0.62);
    }
    for (let card = largest; ; card -= 2) {
      const [top, middle, near] = bands.map((band) =>
        flow(
          band.map((zone) => measure(zone, widthIn(zone, card), room.width)),
          room.width,
        ),
      );
      const spare = room.height - top.height - middle.height - near.height - hand.height - GAP;
      if (spare >= 0 || card <= smallest) return { top, middle, near, spare };
    }
  }

  const first = fit(roomy, SMALLEST_ROOMY_CARD);
  const { top, middle, near, spare } = first.spare >= 0 ? first : fit(tight, SMALLEST_CARD);
  const middleAt = top.height + Math.max(spare, 0) / 2;
  const nearAt = middleAt + middle.height + Math.max(spare, 0) / 2;
  const at = (y: number, band: typeof top) => band.boxes.map((b) => ({ ...b, y: b.y + y + GAP }));
  return [
    at(0, top),
    at(middleAt, middle),
    at(nearAt, near),
    at(nearAt + near.height, hand),
  ].flat();
}

/** Won cards and a seat's face-down pile bear on no move, unless they can be tapped. */
function matters({ kind, seat, count, cards, pick, past }: SceneZone) {
  const isFaceDown = kind === "pile" && seat !== undefined && count > 0 && !cards.length;
  return pick || past || !(kind === "won" || isFaceDown);
}

/** On a full felt only what matters stays, the player's zones join the middle, and a list runs on. */
function tightened(bands: Bands): Bands {
  const [top, middle, near] = bands.map((band) => band.filter(matters));
  const shared = [...middle, ...near];
  const lists = shared
    .filter(({ kind }) => kind === "list")
    .map((zone) => ({ ...zone, lines: zone.lines && [zone.lines.join(" · ")] }));
  return [top, [...lists, ...shared.filter(({ kind }) => kind !== "list")], []];
}

/** How many pictures a zone is drawn with. */
function pictures({ kind, count, cards }: SceneZone) {
  if (kind === "seat") return Math.min(count, MOST_BACKS);
  return kind === "pile" ? 1 : cards.length;
}

function measure(zone: SceneZone, wanted: number, roomWidth: number): Box {
  const { kind, label, columns, lines: listed = [] } = zone;
  const widest = roomWidth - 4 * GAP;
  const count = pictures(zone);
  const card = Math.floor(columns ? Math.min(wanted, widest / columns - 2) : wanted);
  const isFan = kind === "won" || kind === "seat";
  const mostAcross = isFan ? count : Math.floor((widest - card) / STRIP) + 1;
  const rows = Math.ceil(count / (columns ?? mostAcross)) || 0;
  const across = columns ?? Math.ceil(count / (rows || 1));
  const step = Math.min(isFan ? card / 4 : card + 2, (widest - card) / Math.max(across - 1, 1));
  const down = card * CARD_RATIO * (kind === "hand" ? OVERLAP_DOWN : 1) + 2;

  const symbols = kind === "tokens" ? Math.min(zone.count * 30, widest) : 0;
  const cardsWidth = count ? card + step * (across - 1) : symbols;
  const labelWidth = label.length * LETTER;
  const textWidths = [Math.min(labelWidth, WIDEST_LABEL), ...listed.map((l) => l.length * LETTER)];
  const width = Math.min(Math.max(cardsWidth, ...textWidths), widest) + 2 * GAP;
  const lines = labelWidth > width - GAP ? 2 : 1;
  const listLines = listed.reduce((sum, l) => sum + Math.ceil((l.length * LETTER) / widest), 0);
  const below = count ? card * CARD_RATIO + down * (rows - 1) : symbols ? 36 : listLines * LINE;

  const spots = Array.from({ length: count }, (_, index) => ({
    x: (width - cardsWidth) / 2 + step * (index % across),
    y: lines * LINE + 3 + down * Math.floor(index / across),
  }));
  return { zone, card, spots, lines, width, height: lines * LINE + below + 6, x: 0, y: 0 };
}

/** In centered rows, like words. */
function flow(boxes: Box[], roomWidth: number) {
  const widthOf = (row: Box[]) => row.reduce((sum, { width }) => sum + width + GAP, -GAP);
  const rows: Box[][] = [];
  for (const box of boxes) {
    const row = rows.at(-1);
    if (row && widthOf([...row, box]) <= roomWidth) row.push(box);
    else rows.push([box]);
  }
  let y = 0;
  for (const row of rows) {
    let x = (roomWidth - widthOf(row)) / 2;
    for (const box of row) {
      Object.assign(box, { x, y });
      x += box.width + GAP;
    }
    y += Math.max(...row.map(({ height }) => height)) + GAP;
  }
  return { boxes, height: y };
}
