import type { ChatMessage, Seat } from "@taoyuan/protocol";
import type { Action } from "@taoyuan/protocol/duel";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { cx, useLanguage, useLatest } from "../../ui/index.ts";
import { NOTHING, selectionOf } from "../choice/selection.ts";
import { isMuster, useChoice } from "../choice/use-choice.ts";
import { useFront } from "../choice/use-front.ts";
import { type KeptOrders, useHabits, useHabitualAnswers } from "../choice/use-habits.ts";
import { useKeys } from "../choice/use-keys.ts";
import { variables } from "../css-variables.ts";
import { Effects } from "../effects/effects.tsx";
import { GestureLayer } from "../effects/gestures.tsx";
import { Speech } from "../effects/speech.tsx";
import { sightingsOf } from "../recall/sightings.ts";
import { type Layout, layoutFor } from "../scene/layout.ts";
import { type Gestures, type RoleNotes, type Scene, SceneContext, type TablePosition } from "../scene/scene.ts";
import { labelAt, sittersOf } from "../scene/sitters.ts";
import { useLore } from "../with-lore.tsx";
import { Voice } from "../words/sentence.ts";
import { Middle } from "./middle.tsx";
import { Muster } from "./muster.tsx";
import { Names } from "./names.tsx";
import { Opponent } from "./opponent.tsx";
import { OwnSide } from "./own-side.tsx";
import { PromptBar, SpokenPrompt } from "./prompt-bar.tsx";
import { SeatDialog } from "./seat-facts.tsx";
import { SeatSwitch } from "./seat-switch.tsx";
import styles from "./table.module.css";
import { useSize } from "./use-size.ts";

export interface DuelTableProps {
  position: TablePosition;
  /** Sends an answer, and settles once the position shows its outcome. */
  act?(action: Action): Promise<void>;
  /** An answer to show as the selection, ready to be confirmed. */
  advice?: Action | null;
  /** An answer to point at, for the player to pick themself. */
  pointer?: Action | null;
  /** Goes above the prompt bar: an offer of a draw, or a lesson's words. */
  notice?: ReactNode;
  /** Takes the prompt bar's place. */
  bar?: ReactNode;
  /** Buttons for the prompt bar, while it asks nothing. */
  meanwhile?: ReactNode;
  /** The person whose seat is at the bottom, for a viewer who has none. */
  behind?: number;
  /** People, as places in `players`. */
  away?: number[];
  notes?: RoleNotes;
  orders?: KeptOrders;
  gestures?: Gestures;
  /** The table's newest chat message. */
  said?: ChatMessage;
  /** Hears whether the player has a decision to make. */
  onAttention?(needed: boolean): void;
}

const idle = async (): Promise<void> => {};

function Field({ layout, aside }: { layout: Layout; aside: ReactNode }): ReactNode {
  const opponents = (seats: Seat[]): ReactNode => seats.map((seat) => <Opponent key={seat} seat={seat} />);
  return (
    <div className={styles.field}>
      <div className={styles.right}>{opponents(layout.right)}</div>
      <div className={styles.top}>{opponents(layout.top)}</div>
      <div className={styles.left}>{opponents(layout.left)}</div>
      <Middle aside={aside} />
      <Names />
    </div>
  );
}

/** The table, filling its parent. It knows nothing of where its position comes from: a match, a replay or a lesson. */
export function DuelTable(props: DuelTableProps): ReactNode {
  const { position, act = idle, advice = null, pointer, notice, notes, gestures, onAttention } = props;
  const { events, players } = position;
  const { view, prompt, asked, turnTo } = useFront(position.view, position.prompt, advice);
  const sitters = useMemo(() => sittersOf(players, view.holders), [players, view.holders]);
  const [lore, language] = [useLore(), useLanguage()];
  const [board, size] = useSize();
  const [inspected, inspect] = useState<Seat | null>(null);
  const choice = useChoice(prompt, act, advice);
  const controls = useHabits(props.orders);
  const habits = { ...controls, answering: useHabitualAnswers(controls, choice, view, events, sitters) };
  const sightings = useMemo(() => sightingsOf(events), [events]);
  useKeys(board, choice);

  const needed = !habits.answering && choice.prompt !== null;
  const listener = useLatest(onAttention);
  useEffect(() => listener.current?.(needed), [needed, listener]);

  const bottom = view.seat ?? Math.max(0, view.holders.indexOf(props.behind ?? 0));
  const layout = layoutFor(size, view.seats.length, bottom);
  const heroAt = (seat: Seat): string | null => view.seats[seat]?.hero ?? null;
  const voice = new Voice(lore, language, heroAt, (seat) => labelAt(sitters, seat)[language]);
  const pointed =
    choice.prompt && pointer?.prompt === choice.prompt.id
      ? { ...selectionOf(choice.prompt, pointer), option: pointer.option }
      : { ...NOTHING, option: null };
  const away = view.holders.flatMap((person, seat) => (props.away?.includes(person) ? seat : []));
  const scene: Scene = {
    view,
    events,
    sitters,
    bottom,
    layout,
    voice,
    choice,
    habits,
    pointed,
    away,
    notes,
    sightings,
    gestures,
    inspect,
  };
  const mustering = view.seats.some(({ hero }) => hero === null) || (prompt !== null && isMuster(prompt));
  // A phone on its side has no height to spare for another row.
  const switchesAside = layout.shape === "flat" && !mustering;
  const seatSwitch = <SeatSwitch asked={asked} turnTo={turnTo} aside={switchesAside} />;
  const bar = (
    <>
      {notice && <div className={styles.notice}>{notice}</div>}
      {!switchesAside && seatSwitch}
      {props.bar ?? <PromptBar meanwhile={props.meanwhile} />}
    </>
  );

  return (
    <SceneContext value={scene}>
      <div
        ref={board}
        className={cx(styles.board, styles[layout.shape])}
        style={variables({ card: layout.card })}
        data-board
      >
        {size.width > 0 && mustering && <Muster bar={bar} />}
        {size.width > 0 && !mustering && (
          <>
            <Field layout={layout} aside={switchesAside && seatSwitch} />
            <OwnSide bar={bar} />
          </>
        )}
        <Effects />
        <Speech message={props.said} />
        <GestureLayer />
      </div>
      <SpokenPrompt />
      {inspected !== null && <SeatDialog seat={inspected} onClose={() => inspect(null)} />}
    </SceneContext>
  );
}
