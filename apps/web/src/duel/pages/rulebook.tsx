import type { Text } from "@taoyuan/protocol";
import { MODES, type Mode, PHASES, ROLES } from "@taoyuan/protocol/duel";
import { type ReactNode, useState } from "react";
import { Tabs, useT } from "../../ui/index.ts";
import { CardFace } from "../cards/card-face.tsx";
import { modeNames } from "../words/modes.ts";
import { phaseNames, roleGoals, roleNames } from "../words/terms.ts";
import { CardIndex, HeroIndex } from "./indexes.tsx";
import { aim, basics, controls, keys, keysTitle, modeTexts, type Passage, phaseTexts, turnTitle } from "./lessons.ts";
import styles from "./pages.module.css";
import { strings } from "./strings.ts";

type Tab = keyof typeof strings.tabs;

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
        <p>{t(text)}</p>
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

/** The rules, by topic. `mode` is the one to explain first. */
export function Rulebook({ mode = "single" }: { mode?: Mode }): ReactNode {
  const t = useT();
  const [tab, setTab] = useState<Tab>("basics");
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
    modes: [...new Set([mode, ...MODES])].map((each) => (
      <Section key={each} passage={{ title: modeNames[each], text: modeTexts[each] }}>
        {each === "identity" && <Terms rows={ROLES.map((role) => [t(roleNames[role]), roleGoals[role]])} />}
      </Section>
    )),
    cards: <CardIndex />,
    heroes: <HeroIndex />,
    controls: (
      <>
        {sections(controls)}
        <Listing title={keysTitle} rows={keys} />
      </>
    ),
  };
  const options = Object.entries(strings.tabs).map(([value, label]) => ({ value: value as Tab, label: t(label) }));
  return (
    <div className={styles.rulebook}>
      <Tabs label={t(strings.rules)} value={tab} options={options} onChange={setTab}>
        <div className={styles.book}>{pages[tab]}</div>
      </Tabs>
    </div>
  );
}
