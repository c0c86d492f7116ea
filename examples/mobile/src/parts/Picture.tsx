import { useEffect, useState } from "react";
import { Image } from "react-native";

import { service } from "../service";

export const CARD_RATIO = 1.4;
const RETRY_MS = 2_000;

/** A card, or a back. One that fails to load is asked for again. */
export function Picture({ card, width }: { card?: string; width: number }) {
  const [failures, setFailures] = useState(0);
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    const timer = setTimeout(() => setAttempt(failures), RETRY_MS);
    return () => clearTimeout(timer);
  }, [failures]);

  return (
    <Image
      key={attempt}
      source={{ uri: service.picture(card, 250) }}
      onError={() => setFailures(attempt + 1)}
      style={{ width, height: width * CARD_RATIO, borderRadius: 4, backgroundColor: "#ffffff44" }}
    />
  );
}
