import type { Rewards, Seat } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { AfterMatch, Earnings, useRewards } from "../../hall/index.ts";
import { cx, Dialog, LinkButton, Row, Tag, useT } from "../../ui/index.ts";
import { CardFace } from "../cards/card-face.tsx";
import { HeroCard } from "../heroes/hero-card.tsx";
import { Portrait } from "../heroes/portrait.tsx";
import { strings } from "../strings.ts";
import { playerName } from "../table/scene.ts";
import { useLore } from "../with-lore.tsx";
import { Explained } from "../words/explanation.tsx";
import { endReason, roleNames } from "../words/terms.ts";
import type { DuelPosition } from "./duel-types.ts";
import styles from "./live.module.css";

const DRAWS = ["agreed", "deck_exhausted", "round_limit"];

/** How the match ended for the viewer. */
export function outcomeOf({ result, seat }: DuelPosition): keyof typeof strings.outcomes {
  if (!result || result.winners.length === 0) return DRAWS.includes(result?.reason ?? "") ? "drawn" : "over";
  if (seat === null) return "over";
  return result.winners.includes(seat) ? "won" : "lost";
}

function RatingChange({ before, after }: { before: number; after: number }): ReactNode {
  return (
    <span>
      {after}{" "}
      <b
        className={after < before ? styles.down : styles.up}
      >{`${after < before ? "−" : "+"}${Math.abs(after - before)}`}</b>
    </span>
  );
}

function Standing({
  position,
  seat,
  rewards,
}: {
  position: DuelPosition;
  seat: Seat;
  rewards: Rewards | null;
}): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { view, info, result } = position;
  const { hero = null, role, hand = [], alive } = view.seats[seat] ?? {};
  const rating = rewards?.ratings.find(({ user }) => user === info.players[seat]?.id);
  const won = result?.winners.includes(seat);
  return (
    <li className={cx(styles.standing, won && styles.winner)}>
      <Portrait hero={hero} className={cx(styles.portrait, !alive && styles.fallen)} />
      <div>
        <p className={styles.who}>
          <b>{t(playerName(info.players, seat))}</b> {rating && <RatingChange {...rating} />}
        </p>
        <p>
          {hero && <span className="dim">{t(lore.hero(hero).name)} </span>}
          {role && <Tag>{t(roleNames[role])}</Tag>} {won && <Tag tone="gold">{t(strings.winner)}</Tag>}
        </p>
      </div>
      <div className={styles.hand}>
        {hand.map((card) => (
          <Explained key={card} topic={{ kind: lore.card(card).name }}>
            <CardFace card={card} width={44} height={52} />
          </Explained>
        ))}
      </div>
    </li>
  );
}

function Unlocked({ heroes }: { heroes: string[] }): ReactNode {
  const t = useT();
  if (heroes.length === 0) return null;
  return (
    <Row justify="center">
      <span>{t(strings.unlocked)}</span>
      {heroes.map((hero) => (
        <span key={hero}>
          <Explained topic={{ hero }}>
            <HeroCard hero={hero} width={76} />
          </Explained>
        </span>
      ))}
    </Row>
  );
}

/** Who won, with every hand and role, and what it earned. */
export function EndDialog({ position, onClose }: { position: DuelPosition; onClose(): void }): ReactNode {
  const t = useT();
  const { info, result } = position;
  const rewards = useRewards(position);
  const outcome = outcomeOf(position);
  const won = (at: Seat): number => Number(result?.winners.includes(at));
  const seats = info.players.map((_, at) => at).sort((a, b) => won(b) - won(a));
  const actions = (
    <div className={styles.after}>
      <AfterMatch position={position}>
        <LinkButton href={`/replay/${info.id}`}>{t(strings.replay)}</LinkButton>
      </AfterMatch>
    </div>
  );
  return (
    <Dialog
      wide={seats.length > 4}
      className={styles.end}
      title={<span className={cx(styles.outcome, styles[outcome])}>{t(strings.outcomes[outcome])}</span>}
      {...{ actions, onClose }}
    >
      <div className={styles.summary}>
        <p className="dim">{t(endReason(result?.reason ?? ""))}</p>
        <Earnings rewards={rewards} />
        <Unlocked heroes={rewards?.unlocked ?? []} />
        <ul>
          {seats.map((at) => (
            <Standing key={at} position={position} seat={at} rewards={rewards} />
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
