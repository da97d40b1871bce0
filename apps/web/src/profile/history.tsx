import swords from "virtual:icon/crossed-swords";
import type { AbortReason, PastMatch } from "@taoyuan/protocol";
import type { Mode } from "@taoyuan/protocol/duel";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { Portrait, useLore } from "../duel/parts.ts";
import { playerName } from "../hall/index.ts";
import { useApi } from "../session/index.ts";
import { cx, Empty, formatTime, Glyph, LinkButton, Loaded, Pager, useT } from "../ui/index.ts";
import { Change } from "./change.tsx";
import styles from "./profile.module.css";
import { strings } from "./strings.ts";

const ABORTED: string[] = ["abandoned", "rules_changed", "error", "called_off"] satisfies AbortReason[];

function outcomeOf({ result: { winners, reason }, seat, ratingChange }: PastMatch): keyof typeof strings.outcomes {
  // Whoever walks out on a rated team has lost, though their stand-in wins or everyone else leaves too.
  const paid = (ratingChange ?? 0) < 0;
  if (winners.length > 0) return winners.includes(seat) && !paid ? "win" : "loss";
  if (!ABORTED.includes(reason)) return "draw";
  return paid ? "loss" : "void";
}

function Entry({ match }: { match: PastMatch }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { id, seat, players, heroes, options, rated, ratingChange, endedAt } = match;
  const outcome = outcomeOf(match);
  const opponent = players.length === 2 ? players[1 - seat] : undefined;
  const own = heroes[seat] ?? [];
  const terms = [
    rated ? strings.ratedGames : options.setup ? strings.practice : strings.casualGames,
    lore.mode(options.mode as Mode).name,
    formatTime(endedAt),
  ];
  return (
    <li>
      <Link href={`/replay/${id}`} className={styles.match}>
        <span className={cx(styles.outcome, styles[outcome])}>{t(strings.outcomes[outcome])}</span>
        <span className={styles.faces} title={own.map((hero) => t(lore.hero(hero).name)).join(" · ")}>
          <Portrait hero={own[0] ?? null} className={styles.face} />
          {opponent && <Portrait hero={heroes[1 - seat]?.[0] ?? null} className={styles.face} />}
        </span>
        <span className={styles.summary}>
          <span>{t(opponent ? strings.against(t(playerName(opponent))) : strings.among(players.length))}</span>
          <small>{terms.map(t).join(" · ")}</small>
        </span>
        <span>{ratingChange !== null && <Change by={ratingChange} />}</span>
        <Glyph name="right" className={styles.onward} />
        <span className="visually-hidden">{t(strings.replay)}</span>
      </Link>
    </li>
  );
}

/** Someone's finished duels, each leading to its replay. */
export function History({ id, own }: { id: string; own: boolean }): ReactNode {
  const t = useT();
  const [page, setPage] = useState(1);
  const history = useApi("GET /users/:id/duels", { params: { id }, query: { page } });
  return (
    <>
      <Loaded from={history}>
        {({ duels }) => (
          <>
            {duels.length === 0 && (
              <Empty icon={swords} title={t(strings.noHistory)}>
                {own && <LinkButton href="/">{t(strings.play)}</LinkButton>}
              </Empty>
            )}
            <ol className={styles.history} aria-label={t(strings.history)}>
              {duels.map((match) => (
                <Entry key={match.id} match={match} />
              ))}
            </ol>
          </>
        )}
      </Loaded>
      <Pager page={page} more={history.data?.more ?? page > 1} onChange={setPage} />
    </>
  );
}
