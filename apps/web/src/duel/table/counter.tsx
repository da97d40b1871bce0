import { SUITS } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { useT } from "../../ui/index.ts";
import { variables } from "../css-variables.ts";
import { type Counted, countCards } from "../recall/counter.ts";
import { useScene } from "../scene/scene.ts";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { suitNames, suitSigns } from "../words/terms.ts";
import styles from "./table.module.css";

function Counts({ rows }: { rows: Counted<string>[] }): ReactNode {
  return (
    <ul className={styles.counter}>
      {rows.map(({ sort, out, all }) => (
        <li key={sort} style={variables({ share: `${(100 * out) / all}%` })}>
          <span>{sort}</span>{" "}
          <span>
            <b>{out}</b>/{all}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** How many of each suit and each card the viewer has seen leave the deck. */
export function Counter(): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { events, sightings } = useScene();
  const suits = countCards(events, sightings, (card) => lore.card(card).suit);
  const kinds = countCards(events, sightings, (card) => lore.card(card).name);
  return (
    <>
      <p className="dim">{t(strings.counterMeans)}</p>
      <Counts
        rows={SUITS.flatMap((suit) =>
          suits.flatMap((row) =>
            row.sort === suit ? { ...row, sort: `${suitSigns[suit]} ${t(suitNames[suit])}` } : [],
          ),
        )}
      />
      <Counts
        rows={lore.catalog.kinds.flatMap(({ id, name }) =>
          kinds.flatMap((row) => (row.sort === id ? { ...row, sort: t(name) } : [])),
        )}
      />
    </>
  );
}
