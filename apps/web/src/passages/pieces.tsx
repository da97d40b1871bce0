import type { PassagePiece } from "@taoyuan/protocol/passages";
import type { ReactNode } from "react";
import { useT } from "../ui/index.ts";
import styles from "./passages.module.css";
import { strings } from "./strings.ts";

/** What was read from a text, a sentence to a row. */
export function Pieces({ pieces }: { pieces: PassagePiece[] }): ReactNode {
  const t = useT();
  return pieces.map(({ title, author, sentences }, place) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: titles may repeat, and pieces never move
    <article key={place} className={styles.piece}>
      <h3>
        {title ? <span lang="zh">{title}</span> : <span className="dim">{t(strings.untitled)}</span>}{" "}
        <small lang="zh">{author}</small>
      </h3>
      <p lang="zh">{sentences.join("\n")}</p>
    </article>
  ));
}
