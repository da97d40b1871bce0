import type { ChatMessage, Seat } from "@taoyuan/protocol";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { phrases } from "../../hall/chat/strings.ts";
import { cx, useT } from "../../ui/index.ts";
import { variables } from "../css-variables.ts";
import { useScene } from "../scene/scene.ts";
import styles from "./effects.module.css";
import { type Spot, sitterElement, spotOf } from "./geometry.ts";

const SHOWN_MS = 5000;

/** Words by a portrait: under it, or over the one at the bottom of the table. */
export function Bubble({ spot, seat, text }: { spot: Spot; seat: Seat; text: string | undefined }): ReactNode {
  const { bottom, view } = useScene();
  const above = seat === bottom && view.seats.every(({ hero }) => hero !== null);
  return (
    <div
      className={cx(styles.mouth, above && styles.above)}
      style={variables({ x: spot.x, y: spot.y + spot.height * (above ? -0.5 : 0.5) })}
      aria-hidden="true"
    >
      <span className={styles.speech} data-said={text} />
    </div>
  );
}

/** A player's newest chat message, for a moment, as a bubble by their portrait. */
export function Speech({ message }: { message: ChatMessage | undefined }): ReactNode {
  const t = useT();
  const { sitters, bottom, layout } = useScene();
  const layer = useRef<HTMLDivElement>(null);
  const [faded, setFaded] = useState(message?.id ?? 0);
  const [spot, setSpot] = useState<Spot | null>(null);
  const { id = 0, text, from } = message ?? {};
  const seat = sitters[bottom]?.id === from?.id ? bottom : sitters.findIndex((sitter) => sitter.id === from?.id);

  useEffect(() => {
    const timer = setTimeout(() => setFaded(id), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [id]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the seats move when the layout changes
  useEffect(() => {
    const board = layer.current?.parentElement;
    setSpot(board && id > faded ? spotOf(board, sitterElement(board, seat)) : null);
  }, [id, faded, seat, layout]);

  const phrase = phrases.find(({ zh, en }) => text === zh || text === en);
  return (
    <div ref={layer} className={styles.layer} aria-hidden="true">
      {spot && <Bubble spot={spot} seat={seat} text={phrase ? t(phrase) : text} />}
    </div>
  );
}
