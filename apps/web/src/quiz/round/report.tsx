import type { Seat } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { playerName } from "../../hall/index.ts";
import { SaveSheet } from "../../saving/save-sheet.tsx";
import { Button, Empty, Panel, Row, Stack, Tabs, Tag, useAddressChoice, useT } from "../../ui/index.ts";
import type { QuizPosition } from "../play/playing.ts";
import { ranksOf, UNKNOWN_PLAYER } from "./ranks.ts";
import { givenText, headingOf, isMiss, reportSheet } from "./report-sheet.ts";
import styles from "./round.module.css";
import { strings } from "./strings.ts";

const TABS = ["byQuestion", "byPlayer"] as const;
type Tab = (typeof TABS)[number];

/** A question with those who missed it, or a player with what they missed. */
type Group = { id: number; title: string; count: string; misses: { id: number; label: string; given: string }[] };

function Groups({ groups }: { groups: Group[] }): ReactNode {
  return (
    <ul className={styles.groups}>
      {[...groups]
        .sort((a, b) => b.misses.length - a.misses.length)
        .map(({ id, title, count, misses }) => (
          <li key={id}>
            <Row justify="space-between">
              <h3>{title}</h3>
              <Tag tone={misses.length ? "red" : "jade"}>{count}</Tag>
            </Row>
            {misses.map((miss) => (
              <p key={miss.id}>
                {miss.label}
                <span>{miss.given}</span>
              </p>
            ))}
          </li>
        ))}
    </ul>
  );
}

/** Who missed what, the most missed first. It opens only when asked, as the host's screen may be on a wall. */
export function Report({ position: { view, info } }: { position: QuizPosition }): ReactNode {
  const t = useT();
  // The address names the round too, or the next one's report would open unasked.
  const nameFor = (each: Tab): string => `${each}.${info.id}`;
  const [opened, open] = useAddressChoice("report", TABS.map(nameFor), "");
  const tab = TABS.find((each) => nameFor(each) === opened);
  const setTab = (next: Tab): void => open(nameFor(next));
  const { solved } = view;
  const nameOf = (seat: Seat): string => t(playerName(info.players[seat] ?? UNKNOWN_PLAYER));

  const byQuestion = solved.map((each): Group => {
    const marks = each.marks ?? [];
    const misses = marks.flatMap((mark, seat) =>
      isMiss(mark) ? [{ id: seat, label: nameOf(seat), given: givenText(each, mark, t) }] : [],
    );
    const count = t(strings.missedBy(misses.length, marks.filter(Boolean).length));
    return { id: each.question.id, title: headingOf(each), count, misses };
  });
  const byPlayer = ranksOf(view).map(({ seat }): Group => {
    const misses = solved.flatMap((each) => {
      const mark = each.marks?.[seat];
      return isMiss(mark) ? [{ id: each.question.id, label: headingOf(each), given: givenText(each, mark, t) }] : [];
    });
    const count = t(strings.missedOf(misses.length, solved.filter(({ marks }) => marks?.[seat]).length));
    return { id: seat, title: nameOf(seat), count, misses };
  });
  const day = new Date(info.startedAt).toLocaleDateString("sv-SE");

  return (
    <Panel title={t(strings.report)}>
      {solved.length === 0 && <Empty title={t(strings.nothingAsked)} />}
      {solved.length > 0 && (
        <Stack gap={10}>
          <p className="dim">{t(strings.onlyYou)}</p>
          <Row>
            {!tab && <Button onClick={() => setTab("byQuestion")}>{t(strings.showReport)}</Button>}
            <SaveSheet name={`${t(strings.reportFile)}-${day}`} sheet={() => reportSheet(view, nameOf, t)} />
          </Row>
          {tab && (
            <div>
              <Tabs
                label={t(strings.report)}
                value={tab}
                options={TABS.map((value) => ({ value, label: t(strings[value]) }))}
                onChange={setTab}
              >
                <Groups groups={tab === "byQuestion" ? byQuestion : byPlayer} />
              </Tabs>
            </div>
          )}
        </Stack>
      )}
    </Panel>
  );
}
