import type { Assignment, Progress, Score, Text } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { dotted, formNames, modeNames } from "../quiz/names.ts";
import { serverNow } from "../session/index.ts";
import { formatTime, Stack, Tag, useT } from "../ui/index.ts";
import styles from "./classes.module.css";
import { strings } from "./strings.ts";

const words = strings.homework;
const TONES = { done: "jade", late: "gold", halfway: "gold", notBegun: undefined, overdue: "red" } as const;

export const outOf = ({ right, asked }: Score): string => `${right} / ${asked}`;

export function describe({ bankName, form, challenge, questions }: Assignment): Text {
  const length = challenge === "practice" && questions ? words.questions(questions) : modeNames[challenge];
  return dotted(bankName, formNames[form], length);
}

export function State({ progress: { best, late, tries }, due }: { progress: Progress; due: number }): ReactNode {
  const undone = tries ? "halfway" : serverNow() > due ? "overdue" : "notBegun";
  const state = late ? "late" : best ? "done" : undone;
  return <Tag tone={TONES[state]}>{useT()(strings.states[state])}</Tag>;
}

/** Links to these, each with how far the viewer, or their class, has got. */
export function AssignmentList({ assignments, withGroup }: { assignments: Assignment[]; withGroup?: true }): ReactNode {
  const t = useT();
  const row = (assignment: Assignment): ReactNode => {
    const { id, group, title, due, own, class: count } = assignment;
    return (
      <li key={id}>
        <Link href={`/assignments/${id}`} className={styles.entry}>
          <Stack gap={2}>
            <bdi>{title}</bdi>
            <small className="dim">
              {withGroup ? <bdi>{group.name}</bdi> : t(describe(assignment))} · {t(words.due(formatTime(due)))}
            </small>
          </Stack>
          <span className={styles.whole}>
            {own.best && !count && `${outOf(own.best)} `}
            {count ? t(words.doneBy(count.done, count.size)) : <State progress={own} due={due} />}
          </span>
        </Link>
      </li>
    );
  };
  return (
    <ul className={styles.list} aria-label={t(words.title)}>
      {assignments.map(row)}
    </ul>
  );
}
