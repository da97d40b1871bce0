import { emptyView, reduce, type View } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { Tag, useLanguage, useT } from "../../ui/index.ts";
import { labelAt, sittersOf } from "../scene/sitters.ts";
import { useLore } from "../with-lore.tsx";
import { answerWords } from "../words/answer.ts";
import { gainText, points } from "../words/gain.ts";
import { plain, Voice } from "../words/sentence.ts";
import type { Slip } from "./findings.ts";
import styles from "./review.module.css";
import { strings } from "./strings.ts";
import type { ReviewedGame } from "./with-review.tsx";

export function viewAt({ events, seat }: ReviewedGame, { seen }: Slip): View {
  return events.slice(0, seen).reduce(reduce, emptyView(seat));
}

/** What was played, what was better, and why. */
export function SlipWords({ game, slip, view }: { game: ReviewedGame; slip: Slip; view: View }): ReactNode {
  const [t, lore, language] = [useT(), useLore(), useLanguage()];
  const { verdict, chance, loss, prompt, played, best, gain } = slip;
  const sitters = sittersOf(game.record.players, view.holders);
  const heroAt = (seat: number): string | null => view.seats[seat]?.hero ?? null;
  const voice = new Voice(lore, language, heroAt, (seat) => labelAt(sitters, seat)[language]);
  return (
    <span className={styles.words}>
      <span>
        <Tag tone={verdict === "inaccuracy" ? "gold" : "red"}>{t(strings.verdicts[verdict])}</Tag>{" "}
        {t(strings.round(view.round))} · {points(chance)}% → {points(chance - loss)}%
      </span>
      <span className="dim">
        {t(strings.played)}
        {plain(answerWords(voice, view.mode, prompt, played))}
      </span>
      <span>
        {t(strings.better)}
        <strong>{plain(answerWords(voice, view.mode, prompt, best))}</strong>
        {gain && ` — ${t(gainText(gain))}`}
      </span>
    </span>
  );
}
