import type { Position } from "@taoyuan/client";
import { defaultOptions, explain, HAND_SIZE, type PlayTypes, type RaceMode, tries } from "@taoyuan/protocol/twentyfour";
import type { ReactNode } from "react";
import { serverNow } from "../../session/index.ts";
import { Button, ClockBar, Tag, usePressGuard, useT, useTick } from "../../ui/index.ts";
import { CardBack, SolutionList } from "../cards.tsx";
import { strings } from "../strings.ts";
import bench from "./bench.module.css";
import { Filler } from "./filler.tsx";
import { Merger } from "./merger.tsx";
import { News } from "./news.tsx";
import type { Playing } from "./playing.ts";
import styles from "./race.module.css";
import { Racers } from "./racers.tsx";
import { RoundOutcome } from "./round-outcome.tsx";
import layout from "./screen.module.css";
import { Typing } from "./typing.tsx";

/** So many tries are not worth counting aloud. */
const PLENTY_OF_TRIES = 5;

function Countdown({ until }: { until: number }): ReactNode {
  const t = useT();
  useTick(200);
  const seconds = Math.max(1, Math.ceil((until - serverNow()) / 1000));
  return <p className={styles.countdown}>{t(strings.race.startsIn(seconds))}</p>;
}

function RaceNews({ position, mode }: { position: Position<PlayTypes>; mode: RaceMode }): ReactNode {
  const t = useT();
  const { view, seat, prompt } = position;
  const { round, outcome, own, racers } = view.race;
  if (outcome) return <RoundOutcome position={position} />;
  if (!round || seat === null) return <News headline={t(strings.raceBlurbs[mode])} />;

  const triesLeft = tries[mode] - (racers[seat]?.misses ?? 0);
  const standing = round.total ? strings.race.found(own.length, round.total) : strings.raceBlurbs[mode];
  return (
    <News
      tone={view.missed ? "bad" : undefined}
      headline={t(view.missed ? explain(view.missed.miss, view.options.target) : standing)}
    >
      <SolutionList solutions={own} own={own} />
      {prompt && view.missed && triesLeft < PLENTY_OF_TRIES && <p>{t(strings.race.triesLeft(triesLeft))}</p>}
      {!prompt && <p>{t(strings.race.waiting)}</p>}
    </News>
  );
}

function Hand({ position: { view, prompt }, send }: Omit<Playing, "enter">): ReactNode {
  const { round, outcome } = view.race;
  const shared = { target: view.options.target, disabled: !prompt };
  if (round?.pattern) {
    const solution = outcome?.found.flat()[0] ?? outcome?.solutions[0];
    const { pattern } = round;
    return <Filler {...{ ...shared, pattern, solution }} onFill={(blanks) => send({ type: "fill", blanks })} />;
  }
  if (round?.numbers) {
    return <Merger {...shared} numbers={round.numbers} onReach={(text) => send({ type: "answer", text })} />;
  }
  return (
    <div className={`${bench.cards} ${bench.undealt}`}>
      {Array.from({ length: HAND_SIZE }, (_, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the backs are alike
        <CardBack key={place} />
      ))}
    </div>
  );
}

export function RaceScreen({ position, send, enter }: Playing): ReactNode {
  const t = useT();
  const { view, clock, prompt, seat, status } = position;
  const { options, race } = view;
  const { round, nextAt, own } = race;
  const mode = options.mode as RaceMode;
  const racing = seat !== null && !race.racers[seat]?.left;
  const guard = usePressGuard(prompt?.id ?? null);

  return (
    <div className={layout.play}>
      <section className={layout.overview}>
        <Racers position={position} />
        <div className={styles.round}>
          <h2>{t(round ? strings.race.round(round.round, options.rounds) : strings.race.ready)}</h2>
          {!status.paused && nextAt !== null && <Countdown until={clock + nextAt} />}
          {!status.paused && nextAt === null && round && (
            <ClockBar deadline={clock + round.deadline} now={serverNow} total={options.seconds * 1000} showSeconds />
          )}
          {options.target !== defaultOptions[mode].target && (
            <Tag tone="gold">
              {t(strings.target)} {options.target}
            </Tag>
          )}
        </div>
        <RaceNews position={position} mode={mode} />
        <p role="status" className="visually-hidden">
          {round?.numbers && t(strings.play.hand(round.numbers.join(", "), options.target))}
        </p>
      </section>
      <section className={layout.bench}>
        <Hand key={round?.round} position={position} send={send} />
        {racing && mode !== "fill" && (
          <Typing about={`${round?.round} ${own.length}`} prompt={prompt?.id} onEnter={enter} />
        )}
      </section>
      {racing && (
        <div className={layout.commands} {...guard.props}>
          {!options.solvable && (
            <Button disabled={!prompt} onClick={() => send({ type: "no" })}>
              {t(strings.play.no)}
            </Button>
          )}
          <Button disabled={!prompt} onClick={() => send({ type: "pass" })}>
            {t(own.length > 0 && mode === "most" ? strings.race.enough : strings.race.skip)}
          </Button>
        </div>
      )}
    </div>
  );
}
