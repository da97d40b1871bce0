import type { Text } from "@taoyuan/protocol";
import { type Mode, PHASES } from "@taoyuan/protocol/duel";
import { type ReactNode, useState } from "react";
import { Tabs, useAddressChoice, useT, writeAddress } from "../../ui/index.ts";
import { CardFace } from "../cards/card-face.tsx";
import { HeroText } from "../explain/explanation.tsx";
import { SkillList } from "../heroes/skill-list.tsx";
import { useLore } from "../with-lore.tsx";
import { phaseNames } from "../words/terms.ts";
import { CardIndex, HeroIndex } from "./indexes.tsx";
import { aim, basics, controls, keys, keysTitle, type Passage, phaseTexts, turnTitle } from "./lessons.ts";
import styles from "./pages.module.css";
import { strings } from "./strings.ts";

type Tab = keyof typeof strings.tabs;
const TABS = Object.keys(strings.tabs) as Tab[];

function Section({
  passage: { title, text, cards = [] },
  children,
}: {
  passage: Passage;
  children?: ReactNode;
}): ReactNode {
  const t = useT();
  return (
    <section className={styles.passage}>
      <div>
        <h2>{t(title)}</h2>
        {t(text)
          .split("\n")
          .map((paragraph) => (
            <p key={paragraph} className={styles.paragraph}>
              {paragraph}
            </p>
          ))}
        {children}
      </div>
      {cards.length > 0 && (
        <div className={styles.figure}>
          {cards.map((kind) => (
            <CardFace key={kind} kind={kind} width={72} />
          ))}
        </div>
      )}
    </section>
  );
}

function Terms({ rows }: { rows: [term: string, text: Text][] }): ReactNode {
  const t = useT();
  return (
    <dl className={styles.terms}>
      {rows.map(([term, text]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{t(text)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Listing({ title, rows }: { title: Text; rows: [string, Text][] }): ReactNode {
  const t = useT();
  return (
    <section className={styles.passage}>
      <div>
        <h2>{t(title)}</h2>
        <Terms rows={rows} />
      </div>
    </section>
  );
}

/** The rules, by topic. `mode` is the one to explain first: at once, unless it is the plain one that the basics teach. */
export function Rulebook({ mode, onPage = false }: { mode?: Mode | null; onPage?: boolean }): ReactNode {
  const { modes } = useLore().catalog;
  const t = useT();
  const first = modes.findIndex(({ id }) => id === mode) > 0 ? "modes" : "basics";
  // Over a game, the address is the game's.
  const [inDialog, inAddress] = [useState<Tab>(first), useAddressChoice("tab", TABS, first)];
  const [tab, setTab] = onPage ? inAddress : inDialog;
  const turnTo = (next: Tab): void => {
    if (onPage && next !== tab) writeAddress({ q: null });
    setTab(next);
  };
  const sections = (passages: Passage[]): ReactNode =>
    passages.map((each) => <Section key={each.title.en} passage={each} />);
  const pages: Record<Tab, ReactNode> = {
    basics: (
      <>
        <Section passage={aim} />
        <Listing title={turnTitle} rows={PHASES.map((phase) => [t(phaseNames[phase]), phaseTexts[phase]])} />
        {sections(basics)}
      </>
    ),
    modes: [...new Set([...modes.filter(({ id }) => id === mode), ...modes])].map(
      ({ id, name, text, roles, bosses }) => (
        <Section key={id} passage={{ title: name, text }}>
          {roles.length > 0 && <Terms rows={roles.map((role) => [t(role.name), role.goal])} />}
          <div className={styles.extras}>
            {roles.map((role) => role.skills.length > 0 && <SkillList key={role.id} skills={role.skills} />)}
            {bosses.map((hero) => (
              <HeroText key={hero} hero={hero} />
            ))}
          </div>
        </Section>
      ),
    ),
    cards: <CardIndex onPage={onPage} />,
    heroes: <HeroIndex onPage={onPage} />,
    controls: (
      <>
        {sections(controls)}
        <Listing title={keysTitle} rows={keys} />
      </>
    ),
  };
  const options = TABS.map((value) => ({ value, label: t(strings.tabs[value]) }));
  return (
    <div className={styles.rulebook}>
      <Tabs label={t(strings.rules)} value={tab} options={options} onChange={turnTo}>
        <div className={styles.book}>{pages[tab]}</div>
      </Tabs>
    </div>
  );
}
