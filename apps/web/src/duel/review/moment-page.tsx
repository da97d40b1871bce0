import { type ReactNode, useMemo } from "react";
import { useParams } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { MatchBar } from "../../hall/index.ts";
import { connection } from "../../session/index.ts";
import { Button, Empty, LinkButton, useAction, useT, useTitle } from "../../ui/index.ts";
import { framesOf } from "../replay/reel.ts";
import { strings as duelStrings } from "../strings.ts";
import { DuelTable } from "../table/duel-table.tsx";
import { DuelScreen } from "../table/screen.tsx";
import { isSlip, type Slip } from "./findings.ts";
import styles from "./review.module.css";
import { SlipWords, viewAt } from "./slip.tsx";
import { strings } from "./strings.ts";
import { type ReviewedGame, WithReview } from "./with-review.tsx";

/** The table as the player saw it, with the better move picked out. */
function Moment({ game, slip }: { game: ReviewedGame; slip: Slip }): ReactNode {
  const t = useT();
  const { id, players } = game.record;
  const position = useMemo(
    () => ({ view: viewAt(game, slip), events: game.events.slice(0, slip.seen), prompt: slip.prompt, players }),
    [game, slip, players],
  );
  const [retry, retrying] = useAction(async () => {
    navigate(`/match/${(await connection.request("match.retry", { match: id, seq: slip.seq })).match}`);
  });
  const step = framesOf(game.events, game.seat).filter(({ count }) => count <= slip.seen).length;
  const header = (buttons: ReactNode): ReactNode => (
    <MatchBar position={null} title={t(strings.title)}>
      <LinkButton variant="quiet" size="small" href={`/replay/${id}?step=${step}`}>
        {t(duelStrings.replay)}
      </LinkButton>
      {buttons}
    </MatchBar>
  );
  const bar = (
    <section className={styles.bar} aria-label={t(strings.title)} data-box>
      <p>
        <SlipWords game={game} slip={slip} view={position.view} />
      </p>
      <div className={styles.buttons}>
        <Button variant="primary" busy={retrying} onClick={() => retry()}>
          {t(strings.retry)}
        </Button>
        <LinkButton href={`/review/${id}`}>{t(strings.back)}</LinkButton>
      </div>
    </section>
  );
  return (
    <DuelScreen position={position} header={header}>
      <DuelTable position={position} advice={slip.best} bar={bar} />
    </DuelScreen>
  );
}

export default function MomentPage(): ReactNode {
  const t = useT();
  const { id = "", seq } = useParams();
  useTitle(strings.title);
  return (
    <WithReview id={id}>
      {(game) => {
        const slip = game.decisions.filter(isSlip).find((one) => String(one.seq) === seq);
        if (slip) return <Moment key={seq} game={game} slip={slip} />;
        return (
          <Empty title={t(strings.noMoment)}>
            <LinkButton href={`/review/${id}`}>{t(strings.back)}</LinkButton>
          </Empty>
        );
      }}
    </WithReview>
  );
}
