import type { Text } from "@taoyuan/protocol";
import { ALLEGIANCES, CARD_TYPES } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { Empty, SearchField, useAddressText, useT } from "../../ui/index.ts";
import { CardFace } from "../cards/card-face.tsx";
import { HeroText, KindText } from "../explain/explanation.tsx";
import { HeroCard } from "../heroes/hero-card.tsx";
import { heroPath } from "../names.ts";
import { HeroSearchField, useHeroSearch } from "../search/hero-search.tsx";
import { useLore } from "../with-lore.tsx";
import { kingdomNames, typeNames } from "../words/terms.ts";
import styles from "./pages.module.css";
import { Particulars } from "./particulars.tsx";
import { strings } from "./strings.ts";

type Entry = { id: string; words: Text[]; content: ReactNode };
type Group = { title: Text; entries: Entry[] };
/** On a page, the search is in the address and heroes lead to their own pages. In a game, nothing leads away. */
type IndexProps = { onPage: boolean };

function mentions({ words }: Entry, search: string): boolean {
  return words.some(({ zh, en }) => `${zh} ${en}`.toLowerCase().includes(search.trim().toLowerCase()));
}

function Groups({ groups }: { groups: Group[] }): ReactNode {
  const t = useT();
  return groups
    .filter(({ entries }) => entries.length > 0)
    .map(({ title, entries }) => (
      <section key={title.en}>
        <h2>{t(title)}</h2>
        <ul className={styles.entries}>
          {entries.map(({ id, content }) => (
            <li key={id}>{content}</li>
          ))}
        </ul>
      </section>
    ));
}

export function CardIndex({ onPage }: IndexProps): ReactNode {
  const t = useT();
  const [search, setSearch] = useAddressText(onPage ? "q" : null);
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
  const found = entries.filter((entry) => mentions(entry, search));
  return (
    <>
      <SearchField label={t(strings.search)} value={search} onChange={setSearch} />
      {found.length === 0 && <Empty title={t(strings.nothingFound)} />}
      <Groups
        groups={CARD_TYPES.map((type) => ({
          title: typeNames[type],
          entries: found.filter((each) => each.type === type),
        }))}
      />
    </>
  );
}

/** One or two letters are initials, and would be found in every English text. */
const INITIALS = /^\s*[a-z]{1,2}\s*$/i;

export function HeroIndex({ onPage }: IndexProps): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const search = useHeroSearch(onPage ? "q" : null);
  const entries = lore.catalog.heroes.map(({ id, skills, kingdom, pack }) => ({
    id,
    kingdom,
    words: [lore.packName(pack), ...skills.flatMap((skill) => [lore.skill(skill).name, lore.skill(skill).text])],
    content: (
      <>
        {onPage ? (
          <Link href={heroPath(id)} className={styles.toHero}>
            <HeroCard hero={id} width={104} />
            {t(strings.record)}
          </Link>
        ) : (
          <HeroCard hero={id} width={104} />
        )}
        <div>
          <HeroText hero={id} />
          <Particulars hero={id} />
        </div>
      </>
    ),
  }));
  const named = entries.filter(({ id }) => search.finds(id));
  const mentioned = entries.filter(
    (entry) => !named.includes(entry) && !INITIALS.test(search.text) && mentions(entry, search.text),
  );
  const groups = search.text.trim()
    ? [
        { title: strings.byName, entries: named },
        { title: strings.bySkill, entries: mentioned },
      ]
    : ALLEGIANCES.map((kingdom) => ({
        title: kingdomNames[kingdom],
        entries: entries.filter((each) => each.kingdom === kingdom),
      }));
  return (
    <>
      <HeroSearchField search={search} found={named.length + mentioned.length} label={strings.searchHeroes} />
      <Groups groups={groups} />
    </>
  );
}
