import type { ReactNode } from "react";
import { useT } from "../../ui/index.ts";
import styles from "./question.module.css";
import { strings } from "./strings.ts";

type Props = { text: string; places: number[] | undefined; side: "given" | "answer" };

/** A typed line with its wrong characters marked, or the right line with those that were missed. */
export function MarkedLine({ text, places = [], side }: Props): ReactNode {
  const t = useT();
  if (!places.length) return text;
  const characters = [...text];
  const named = characters.filter((_, place) => places.includes(place)).join("");
  return (
    <>
      {characters.map((character, place) =>
        places.includes(place) ? (
          // biome-ignore lint/suspicious/noArrayIndexKey: characters repeat, and never move
          <mark key={place} className={side === "given" ? styles.slip : styles.missed}>
            {character}
          </mark>
        ) : (
          character
        ),
      )}
      <span className="visually-hidden">{t(strings.slips[side](named))}</span>
    </>
  );
}
