import type { ChatMessage } from "@taoyuan/protocol";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { phrases } from "../../hall/chat/strings.ts";
import { useT } from "../../ui/index.ts";
import { variables } from "../css-variables.ts";
import { useScene } from "../table/scene.ts";
import styles from "./effects.module.css";
import { type Spot, seatElement, spotOf } from "./geometry.ts";

const SHOWN_MS = 5000;

/** A player's newest chat message, for a moment, as a bubble by their portrait. */
export function Speech({ message }: { message: ChatMessage | undefined }): ReactNode {
  const t = useT();
  const { players, bottom } = useScene();
  const layer = useRef<HTMLDivElement>(null);
  const [heardBefore] = useState(message?.id ?? 0);
  const [spot, setSpot] = useState<Spot | null>(null);
  const { id = 0, text, from } = message ?? {};
  const seat = players.findIndex((player) => player.id === from?.id);

  useEffect(() => {
    const board = layer.current?.parentElement;
    if (!board || id <= heardBefore) return;
    setSpot(spotOf(board, seatElement(board, seat)));
    const timer = setTimeout(() => setSpot(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [id, seat, heardBefore]);

  const phrase = phrases.find(({ zh, en }) => text === zh || text === en);
  const own = seat === bottom;
  return (
    <div ref={layer} className={styles.layer} aria-hidden="true">
      {spot && (
        <div className={styles.mouth} style={variables({ x: spot.x, y: spot.y + (own ? 0 : spot.height * 0.45) })}>
          <span className={styles.speech} data-said={phrase ? t(phrase) : text} />
        </div>
      )}
    </div>
  );
}
