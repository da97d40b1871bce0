import { BLANK, foldWidth, isBlank, OPERATORS, type Operator, typeset } from "@taoyuan/protocol/twentyfour";
import { type ReactNode, useState } from "react";
import { Button, cx, playSound, pressesControl, usePressGuard, useShortcuts, useT } from "../../ui/index.ts";
import { CardFace } from "../cards.tsx";
import { strings } from "../strings.ts";
import styles from "./bench.module.css";
import { OperatorKeys, UndoKey } from "./keys.tsx";

type FillerProps = {
  pattern: string[];
  target: number;
  disabled: boolean;
  /** The expression in full, once the round has ended. */
  solution: string | undefined;
  onFill(blanks: (Operator | number)[]): Promise<unknown>;
};

const DIGITS = [..."1234567890"];
const MOST_DIGITS = 2;

function Equation({ pattern, shown, target }: { pattern: string[]; shown: string[]; target: number }): ReactNode {
  const t = useT();
  const next = shown.findIndex(isBlank);
  const spoken = shown.map((piece) => (isBlank(piece) ? t(strings.race.blank) : typeset(piece))).join(" ");
  return (
    <div className={styles.equation} role="img" aria-label={`${spoken} = ${target}`}>
      <div>
        {shown.map((piece, place) => {
          const key = `${place}${piece}`;
          const blank = pattern[place] ?? "";
          if (!isBlank(blank)) {
            return /\d/.test(piece) ? <CardFace key={key} value={piece} /> : <i key={key}>{typeset(piece)}</i>;
          }
          return (
            <span
              key={key}
              className={cx(styles.blank, blank === BLANK.number && styles.tall, place === next && styles.next)}
            >
              <b>{isBlank(piece) ? "" : typeset(piece)}</b>
            </span>
          );
        })}
      </div>
      <p>= {target}</p>
    </div>
  );
}

/** An equation with blanks, and the keys that fill them. Give each round its own `key`. */
export function Filler({ pattern, target, disabled, solution, onFill }: FillerProps): ReactNode {
  const t = useT();
  const [operators, setOperators] = useState<Operator[]>([]);
  const [digits, setDigits] = useState("");
  const wantsNumber = pattern.includes(BLANK.number);
  const blanks = pattern.filter(isBlank).length;
  // The last operator sends the answer, and the second half of its double tap would begin the next try.
  const guard = usePressGuard(disabled || operators.length > 0 || digits ? null : "blank");

  const send = async (filling: (Operator | number)[]): Promise<void> => {
    await onFill(filling);
    setOperators([]);
    setDigits("");
  };
  const addOperator = (operator: Operator): void => {
    if (operators.length === blanks || !guard.allows()) return;
    playSound("tap");
    setOperators([...operators, operator]);
    if (operators.length + 1 === blanks) void send([...operators, operator]);
  };
  const addDigit = (digit: string): void => {
    playSound("tap");
    setDigits((digits.length < MOST_DIGITS ? digits + digit : digit).replace(/^0/, ""));
  };
  const erase = (): void => {
    setOperators(operators.slice(0, -1));
    setDigits(digits.slice(0, -1));
  };

  useShortcuts((event) => {
    const key = foldWidth(event.key);
    const operator = OPERATORS.find((each) => each === key.replace(/^x$/i, "*"));
    if (disabled || pressesControl(event)) return false;
    if (key === "Backspace") erase();
    else if (operator && !wantsNumber) addOperator(operator);
    else if (DIGITS.includes(key) && wantsNumber) addDigit(key);
    else if (key === "Enter" && digits) void send([Number(digits)]);
    else return false;
    return true;
  });

  const given: string[] = wantsNumber ? [digits] : [...operators];
  const shown = solution?.match(/\d+|\D/g) ?? pattern.map((piece) => (isBlank(piece) && given.shift()) || piece);
  return (
    <>
      <Equation {...{ pattern, shown, target }} />
      <p className={styles.step}>
        {!disabled && t(wantsNumber ? strings.race.fillNumber : strings.race.fillOperators)}
      </p>
      {wantsNumber ? (
        <div className={styles.digits}>
          {DIGITS.map((digit) => (
            <Button key={digit} className={styles.key} disabled={disabled} onClick={() => addDigit(digit)}>
              {digit}
            </Button>
          ))}
          <UndoKey disabled={disabled || !digits} onTap={erase} />
          <Button variant="primary" disabled={disabled || !digits} onClick={() => send([Number(digits)])}>
            {t(strings.play.send)}
          </Button>
        </div>
      ) : (
        <div className={styles.keys} {...guard.props}>
          <OperatorKeys disabled={disabled} onTap={addOperator} />
          <UndoKey disabled={disabled || operators.length === 0} onTap={erase} />
        </div>
      )}
    </>
  );
}
