import { type ReactNode, useEffect, useRef } from "react";
import { publicLink } from "../hall/index.ts";
import { QrCode } from "../hall/panels.ts";
import { useSession } from "../session/index.ts";
import { LinkButton, ThemeButton, useT, useTitle } from "../ui/index.ts";
import { Bracket } from "./bracket.tsx";
import { Deeds } from "./deeds.tsx";
import { Podium } from "./podium.tsx";
import styles from "./projector.module.css";
import { Round } from "./rounds.tsx";
import { useScene } from "./scene.ts";
import { Stage, Subtitle } from "./stage.tsx";
import { Standings } from "./standings.tsx";
import { strings } from "./strings.ts";

const TURN_MS = 8000;
/** The last rounds of a bracket that fit on one screen. */
const ROUNDS_IN_SIGHT = 3;

/** Nobody scrolls a projector, so what doesn't fit is shown a screenful at a time. */
function Turning({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    const timer = setInterval(() => {
      if (!box.current) return;
      const { scrollTop, clientHeight, scrollHeight } = box.current;
      box.current.scrollTop = scrollTop + clientHeight >= scrollHeight - 1 ? 0 : scrollTop + 0.85 * clientHeight;
    }, TURN_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={box} className={styles.turning} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

function Sight(): ReactNode {
  const t = useT();
  const { hall } = useSession();
  const { id, state, format, round, rounds } = useScene().tournament;
  const link = publicLink(`/tournaments/${id}`, hall?.publicUrl ?? null, location.origin);
  if (format === "knockout" && round > 0) {
    const from = Math.max(1, rounds - ROUNDS_IN_SIGHT + 1);
    return (
      <Turning label={t(strings.tabs.games)}>
        {round < from ? <Round round={round} /> : <Bracket from={from} />}
      </Turning>
    );
  }
  return (
    <>
      <Turning label={t(strings.tabs.standings)}>
        <Standings />
      </Turning>
      {state === "running" && (
        <Turning label={t(strings.tabs.games)}>
          <Round round={round} />
        </Turning>
      )}
      {state === "open" && link && (
        <div className={styles.invitation}>
          <QrCode text={link} label={t(strings.scanToEnter)} />
          <p>{t(strings.scanToEnter)}</p>
          <p className="dim">{link}</p>
        </div>
      )}
    </>
  );
}

function Screen(): ReactNode {
  const t = useT();
  const { tournament } = useScene();
  useTitle(tournament.name);
  return (
    <main className={styles.screen}>
      <header>
        <div>
          <h1>
            <bdi>{tournament.name}</bdi>
          </h1>
          <p className="dim">
            <Subtitle tournament={tournament} />
          </p>
        </div>
        <ThemeButton />
        <LinkButton variant="quiet" size="small" href={`/tournaments/${tournament.id}`}>
          {t(strings.leaveProjector)}
        </LinkButton>
      </header>
      <Podium />
      <div className={styles.sight}>
        <Sight />
      </div>
      <Deeds most={1} />
    </main>
  );
}

/** A tournament for a room to read from afar. */
export default function Projector(): ReactNode {
  return (
    <Stage isStill>
      <Screen />
    </Stage>
  );
}
