// Cards fly by a moment's motions. They are only decoration: the scene is already drawn beneath.

import type { Moment } from "cardtable";
import { useEffect, useState } from "react";
import { AccessibilityInfo, Animated, Platform } from "react-native";

import { Picture } from "../parts/Picture";
import type { Box, Point, Size } from "./layout";

const FLIGHT_MS = 650;
const MOST_IN_A_MOTION = 4;
const MOST_CARDS = 16;
const WIDTH = 44;

export function Flights({ moment, boxes, room }: { moment: Moment; boxes: Box[]; room: Size }) {
  const [progress] = useState(() => new Animated.Value(1));

  useEffect(() => {
    AccessibilityInfo.isReduceMotionEnabled().then((isCalm) => {
      if (isCalm) return;
      progress.setValue(0);
      const useNativeDriver = Platform.OS !== "web";
      Animated.timing(progress, { toValue: 1, duration: FLIGHT_MS, useNativeDriver }).start();
    });
  }, [moment, progress]);

  /** What the scene does not draw is at its seat, or in the middle. */
  function spot(id: string, index = -1): Point {
    const seat = moment.view.scene?.zones.find((zone) => zone.id === id)?.seat ?? -1;
    const box =
      boxes.find(({ zone }) => zone.id === id) ?? boxes.find(({ zone }) => zone.seat === seat);
    if (!box) return { x: (room.width - WIDTH) / 2, y: room.height / 2 - WIDTH };
    const { x, y } = box.spots.at(index) ?? { x: 0, y: 0 };
    return { x: box.x + x, y: box.y + y };
  }

  const flights = moment.motions
    .filter(({ source, target }) => source !== target)
    .flatMap(({ source, target, source_index, target_index, count, cards }) =>
      Array.from({ length: Math.min(count, MOST_IN_A_MOTION) }, (_, index) => ({
        card: cards?.[index] ?? moment.view.scene?.back,
        from: spot(source, source_index),
        to: spot(target, target_index),
      })),
    )
    .slice(0, MOST_CARDS);

  return flights.map(({ card, from, to }, index) => {
    const start = 0.01 + (0.3 * index) / flights.length;
    const inputRange = [0, start, start + 0.6, 1];
    const along = (...outputRange: number[]) => progress.interpolate({ inputRange, outputRange });
    const transform = [
      { translateX: along(from.x, from.x, to.x, to.x) },
      { translateY: along(from.y, from.y, to.y, to.y) },
    ];
    const opacity = along(0, 1, 1, 0);
    return (
      <Animated.View
        key={index}
        testID="flight"
        aria-hidden
        style={{ position: "absolute", pointerEvents: "none", opacity, transform }}
      >
        <Picture card={card} width={WIDTH} />
      </Animated.View>
    );
  });
}
