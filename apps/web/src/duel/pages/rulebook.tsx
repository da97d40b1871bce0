import type { Text } from "@taoyuan/protocol";
import { CARD_TYPES, KINGDOMS, MODES, type Mode, PHASES, ROLES } from "@taoyuan/protocol/duel";
import { type ReactNode, useState } from "react";
import { Empty, Field, Tabs, useT } from "../../ui/index.ts";
import { CardFace } from "../cards/card-face.tsx";
import { HeroCard } from "../heroes/hero-card.tsx";
import { useLore } from "../with-lore.tsx";
import { HeroText, KindText } from "../words/explanation.tsx";
import { modeNames } from "../words/modes.ts";
import { kingdomNames, phaseNames, roleGoals, roleNames, typeNames } from "../words/terms.ts";
import { aim, basics, controls, keys, keysTitle, modeTexts, type Passage, phaseTexts, turnTitle } from "./lessons.ts";
import styles from "./pages.module.css";
import { strings } from "./strings.ts";

type Tab = keyof typeof strings.tabs;
type Entry = { id: string; words: Text[]; content: ReactNode };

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

/** Groups of entries, narrowed by a search in either language. */
function Index({ groups }: { groups: { title: Text; entries: Entry[] }[] }): ReactNode {
  const t = useT();
  const [search, setSearch] = useState("");
  const sought = search.trim().toLowerCase();
  const matches = ({ words }: Entry): boolean =>
    words.some(({ zh, en }) => `${zh} ${en}`.toLowerCase().includes(sought));
  const found = groups
    .map((group) => ({ ...group, entries: group.entries.filter(matches) }))
    .filter(({ entries }) => entries.length > 0);
  return (
    <>
      <Field
        type="search"
        label={t(strings.search)}
        hideLabel
        placeholder={t(strings.search)}
        value={search}
        onChange={setSearch}
      />
      {found.length === 0 && <Empty title={t(strings.nothingFound)} />}
      {found.map(({ title, entries }) => (
        <section key={title.en}>
          <h2>{t(title)}</h2>
          <ul className={styles.entries}>
            {entries.map(({ id, content }) => (
              <li key={id}>{content}</li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

function CardIndex(): ReactNode {
  const t = useT();
  const { kinds, cards } = useLore().catalog;
  const entries = kinds.map(({ id, name, text, type }) => ({
    id,
    type,
    words: [name, text],
    content: (
      <>
        <CardFace kind={id} width={76} />
        <div>
          <KindText kind={id} />
          <small className="dim">{t(strings.copies(cards.filter((card) => card.name === id).length))}</small>
        </div>
      </>
    ),
  }));
  return (
    <Index
      groups={CARD_TYPES.map((type) => ({
        title: typeNames[type],
        entries: entries.filter((each) => each.type === type),
      }))}
    />
  );
}

function HeroIndex(): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const entries = lore.catalog.heroes.map(({ id, name, skills, kingdom, oneOnOne }) => ({
    id,
    kingdom,
    words: [name, ...skills.flatMap((skill) => [lore.skill(skill).name, lore.skill(skill).text])],
    content: (
      <>
        <HeroCard hero={id} width={104} />
        <div>
          <HeroText hero={id} />
          {!oneOnOne && <small className="dim">{t(strings.notOneOnOne)}</small>}
        </div>
      </>
    ),
  }));
  const groups = KINGDOMS.map((kingdom) => ({
    title: kingdomNames[kingdom],
    entries: entries.filter((each) => each.kingdom === kingdom),
  }));
  return <Index groups={groups} />;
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
