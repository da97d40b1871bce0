import { type ReactNode, useState } from "react";
import { Button, Row, useT } from "../../ui/index.ts";
import { Portrait } from "../heroes/portrait.tsx";
import { HeroSearchField, useHeroSearch } from "../search/hero-search.tsx";
import { useLore } from "../with-lore.tsx";
import type { FieldsProps } from "./option-fields.tsx";
import styles from "./pages.module.css";
import { strings } from "./strings.ts";

const toggled = <T,>(items: readonly T[], item: T): T[] =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

/** The packs, and the bans among their heroes. */
export function HeroPool({ options, mode, set }: FieldsProps): ReactNode {
  const t = useT();
  const { catalog } = useLore();
  const search = useHeroSearch();
  const [reviewing, setReviewing] = useState(false);
  const { packs = catalog.packs.flatMap(({ id, byDefault }) => (byDefault ? id : [])), banned = [] } = options;
  const offered = catalog.heroes.filter(({ id, pack }) => packs.includes(pack) && !mode.leftOut.includes(id));
  const out = offered.filter(({ id }) => banned.includes(id));
  if (reviewing && (out.length === 0 || search.text !== "")) setReviewing(false);
  const shown = (reviewing ? out : offered).filter(({ id }) => search.finds(id));
  const review = (): void => {
    search.type("");
    setReviewing(!reviewing);
  };
  return (
    <>
      <fieldset className={styles.packs}>
        <legend>{t(strings.packs)}</legend>
        {catalog.packs.map(({ id: pack, name }) => (
          <button
            key={pack}
            type="button"
            aria-pressed={packs.includes(pack)}
            disabled={packs.length === 1 && packs.includes(pack)}
            onClick={() => set({ packs: toggled(packs, pack) })}
          >
            {t(name)}
          </button>
        ))}
      </fieldset>
      <div>
        <fieldset className={styles.bans}>
          <legend>{t(strings.banned(out.length))}</legend>
          <HeroSearchField search={search} found={shown.length} />
          <div className={styles.heroes}>
            {shown.map(({ id, name }) => (
              <button
                key={id}
                type="button"
                title={t(name)}
                aria-pressed={banned.includes(id)}
                onClick={() => set({ banned: toggled(banned, id) })}
              >
                <Portrait hero={id} className={styles.ban} />
                {t(name)}
              </button>
            ))}
          </div>
        </fieldset>
        <Row justify="space-between">
          <Button variant="quiet" size="small" disabled={out.length === 0} onClick={review}>
            {t(reviewing ? strings.everyHero : strings.onlyBanned)}
          </Button>
          <Button
            variant="quiet"
            size="small"
            disabled={banned.length === 0}
            onClick={() => set({ banned: undefined })}
          >
            {t(strings.liftBans)}
          </Button>
        </Row>
      </div>
    </>
  );
}
