import type { TournamentPairing } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { api } from "../session/index.ts";
import { Button, Dialog, Segmented, Stack, Switch, useAction, useT } from "../ui/index.ts";
import { roundName, useScene } from "./scene.ts";
import { strings } from "./strings.ts";

const DRAW = "=";
const say = strings.organise;

/** The organiser sets a pairing's result, or has its game played again. */
export function CorrectionDialog({ pairing, onClose }: { pairing: TournamentPairing; onClose(): void }): ReactNode {
  const t = useT();
  const { tournament, nameOf, reload } = useScene();
  const { players, games, done, table } = pairing;
  const isTable = tournament.format === "tables";
  const [winners, setWinners] = useState<string[] | null>(done || isTable ? pairing.winners : null);
  const params = { id: tournament.id, pairing: pairing.id };
  const match = (!done && table !== null && pairing.match) || games.filter((game) => !game.void).pop()?.match;
  const [send, busy] = useAction(async (named: string[] | null) => {
    if (named) await api.call("PUT /tournaments/:id/pairings/:pairing/result", { params, body: { winners: named } });
    else await api.call("POST /tournaments/:id/pairings/:pairing/replay", { params, body: { match } });
    reload();
    onClose();
  });

  const results = players.map((value) => ({ value, label: t(say.wins(nameOf(value))) }));
  if (tournament.format !== "knockout") results.push({ value: DRAW, label: t(say.draw) });
  const actions = (
    <>
      {(done || table || match) && (
        <Button busy={busy} onClick={() => send(null)}>
          {t(say.playAgain)}
        </Button>
      )}
      <Button variant="primary" busy={busy} disabled={!winners} onClick={() => send(winners)}>
        {t(say.setResult)}
      </Button>
    </>
  );
  return (
    <Dialog title={`${t(say.correct)} · ${t(roundName(tournament, pairing.round))}`} {...{ onClose, actions }}>
      <Stack>
        <p className="dim">
          {t(say.correctHint)} {isTable && t(say.noWinners)}
        </p>
        {isTable ? (
          results
            .slice(0, players.length)
            .map(({ value, label }) => (
              <Switch
                key={value}
                label={label}
                checked={winners?.includes(value) ?? false}
                onChange={(on) => setWinners(players.filter((id) => (id === value ? on : winners?.includes(id))))}
              />
            ))
        ) : (
          <Segmented
            label={t(say.result)}
            value={winners ? (winners[0] ?? DRAW) : ""}
            options={results}
            onChange={(value) => setWinners(value === DRAW ? [] : [value])}
          />
        )}
      </Stack>
    </Dialog>
  );
}
