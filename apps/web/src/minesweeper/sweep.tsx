import bulb from "virtual:icon/light-bulb";
import spade from "virtual:icon/spade";
import type { Action } from "@taoyuan/protocol/minesweeper";
import { type ReactNode, useState } from "react";
import { startMatch } from "../hall/index.ts";
import { connection, serverNow } from "../session/index.ts";
import { Button, confirm, Icon, Segmented, useAction, useT } from "../ui/index.ts";
import { Board } from "./board.tsx";
import { Pennant } from "./cells.tsx";
import { Countdown, Gauges } from "./gauges.tsx";
import styles from "./match.module.css";
import { Message } from "./message.tsx";
import { Outcome } from "./outcome.tsx";
import { Racers } from "./racers.tsx";
import { strings } from "./strings.ts";
import type { SweepPosition } from "./types.ts";
import { useMoves } from "./use-moves.ts";
import { useZoom } from "./use-zoom.ts";

/** A board that has had less time than this is given up without a question. */
const WORTH_ASKING_MS = 20_000;

/** Where the player last opened a cell; on a new board, its start or its middle. */
function lastPlace({ events, view }: SweepPosition): number {
  const opened = events.flatMap((event) => (event.type === "opened" ? event.cells.slice(0, 1) : []));
  return opened.pop() ?? view.start ?? Math.floor(view.height / 2) * view.width + Math.floor(view.width / 2);
}

async function startAnother({ info, view, result, clock }: SweepPosition): Promise<void> {
  const invested = !result && view.beganAt !== null && serverNow() - clock - view.beganAt > WORTH_ASKING_MS;
  if (invested && !(await confirm({ title: strings.abandonTitle, action: strings.newGame }))) return;
  // In this order, so that a refusal leaves the old board to play on.
  await startMatch({ game: info.game, options: info.options });
  if (!result) await connection.request("match.resign", { match: info.id });
}

type SweepProps = { position: SweepPosition; act(action: Action): Promise<void>; touch: boolean; roomy: boolean };

/** The board with all that is around it. */
export function Sweep({ position, act, touch, roomy }: SweepProps): ReactNode {
  const t = useT();
  const { view, info, prompt, result, seat, clock } = position;
  const moves = useMoves(position, act);
  const zoom = useZoom(view.width, view.height, touch);
  const [tool, setTool] = useState<"dig" | "flag">("dig");
  const [firstCell] = useState(() => lastPlace(position));
  const flagging = touch && tool === "flag";

  const hintable = prompt !== null && view.mode === "solo";
  const canHint = hintable && view.beganAt !== null && view.advice === null;
  const restartable = view.mode === "solo" && seat !== null && !info.table;
  const canRestart = restartable && (view.beganAt !== null || result !== null);
  const [restart, restarting] = useAction(() => startAnother(position));

  return (
    <main className={styles.stage}>
      <Gauges position={position} cells={moves.cells} zoom={zoom} />
      {view.mode === "race" && !roomy && <Racers position={position} className={styles.strip} />}
      <div className={styles.field} {...moves.guard.props}>
        <Board
          {...{ view, moves, zoom, flagging, firstCell }}
          active={prompt !== null}
          shortcuts={{ h: canHint ? moves.hint : undefined, n: canRestart ? restart : undefined }}
        />
        {view.countdownUntil !== null && !result && <Countdown until={clock + view.countdownUntil} />}
      </div>
      <div className={styles.foot}>
        {result && <Outcome position={position} result={result} />}
        {!result && (
          <div className={styles.prompt}>
            <Message {...{ view, touch, flagging }} />
            <div className={styles.tools}>
              {touch && seat !== null && (
                <Segmented
                  label={t(strings.tool)}
                  hideLabel
                  className={styles.tool}
                  value={tool}
                  onChange={setTool}
                  options={[
                    {
                      value: "dig",
                      label: (
                        <span className={styles.toolName}>
                          <Icon icon={spade} /> {t(strings.dig)}
                        </span>
                      ),
                    },
                    {
                      value: "flag",
                      label: (
                        <span className={styles.toolName}>
                          <Pennant /> {t(strings.flag)}
                        </span>
                      ),
                    },
                  ]}
                />
              )}
              {hintable && (
                <Button disabled={!canHint} onClick={moves.hint}>
                  {roomy && <Icon icon={bulb} />}
                  {t(strings.hint)}
                </Button>
              )}
              {restartable && (
                <Button disabled={!canRestart} busy={restarting} onClick={() => restart()}>
                  {t(roomy ? strings.newGame : strings.restart)}
                </Button>
              )}
            </div>
          </div>
        )}
      </div>
    </main>
  );
}
