import type { Seat } from "@taoyuan/protocol";
import type { View } from "@taoyuan/protocol/duel";
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { cx, useMediaQuery } from "../../ui/index.ts";
import { type Scene, useScene } from "../scene/scene.ts";
import { type Cue, cuesOf, LONGEST_LAG } from "./cues.ts";
import styles from "./effects.module.css";
import { aimSpot, cardKey, cardSpots, type Spot, seatElement, spotOf, zoneElement } from "./geometry.ts";
import { sound } from "./sounds.ts";
import { Arrow, type Sprite, SpriteView } from "./sprites.tsx";

/** More new events than this are a catching up, which is not acted out. */
const MOST_ACTED = 70;
const FLIGHT_MS = 380;
const SPRITE_MS = 1300;
const SHAKE = [0, -6, 5, -4, 2, 0].map((x) => ({ transform: `translateX(${x}px)` }));

type Stage = { board: Element; scene: Scene; before: Map<string, Spot | null>; calm: boolean };

let lastKey = 0;

function flightOf({ board, scene, before }: Stage, cue: Extract<Cue, { type: "flight" }>): Sprite | null {
  const { card, at } = cue;
  const [source, goal] = [zoneElement(board, cue.from, scene.bottom), zoneElement(board, cue.to, scene.bottom)];
  const landing = goal?.hasAttribute("data-zone") ? goal.querySelector(`[data-card="${card}"]`) : null;
  const small = (spot: Spot | null): Spot | null => spot && { ...spot, width: scene.layout.card * 0.55 };
  const from = before.get(cardKey(source, card)) ?? small(spotOf(board, source));
  const to = spotOf(board, landing) ?? small(spotOf(board, goal));
  if (!from || !to || source === goal) return null;
  // The card is already in its place, and can be picked there. It only shows once its double has landed.
  if (!before.has(cardKey(goal, card))) landing?.animate({ opacity: [0, 0] }, at + FLIGHT_MS - 30);
  const back = scene.sitters[cue.to.seat ?? cue.from.seat ?? scene.bottom]?.cardBack ?? null;
  return { type: "flight", key: ++lastKey, at, card, back, from, to };
}

function spriteOf(stage: Stage, cue: Cue): Sprite | null {
  const { board, calm } = stage;

  if (cue.type === "flight") return calm ? null : flightOf(stage, cue);
  if (cue.type === "arrow") {
    const [from, to] = [aimSpot(board, cue.from), aimSpot(board, cue.to)];
    return from && to && { type: "arrow", key: ++lastKey, at: cue.at, from, to };
  }
  if (cue.type === "sound") return null;
  const { seat, burst, at } = cue;
  const hurt = "amount" in burst && burst.look !== "heal";
  if (hurt && !calm) seatElement(board, seat)?.animate(SHAKE, { delay: at, duration: 320 });
  const spot = spotOf(board, seatElement(board, seat));
  return spot && { type: "burst", key: ++lastKey, at, spot, burst };
}

/** Who has aimed at whom, while the table waits for the outcome. */
function aimOf({ waiting }: View): [Seat, Seat] | null {
  const { source, target = waiting?.seats[0] } = waiting?.about ?? {};
  const aims = waiting?.kind === "respond" || waiting?.kind === "nullify";
  return aims && source !== undefined && target !== undefined && source !== target ? [source, target] : null;
}

/** What flies, flashes and sounds over the table. The table under it is always up to date, and never waits for it. */
export function Effects(): ReactNode {
  const scene = useScene();
  const calm = useMediaQuery("(prefers-reduced-motion: reduce)");
  const layer = useRef<HTMLDivElement>(null);
  const last = useRef({ seen: scene.events.length, spots: new Map<string, Spot | null>() });
  const timers = useRef(new Set<number>());
  const [sprites, setSprites] = useState<Sprite[]>([]);
  const [aim, setAim] = useState<{ from: Spot; to: Spot } | null>(null);

  useEffect(() => () => timers.current.forEach(clearTimeout), []);

  // When another of the viewer's seats comes to the front, what is still showing would be over the wrong heroes.
  const [drawnFrom, setDrawnFrom] = useState(scene.bottom);
  if (drawnFrom !== scene.bottom) {
    setDrawnFrom(scene.bottom);
    setSprites([]);
  }

  useLayoutEffect(() => {
    const board = layer.current?.parentElement;
    if (!board) return;
    const { seen, spots } = last.current;
    last.current = { seen: scene.events.length, spots: cardSpots(board) };
    const [from, to] = aimOf(scene.view)?.map((seat) => aimSpot(board, seat)) ?? [];
    setAim(from && to ? { from, to } : null);

    const fresh = scene.events.slice(seen);
    if (fresh.length === 0 || fresh.length > MOST_ACTED || document.hidden) return;
    const later = (run: () => void, delay: number): void => {
      const timer = window.setTimeout(() => timers.current.delete(timer) && run(), delay);
      timers.current.add(timer);
    };
    const cues = cuesOf(fresh);
    for (const cue of cues) if (cue.type === "sound") later(() => sound(cue.sound), cue.at);
    const added = cues.flatMap((cue) => spriteOf({ board, scene, before: spots, calm }, cue) ?? []);
    if (added.length === 0) return;
    setSprites((shown) => [...shown, ...added]);
    later(
      () => setSprites((shown) => shown.filter((sprite) => !added.includes(sprite))),
      SPRITE_MS + (calm ? 0 : LONGEST_LAG),
    );
  }, [scene, calm]);

  return (
    <div ref={layer} className={cx(styles.layer, calm && styles.calm)} aria-hidden="true">
      {aim && <Arrow {...aim} />}
      {sprites.map((sprite) => (
        <SpriteView key={sprite.key} sprite={sprite} card={scene.layout.card} />
      ))}
    </div>
  );
}
