import type { Text } from "@taoyuan/protocol";
import { CARD_TYPES, KINGDOMS } from "@taoyuan/protocol/duel";
import { type ReactNode, useState } from "react";
import { Empty, SearchField, useT } from "../../ui/index.ts";
import { CardFace } from "../cards/card-face.tsx";
import { HeroCard } from "../heroes/hero-card.tsx";
import { useLore } from "../with-lore.tsx";
import { HeroText, KindText } from "../words/explanation.tsx";
import { kingdomNames, typeNames } from "../words/terms.ts";
import styles from "./pages.module.css";
import { strings } from "./strings.ts";

type Entry = { id: string; words: Text[]; content: ReactNode };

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
      <SearchField label={t(strings.search)} value={search} onChange={setSearch} />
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

export function CardIndex(): ReactNode {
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

export function HeroIndex(): ReactNode {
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
