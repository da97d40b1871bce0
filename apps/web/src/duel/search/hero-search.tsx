import type { Text } from "@taoyuan/protocol";
import { type ReactNode, useEffect } from "react";
import { createLasting } from "../../session/index.ts";
import { SearchField, useAddressText, useStore, useT } from "../../ui/index.ts";
import { useLore } from "../with-lore.tsx";
import { namesHero } from "./spelling.ts";
import { strings } from "./strings.ts";

const dictionary = createLasting(async () => (await import("./pinyin.ts")).read);

/** If it can't be had, characters and English names still work. */
const fetchDictionary = (): void => void dictionary.get().catch(() => {});

export interface HeroSearch {
  text: string;
  type(text: string): void;
  /** True of every hero while nothing is typed. */
  finds(hero: string): boolean;
}

/** On a page, give the name under which the address keeps what is typed. */
export function useHeroSearch(inAddress: string | null = null): HeroSearch {
  const lore = useLore();
  const [text, type] = useAddressText(inAddress);
  const read = useStore(dictionary.known);
  const needsPinyin = /[a-z]/i.test(text);
  useEffect(() => {
    if (needsPinyin) fetchDictionary();
  }, [needsPinyin]);
  return { text, type, finds: (hero) => namesHero(text, lore.hero(hero), read) };
}

type FieldProps = { search: HeroSearch; found: number; label?: Text; className?: string };

/** It says so when nobody is `found`. */
export function HeroSearchField({ search, found, label = strings.search, className }: FieldProps): ReactNode {
  const t = useT();
  return (
    <SearchField
      label={t(label)}
      className={className}
      hint={found === 0 && search.text !== "" && <span role="status">{t(strings.nobody)}</span>}
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
      maxLength={40}
      value={search.text}
      onChange={search.type}
    />
  );
}
