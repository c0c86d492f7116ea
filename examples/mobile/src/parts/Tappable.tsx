import { useState } from "react";
import {
  type GestureResponderEvent,
  Pressable,
  type PressableProps,
  StyleSheet,
  Text,
} from "react-native";

import { report } from "./Notice";
import { GOLD, INK, QUIET } from "./styles";

const DOUBLE_TAP_MS = 450;
const FINGER_WIDTH = 20;
let lastTap = { at: 0, x: 0, y: 0 };

/** Whatever has come under the finger since the first tap. */
function isSecondTap({ nativeEvent: { pageX: x, pageY: y } }: GestureResponderEvent) {
  const isSamePlace = Math.hypot(x - lastTap.x, y - lastTap.y) < FINGER_WIDTH;
  if (isSamePlace && Math.abs(Date.now() - lastTap.at) < DOUBLE_TAP_MS) return true;
  lastTap = { at: Date.now(), x, y };
  return false;
}

type Props = PressableProps & { onTap: () => unknown };

/** A double tap is one tap. Until `onTap` has ended it is deaf, and what that throws is shown. */
export function Tappable({ onTap, ...props }: Props) {
  const [isBusy, setIsBusy] = useState(false);
  function onPress(event: GestureResponderEvent) {
    if (isSecondTap(event) || isBusy) return;
    const result = onTap();
    if (!(result instanceof Promise)) return;
    setIsBusy(true);
    result.catch(report).finally(() => setIsBusy(false));
  }
  return <Pressable role="button" onPress={onPress} {...props} />;
}

type Looks = { label: string; symbol?: string; quiet?: boolean; wide?: boolean };

export function Button({ label, symbol, quiet, wide, ...props }: Props & Looks) {
  return (
    <Tappable style={[own.button, quiet && own.quiet, wide && own.wide]} {...props}>
      <Text style={own.label}>{symbol ? `${symbol} ${label}` : label}</Text>
    </Tappable>
  );
}

const own = StyleSheet.create({
  button: {
    minHeight: 44,
    minWidth: 44,
    justifyContent: "center",
    paddingHorizontal: 12,
    borderRadius: 22,
    backgroundColor: GOLD,
  },
  quiet: { backgroundColor: QUIET },
  wide: { flex: 1, paddingHorizontal: 6 },
  label: { color: INK, fontSize: 15, fontWeight: "700", textAlign: "center" },
});
