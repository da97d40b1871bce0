import { type Format, type GameId, isBlank, tournamentLimits } from "@taoyuan/protocol";
import type { ModeInfo } from "@taoyuan/protocol/duel";
import { type ReactNode, Suspense, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { type GameOptions, games, useModes, useRatable } from "../hall/index.ts";
import { api, useSession } from "../session/index.ts";
import {
  Button,
  Dialog,
  fromTimeField,
  Loading,
  Segmented,
  Select,
  Stack,
  Switch,
  useAction,
  useT,
} from "../ui/index.ts";
import { NameField, type Schedule, TimeFields } from "./schedule-fields.tsx";
import { strings } from "./strings.ts";

const GAMES: GameId[] = ["duel", "twentyfour", "minesweeper"];
const FOR_TWO: Format[] = ["swiss", "knockout", "round_robin"];
const SERIES = [1, 3, 5] as const;
const say = strings.form;

/** A race has no mode, and is run for two. */
function formatsFor(mode: ModeInfo | undefined, { commanders }: GameOptions): Format[] {
  if (mode?.botsFill) return [];
  if (!mode || mode.seats.min <= 2 || commanders) return FOR_TWO;
  return mode.chosenRoles ? ["tables"] : [];
}

export default function NewDialog({ group, onClose }: { group?: string; onClose(): void }): ReactNode {
  const t = useT();
  const { hall } = useSession();
  const modes = useModes();
  const offered = games().filter(({ id }) => GAMES.includes(id) && !hall?.gamesOff.includes(id));
  const [game, setGame] = useState(offered[0]);
  const [options, setOptions] = useState<GameOptions>(game?.defaultOptions ?? {});
  const [schedule, setSchedule] = useState<Schedule>({
    name: "",
    start: "",
    checkIn: false,
    waitMinutes: tournamentLimits.waitMinutes.usual,
  });
  const [chosen, setFormat] = useState<Format>("swiss");
  const [rounds, setRounds] = useState(0);
  const [bestOf, setBestOf] = useState<(typeof SERIES)[number]>(1);
  const [rated, setRated] = useState(false);
  const ratable = useRatable(game?.id ?? "duel", options) && !game?.asksForCasual?.(options);

  const formats = formatsFor(game?.id === "duel" ? modes.find(({ id }) => id === options.mode) : undefined, options);
  const format = formats.includes(chosen) ? chosen : formats[0];
  const hasRounds = format === "swiss" || format === "tables";
  const [create, busy] = useAction(async () => {
    if (!game || !format) return;
    const { start, ...named } = schedule;
    const { id } = await api.call("POST /tournaments", {
      body: {
        ...named,
        group,
        format,
        options,
        game: game.id,
        startsAt: fromTimeField(start),
        rounds: (hasRounds && rounds) || undefined,
        bestOf: format === "tables" ? 1 : bestOf,
        rated: rated && ratable,
      },
    });
    navigate(`/tournaments/${id}`);
  });
  if (!game) return null;

  const chooseGame = (id: GameId): void => {
    const next = offered.find((each) => each.id === id) ?? game;
    setGame(next);
    setOptions(next.defaultOptions);
  };
  const counts = Array.from({ length: tournamentLimits.rounds + 1 }, (_, value) => ({
    value,
    label: value || t(say.automatic),
  }));
  const submit = (
    <Button variant="primary" busy={busy} disabled={!format || isBlank(schedule.name)} onClick={() => create()}>
      {t(say.submit)}
    </Button>
  );
  return (
    <Dialog title={t(say.create)} onClose={onClose} actions={submit}>
      <Stack>
        <NameField schedule={schedule} onChange={setSchedule} />
        <Segmented
          label={t(say.game)}
          value={game.id}
          options={offered.map(({ id, name }) => ({ value: id, label: t(name) }))}
          onChange={chooseGame}
        />
        <Suspense fallback={<Loading />}>
          <game.OptionsForm options={options} onChange={setOptions} />
        </Suspense>
        {format ? (
          <Segmented
            label={t(say.format)}
            hint={t(strings.formatHints[format])}
            value={format}
            options={formats.map((value) => ({ value, label: t(strings.formats[value]) }))}
            onChange={setFormat}
          />
        ) : (
          <p role="alert">{t(say.unsuited)}</p>
        )}
        {hasRounds && <Select label={t(say.rounds)} value={rounds} options={counts} onChange={setRounds} />}
        {format && format !== "tables" && (
          <Segmented
            label={t(say.series)}
            value={bestOf}
            options={SERIES.map((value) => ({ value, label: t(strings.bestOf(value)) }))}
            onChange={setBestOf}
          />
        )}
        {ratable && <Switch label={t(strings.rated)} hint={t(say.ratedHint)} checked={rated} onChange={setRated} />}
        <TimeFields schedule={schedule} onChange={setSchedule} />
      </Stack>
    </Dialog>
  );
}
