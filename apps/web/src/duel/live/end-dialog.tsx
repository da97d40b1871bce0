import type { ReactNode } from "react";
import { AfterMatch, Earnings, useRewards } from "../../hall/index.ts";
import { cx, Dialog, LinkButton, Row, useT } from "../../ui/index.ts";
import { Explained } from "../explain/explanation.tsx";
import { HeroCard } from "../heroes/hero-card.tsx";
import { ShareButton } from "../replay/share.tsx";
import { Summary } from "../result/summary.tsx";
import { strings } from "../strings.ts";
import type { DuelPosition } from "./duel-types.ts";
import styles from "./live.module.css";

const DRAWS = ["agreed", "deck_exhausted", "round_limit"];

/** How the match ended for the viewer. */
export function outcomeOf({ result, seat }: DuelPosition): keyof typeof strings.outcomes {
  if (!result || result.winners.length === 0) return DRAWS.includes(result?.reason ?? "") ? "drawn" : "over";
  if (seat === null) return "over";
  return result.winners.includes(seat) ? "won" : "lost";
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
  const { view, events, info, result } = position;
  const rewards = useRewards(position);
  const outcome = outcomeOf(position);
  const actions = (
    <div className={styles.after}>
      <AfterMatch position={position}>
        {position.seat !== null && <LinkButton href={`/review/${info.id}`}>{t(strings.review)}</LinkButton>}
        <LinkButton href={`/replay/${info.id}`}>{t(strings.replay)}</LinkButton>
        {position.seat !== null && <ShareButton match={info.id} />}
      </AfterMatch>
    </div>
  );
  return (
    <Dialog
      wide={view.seats.length > 4}
      className={styles.end}
      title={<span className={cx(styles.outcome, styles[outcome])}>{t(strings.outcomes[outcome])}</span>}
      {...{ actions, onClose }}
    >
      <Summary {...{ view, events, result }} players={info.players} ratings={rewards?.ratings}>
        {info.rated && rewards && rewards.ratings.length < info.players.length && (
          <p className="dim">{t(strings.tooEarly)}</p>
        )}
        <Earnings rewards={rewards} />
        <Unlocked heroes={rewards?.unlocked ?? []} />
      </Summary>
    </Dialog>
  );
}
