import { type ReactNode, useState } from "react";
import { useSession } from "../session/index.ts";
import { Select, Stack, useT } from "../ui/index.ts";
import { PairingCard } from "./pairing-card.tsx";
import styles from "./pairings.module.css";
import { roundName, useScene } from "./scene.ts";
import { strings } from "./strings.ts";

/** The viewer's own pairing comes first. */
export function Round({ round }: { round: number }): ReactNode {
  const { tournament, isStill } = useScene();
  const own = useSession().account?.id ?? "";
  const place = ({ players }: { players: string[] }): number => (!isStill && players.includes(own) ? 0 : 1);
  const pairings = tournament.pairings.filter((pairing) => pairing.round === round).sort((a, b) => place(a) - place(b));
  return (
    <div className={styles.round}>
      {pairings.map((pairing) => (
        <PairingCard key={pairing.id} pairing={pairing} />
      ))}
    </div>
  );
}

/** One round at a time: the latest, until another is chosen. */
export function Rounds(): ReactNode {
  const t = useT();
  const { tournament } = useScene();
  const [chosen, setChosen] = useState<number | null>(null);
  const round = Math.min(chosen ?? tournament.round, tournament.round);
  const options = Array.from({ length: tournament.round }, (_, before) => before + 1).map((value) => ({
    value,
    label: t(roundName(tournament, value)),
  }));
  return (
    <Stack>
      <Select
        label={t(strings.form.rounds)}
        hideLabel
        className={styles.which}
        value={round}
        options={options}
        onChange={(value) => setChosen(value === tournament.round ? null : value)}
      />
      <Round round={round} />
    </Stack>
  );
}
