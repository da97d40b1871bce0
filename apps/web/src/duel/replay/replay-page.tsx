import type { MatchRecord, Seat } from "@taoyuan/protocol";
import type { Event } from "@taoyuan/protocol/duel";
import { type ReactNode, useMemo, useState } from "react";
import { useParams } from "wouter";
import { MatchBar } from "../../hall/index.ts";
import { canDownload, download } from "../../saving/download.ts";
import { api, useApi, useSession } from "../../session/index.ts";
import {
  Button,
  copyText,
  Dialog,
  Empty,
  IconButton,
  LinkButton,
  Loaded,
  Stack,
  useAction,
  useT,
  useTitle,
} from "../../ui/index.ts";
import { strings as duelStrings } from "../strings.ts";
import { DuelTable } from "../table/duel-table.tsx";
import { playerName } from "../table/scene.ts";
import { DuelScreen } from "../table/screen.tsx";
import { WithLore } from "../with-lore.tsx";
import { modeNames } from "../words/modes.ts";
import { Controls } from "./controls.tsx";
import { framesOf, seedMatches } from "./reel.ts";
import styles from "./replay.module.css";
import { strings } from "./strings.ts";
import { usePlayback } from "./use-playback.ts";

const QUIET = { away: [], drawOffers: [], drawable: false, paused: false };

/** The events as one seat saw them, or all of them for null. */
type Angle = { seat: Seat | null; events: Event[] };

const angleOf = (record: MatchRecord, seat: Seat | null): Angle => ({ seat, events: (record.events ?? []) as Event[] });
const fileName = ({ id }: MatchRecord): string => `taoyuan-${id}.json`;

function ProofDialog({ record, good, onClose }: { record: MatchRecord; good: boolean; onClose(): void }): ReactNode {
  const t = useT();
  const lines = [
    [strings.hash, record.seedHash],
    [strings.seed, record.seed],
    [strings.rerun, `taoyuan duel verify ${fileName(record)}`],
  ] as const;
  return (
    <Dialog title={t(strings.fairness)} onClose={onClose}>
      <Stack gap={10}>
        <p className={good ? styles.good : styles.bad}>{t(good ? strings.seedGoodMeans : strings.seedBadMeans)}</p>
        {lines.map(([label, code]) => (
          <p key={label.en}>
            <span className="dim">{t(label)}</span>
            <code className={styles.code}>{code}</code>
          </p>
        ))}
      </Stack>
    </Dialog>
  );
}

function Replay({ record }: { record: MatchRecord }): ReactNode {
  const t = useT();
  const { account } = useSession();
  const { id, players, result } = record;
  const [angle, setAngle] = useState(() => angleOf(record, null));
  const [dialog, setDialog] = useState<"angle" | "proof" | null>(null);
  const frames = useMemo(() => framesOf(angle.events, angle.seat), [angle]);
  const playback = usePlayback(frames.length - 1);
  const good = useMemo(() => seedMatches(record.seed ?? "", record.seedHash), [record]);
  const [look] = useAction(async (seat: Seat | null) => {
    const seen = seat === null ? record : await api.call("GET /matches/:id", { params: { id }, query: { seat } });
    setAngle(angleOf(seen, seat));
    setDialog(null);
  });
  const frame = frames[playback.step];
  const events = useMemo(() => angle.events.slice(0, frame?.count), [angle, frame]);
  if (!frame) return null;

  const position = { view: frame.view, events, prompt: null, players };
  const angleName = (seat: Seat | null): string => t(seat === null ? strings.allOpen : playerName(players, seat));
  const menu = (
    <>
      <Button variant="quiet" className={good ? styles.good : styles.bad} onClick={() => setDialog("proof")}>
        {t(good ? strings.seedGood : strings.seedBad)}
      </Button>
      <Button variant="quiet" onClick={() => copyText(location.href)}>
        {t(strings.copyLink)}
      </Button>
      {canDownload() && (
        <Button variant="quiet" onClick={() => download(fileName(record), JSON.stringify(record), "application/json")}>
          {t(strings.download)}
        </Button>
      )}
    </>
  );
  const title = [t(strings.title), t(modeNames[frame.view.mode ?? "single"]), angleName(angle.seat)].join(" · ");
  const header = (buttons: ReactNode): ReactNode => (
    <MatchBar position={{ info: record, status: QUIET, seat: null, result }} {...{ title, menu }}>
      <IconButton glyph="eye" label={t(strings.viewAs)} onClick={() => setDialog("angle")} />
      {buttons}
    </MatchBar>
  );
  const own = players.findIndex((player) => player.id !== null && player.id === account?.id);
  return (
    <DuelScreen position={position} header={header}>
      <DuelTable
        key={angle.seat}
        position={position}
        bottom={Math.max(0, own)}
        bar={<Controls playback={playback} />}
      />
      {dialog === "proof" && <ProofDialog record={record} good={good} onClose={() => setDialog(null)} />}
      {dialog === "angle" && (
        <Dialog title={t(strings.viewAs)} onClose={() => setDialog(null)}>
          <Stack gap={8}>
            {[null, ...players.keys()].map((seat) => (
              <Button
                key={seat}
                variant={seat === angle.seat ? "primary" : "secondary"}
                aria-pressed={seat === angle.seat}
                onClick={() => look(seat)}
              >
                {angleName(seat)}
              </Button>
            ))}
          </Stack>
        </Dialog>
      )}
    </DuelScreen>
  );
}

function NoReplay({ record }: { record: MatchRecord }): ReactNode {
  const t = useT();
  const running = record.result === null;
  return (
    <Empty title={t(running ? strings.running : strings.notADuel)}>
      <LinkButton href={running ? `/match/${record.id}` : "/"}>
        {t(running ? strings.watch : duelStrings.toLobby)}
      </LinkButton>
    </Empty>
  );
}

export default function ReplayPage(): ReactNode {
  const t = useT();
  const { id = "" } = useParams();
  const loading = useApi("GET /matches/:id", { params: { id } });
  useTitle(strings.title);
  const record = loading.data;
  if (record?.game === "duel" && record.events?.length)
    return (
      <WithLore>
        <Replay key={id} record={record} />
      </WithLore>
    );
  return (
    <>
      <MatchBar position={null} title={t(strings.title)} />
      <main>
        <Loaded from={loading}>{(other) => <NoReplay record={other} />}</Loaded>
      </main>
    </>
  );
}
