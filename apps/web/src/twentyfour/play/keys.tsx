import undoArrow from "virtual:icon/anticlockwise-rotation";
import { OPERATORS, type Operator, typeset } from "@taoyuan/protocol/twentyfour";
import type { ReactNode } from "react";
import { Button, Icon, useT } from "../../ui/index.ts";
import { strings } from "../strings.ts";
import styles from "./bench.module.css";

type OperatorKeysProps = { chosen?: Operator | null; disabled: boolean; onTap(operator: Operator): void };

export function OperatorKeys({ chosen, disabled, onTap }: OperatorKeysProps): ReactNode {
  const t = useT();
  return OPERATORS.map((operator) => (
    <Button
      key={operator}
      className={styles.key}
      aria-label={t(strings.operators[operator])}
      aria-pressed={chosen === undefined ? undefined : chosen === operator}
      disabled={disabled}
      onClick={() => onTap(operator)}
    >
      {typeset(operator)}
    </Button>
  ));
}

export function UndoKey({ disabled, onTap }: { disabled: boolean; onTap(): void }): ReactNode {
  const t = useT();
  return (
    <Button className={styles.undo} disabled={disabled} onClick={onTap}>
      <Icon icon={undoArrow} size={18} />
      {t(strings.play.undo)}
    </Button>
  );
}
