import type { Text } from "@taoyuan/protocol";
import { equals, explain, formatFraction, type Miss, typeset } from "@taoyuan/protocol/twentyfour";
import { type ReactNode, useState } from "react";
import { cx, playSound, usePressGuard, useT } from "../../ui/index.ts";
import { CardFace } from "../cards.tsx";
import { strings } from "../strings.ts";
import styles from "./bench.module.css";
import { OperatorKeys, UndoKey } from "./keys.tsx";
import { type Merging, outcomeOf, startMerging, tapCard, tapOperator, undo } from "./merging.ts";

type MergerProps = {
  numbers: number[];
  target: number;
  disabled: boolean;
  /** Gets an expression that has come to the target. Once it settles, the cards part again. */
  onReach(expression: string): Promise<unknown>;
};

function nextStep({ picked, operator }: Merging, target: number): Text {
  if (picked === null) return strings.play.pickNumber(target);
  return operator ? strings.play.pickSecond : strings.play.pickOperator;
}

/** Four cards that merge two at a time. Give each hand its own `key`. */
export function Merger({ numbers, target, disabled, onReach }: MergerProps): ReactNode {
  const t = useT();
  const [state, setState] = useState(() => startMerging(numbers));
  const [snag, setSnag] = useState<Miss | null>(null);
  const guard = usePressGuard("dealt");
  const outcome = outcomeOf(state);
  const reached = outcome !== null && equals(outcome.value, target);

  const change = (next: Merging): void => {
    setSnag(null);
    setState(next);
    playSound(next.before === state.before ? "tap" : "card");
  };

  const tap = async (place: number): Promise<void> => {
    if (outcome) return;
    const next = tapCard(state, place);
    if (!next) return setSnag({ verdict: "division_by_zero" });
    change(next);
    const last = outcomeOf(next);
    if (!last) return;
    if (!equals(last.value, target)) return setSnag({ verdict: "wrong_value", value: formatFraction(last.value) });
    await onReach(last.text);
    setState(startMerging(numbers));
  };

  return (
    <>
      <fieldset className={styles.cards} aria-label={t(strings.play.cards)} disabled={disabled} {...guard.props}>
        {state.places.map((piece, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a place is what stays the same
          <div key={place} className={styles.place}>
            {piece && (
              <button
                type="button"
                className={cx(styles.card, outcome && (reached ? styles.reached : styles.astray))}
                aria-pressed={state.picked === place}
                onClick={() => tap(place)}
              >
                <span key={piece.text} className={piece.operator ? styles.merged : undefined}>
                  <CardFace value={formatFraction(piece.value)} origin={piece.operator ? piece.text : undefined} />
                </span>
                <span className="visually-hidden">{formatFraction(piece.value)}</span>
                {state.picked === place && state.operator && (
                  <span className={styles.sign} aria-hidden="true">
                    {typeset(state.operator)}
                  </span>
                )}
              </button>
            )}
          </div>
        ))}
      </fieldset>
      <p className={cx(styles.step, snag && styles.snag)} role={snag ? "alert" : undefined}>
        {!disabled && !reached && t(snag ? explain(snag, target) : nextStep(state, target))}
      </p>
      <div className={styles.keys}>
        <OperatorKeys
          chosen={state.operator}
          disabled={disabled || state.picked === null || outcome !== null}
          onTap={(operator) => change(tapOperator(state, operator))}
        />
        <UndoKey
          disabled={disabled || reached || (!state.before && state.picked === null)}
          onTap={() => change(undo(state))}
        />
      </div>
    </>
  );
}
