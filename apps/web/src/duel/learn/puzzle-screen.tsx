import type { Text } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { MatchBar } from "../../hall/index.ts";
import { LinkButton, useT } from "../../ui/index.ts";
import type { DuelPosition } from "../live/duel-types.ts";
import type { TablePosition } from "../scene/scene.ts";
import { DuelTable, type DuelTableProps } from "../table/duel-table.tsx";
import { DuelScreen } from "../table/screen.tsx";
import { Coach } from "./coach.tsx";
import styles from "./learn.module.css";
import { strings } from "./strings.ts";

export const LIST = "/duel/puzzles";
export const NEXT = `${LIST}/next`;
export const DAILY = `${LIST}/daily`;

export function onTable({ view, events, info, status, prompt }: DuelPosition, isOver: boolean): TablePosition {
  return { view, events, players: info.players, prompt: isOver || status.paused ? null : prompt };
}

/** Words above the prompt bar, with buttons beside them. */
export function Task({ words, children }: { words: Text; children?: ReactNode }): ReactNode {
  return (
    <div className={styles.task}>
      <Coach words={words} />
      {children}
    </div>
  );
}

export function PuzzleScreen({ title, ...table }: DuelTableProps & { title: Text }): ReactNode {
  const t = useT();
  const list = (
    <LinkButton variant="quiet" href={LIST}>
      {t(strings.allPuzzles)}
    </LinkButton>
  );
  const header = (buttons: ReactNode): ReactNode => (
    <MatchBar position={null} title={t(title)} menu={list}>
      {buttons}
    </MatchBar>
  );
  return (
    <DuelScreen position={table.position} header={header}>
      <DuelTable {...table} />
    </DuelScreen>
  );
}
