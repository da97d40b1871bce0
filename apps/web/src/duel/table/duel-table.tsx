import type { ChatMessage, Seat } from "@taoyuan/protocol";
import type { Action } from "@taoyuan/protocol/duel";
import { type ReactNode, useEffect, useState } from "react";
import { cx, useLanguage, useLatest } from "../../ui/index.ts";
import { NOTHING, selectionOf } from "../choice/selection.ts";
import { useChoice } from "../choice/use-choice.ts";
import { useHabits } from "../choice/use-habits.ts";
import { useKeys } from "../choice/use-keys.ts";
import { variables } from "../css-variables.ts";
import { Effects } from "../effects/effects.tsx";
import { Speech } from "../effects/speech.tsx";
import { useLore } from "../with-lore.tsx";
import { Voice } from "../words/sentence.ts";
import { type Layout, layoutFor } from "./layout.ts";
import { Middle } from "./middle.tsx";
import { Muster } from "./muster.tsx";
import { Opponent } from "./opponent.tsx";
import { OwnSide } from "./own-side.tsx";
import { PromptBar, SpokenPrompt } from "./prompt-bar.tsx";
import { playerName, type RoleNotes, type Scene, SceneContext, type TablePosition } from "./scene.ts";
import { SeatDialog } from "./seat-facts.tsx";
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
  /** The seat at the bottom, for a viewer who has none. */
  bottom?: Seat;
  away?: Seat[];
  notes?: RoleNotes;
  /** The table's newest chat message. */
  said?: ChatMessage;
  /** Hears whether the player has a decision to make. */
  onAttention?(needed: boolean): void;
}

const idle = async (): Promise<void> => {};

function Field({ layout }: { layout: Layout }): ReactNode {
  const opponents = (seats: Seat[]): ReactNode => seats.map((seat) => <Opponent key={seat} seat={seat} />);
  return (
    <div className={styles.field}>
      <div className={styles.right}>{opponents(layout.right)}</div>
      <div className={styles.top}>{opponents(layout.top)}</div>
      <div className={styles.left}>{opponents(layout.left)}</div>
      <Middle />
    </div>
  );
}

/** The table, filling its parent. It knows nothing of where its position comes from: a match, a replay or a lesson. */
export function DuelTable(props: DuelTableProps): ReactNode {
  const { position, act = idle, advice = null, pointer, notice, away = [], notes, onAttention } = props;
  const { view, events, players } = position;
  const [lore, language] = [useLore(), useLanguage()];
  const [board, size] = useSize();
  const [inspected, inspect] = useState<Seat | null>(null);
  const choice = useChoice(position.prompt, act, advice);
  const habits = useHabits(choice, position);
  useKeys(board, choice);

  const needed = position.prompt !== null && !habits.answering && choice.prompt !== null;
  const listener = useLatest(onAttention);
  useEffect(() => listener.current?.(needed), [needed, listener]);

  const bottom = view.seat ?? props.bottom ?? 0;
  const layout = layoutFor(size, view.seats.length, bottom);
  const heroAt = (seat: Seat): string | null => view.seats[seat]?.hero ?? null;
  const voice = new Voice(lore, language, heroAt, (seat) => playerName(players, seat)[language]);
  const pointed =
    choice.prompt && pointer?.prompt === choice.prompt.id
      ? { ...selectionOf(choice.prompt, pointer), option: pointer.option }
      : { ...NOTHING, option: null };
  const scene: Scene = { view, events, players, bottom, layout, voice, choice, habits, pointed, away, notes, inspect };
  const bar = (
    <>
      {notice && <div className={styles.notice}>{notice}</div>}
      {props.bar ?? <PromptBar />}
    </>
  );
  const mustering = view.seats.some(({ hero }) => hero === null);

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
            <Field layout={layout} />
            <OwnSide bar={bar} />
          </>
        )}
        <Effects />
        <Speech message={props.said} />
      </div>
      <SpokenPrompt />
      {inspected !== null && <SeatDialog seat={inspected} onClose={() => inspect(null)} />}
    </SceneContext>
  );
}
