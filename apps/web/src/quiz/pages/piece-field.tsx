import { type Piece, RULES } from "@taoyuan/protocol/quiz";
import { type ReactNode, useEffect, useState } from "react";
import { useApi } from "../../session/index.ts";
import { Button, Glyph, Loaded, SearchField, type Strings, Switch, useT } from "../../ui/index.ts";
import { Tick } from "../../ui/tick.tsx";
import type { Material } from "./material.ts";
import styles from "./piece-field.module.css";

const strings = {
  onlyChosen: { zh: "按篇名或作者选篇目", en: "Choose poems by title or author" },
  search: { zh: "篇名、作者或首句", en: "Title, author or first line" },
  pieces: { zh: "篇目", en: "Poems" },
  chosen: { zh: "已选篇目", en: "Chosen poems" },
  remove: (title: string) => ({ zh: `不选《${title}》`, en: `Leave out ${title}` }),
  noMatch: {
    zh: "这个题库里没有。可以换一个题库，或粘贴自己的诗文。",
    en: "It isn't in this bank. Try another, or paste your own text.",
  },
  chooseAll: (count: number) => ({ zh: `全选这 ${count} 篇`, en: `Choose these ${count}` }),
  clear: { zh: "清空", en: "Clear" },
  none: { zh: "还没有选篇目，将从全部篇目出题", en: "None is chosen yet, so all are asked" },
  count: (pieces: number, lines: number) => ({
    zh: `已选 ${pieces} 篇，共 ${lines} 句`,
    en: `${pieces} chosen, with ${lines} lines to ask`,
  }),
  full: { zh: `，最多选 ${RULES.mostPieces} 篇`, en: `. No more than ${RULES.mostPieces} can be chosen` },
} satisfies Strings;

type Props = { material: Material; onChange(material: Material): void };

const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "");

/** Each word that was typed must be in the title, the author or the first line. */
function matching(pieces: Piece[], typed: string): Piece[] {
  const words = typed.split(/[^\p{L}\p{N}]+/u);
  return pieces.filter(({ title, author, opening }) =>
    words.every((word) => [author + title + author, opening].some((text) => letters(text).includes(word))),
  );
}

function Picker({ pieces, material, onChange }: Props & { pieces: Piece[] }): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState("");
  const found = matching(pieces, typed);
  const chosen = pieces.filter(({ id }) => material.pieces?.includes(id));
  const choose = (next: Piece[]): void =>
    onChange({
      ...material,
      from: undefined,
      to: undefined,
      pieces: next.length ? next.map(({ id }) => id) : undefined,
    });
  const toggle = (piece: Piece): void =>
    choose(chosen.includes(piece) ? chosen.filter((each) => each !== piece) : [...chosen, piece]);
  // A choice kept on this device may name only pieces that a text has lost since.
  useEffect(() => {
    if (material.pieces && !chosen.length) choose([]);
  });
  const withFound = [...new Set([...chosen, ...found])];
  const isFull = chosen.length >= RULES.mostPieces;
  const offersAll = typed.trim() && found.length > 1 && withFound.length > chosen.length;
  const lines = chosen.reduce((sum, { counts }) => sum + (counts[material.form] ?? 0), 0);

  return (
    <div className={styles.picker}>
      <SearchField
        label={t(strings.search)}
        value={typed}
        onChange={setTyped}
        // The options may stand in a form, which Enter would send.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      {found.length === 0 && <p className="dim">{t(strings.noMatch)}</p>}
      <ul className={styles.found} aria-label={t(strings.pieces)} lang="zh" hidden={found.length === 0}>
        {found.map((piece) => (
          <li key={piece.id}>
            <Tick
              checked={chosen.includes(piece)}
              disabled={isFull && !chosen.includes(piece)}
              onChange={() => toggle(piece)}
            >
              {piece.title} <small>{[piece.author, piece.opening].filter(Boolean).join(" · ")}</small>
            </Tick>
          </li>
        ))}
      </ul>
      <div className={styles.summary}>
        <p role="status">
          {t(chosen.length ? strings.count(chosen.length, lines) : strings.none)}
          {isFull && t(strings.full)}
        </p>
        {offersAll && withFound.length <= RULES.mostPieces && (
          <Button size="small" onClick={() => choose(withFound)}>
            {t(strings.chooseAll(found.length))}
          </Button>
        )}
        {chosen.length > 1 && (
          <Button size="small" variant="quiet" onClick={() => choose([])}>
            {t(strings.clear)}
          </Button>
        )}
      </div>
      <ul className={styles.chosen} aria-label={t(strings.chosen)} hidden={chosen.length === 0}>
        {chosen.map((piece) => (
          <li key={piece.id}>
            <button type="button" aria-label={t(strings.remove(piece.title))} onClick={() => toggle(piece)}>
              <span lang="zh">{piece.title}</span>
              <Glyph name="close" />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Some poems of a bank of verse, in place of a range of lines. */
export function PieceField({ material, onChange }: Props): ReactNode {
  const t = useT();
  const [opened, setOpened] = useState(false);
  const isOn = opened || material.pieces !== undefined;
  const listed = useApi(isOn ? "GET /quiz/banks/:id/pieces" : null, { params: { id: material.bank } });
  const turn = (on: boolean): void => {
    setOpened(on);
    if (!on) onChange({ ...material, pieces: undefined });
  };
  // It stays open when the last choice is taken back.
  const change = (next: Material): void => {
    setOpened(true);
    onChange(next);
  };
  return (
    <div>
      <Switch label={t(strings.onlyChosen)} checked={isOn} onChange={turn} />
      {isOn && (
        <Loaded from={listed}>
          {({ pieces }) => <Picker pieces={pieces} material={material} onChange={change} />}
        </Loaded>
      )}
    </div>
  );
}
