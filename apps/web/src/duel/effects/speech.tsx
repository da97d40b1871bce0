import type { ChatMessage } from "@taoyuan/protocol";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { phrases } from "../../hall/chat/strings.ts";
import { cx, useT } from "../../ui/index.ts";
import { variables } from "../css-variables.ts";
import { useScene } from "../table/scene.ts";
import styles from "./effects.module.css";
import { type Spot, seatElement, spotOf } from "./geometry.ts";

const SHOWN_MS = 5000;

/** A player's newest chat message, for a moment, as a bubble by their portrait. */
export function Speech({ message }: { message: ChatMessage | undefined }): ReactNode {
  const t = useT();
  const { players, bottom, layout } = useScene();
  const layer = useRef<HTMLDivElement>(null);
  const [faded, setFaded] = useState(message?.id ?? 0);
  const [spot, setSpot] = useState<Spot | null>(null);
  const { id = 0, text, from } = message ?? {};
  const seat = players.findIndex((player) => player.id === from?.id);

  useEffect(() => {
    const timer = setTimeout(() => setFaded(id), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [id]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the seats move when the layout changes
  useEffect(() => {
    const board = layer.current?.parentElement;
    setSpot(board && id > faded ? spotOf(board, seatElement(board, seat)) : null);
  }, [id, faded, seat, layout]);

  const phrase = phrases.find(({ zh, en }) => text === zh || text === en);
  const own = seat === bottom;
  return (
    <div ref={layer} className={styles.layer} aria-hidden="true">
      {spot && (
        <div
          className={cx(styles.mouth, own && styles.above)}
          style={variables({ x: spot.x, y: spot.y + spot.height * (own ? -0.5 : 0.5) })}
        >
          <span className={styles.speech} data-said={phrase ? t(phrase) : text} />
        </div>
      )}
    </div>
  );
}
