import { ROUND_DEFAULTS, type ShownLiveOptions } from "@taoyuan/protocol/quiz";
import { type ReactNode, useState } from "react";
import { openTable } from "../../hall/index.ts";
import { useGameOpen } from "../../session/index.ts";
import { Button, Dialog, Panel, Stack, useAction, useT } from "../../ui/index.ts";
import { modeNames } from "../names.ts";
import { lastMaterial, type Material, secondsFor } from "./material.ts";
import OptionsForm from "./options-form.tsx";
import { RecentRounds } from "./rounds.tsx";
import { strings } from "./strings.ts";

/** Opens a private table for a live round, starting from what the menu has chosen. */
export function HostPanel({ material }: { material: Material }): ReactNode {
  const t = useT();
  const gameOpen = useGameOpen("quiz");
  const [options, setOptions] = useState<ShownLiveOptions | null>(null);
  const [open, busy] = useAction(async () => {
    if (!options?.bank) return;
    const { bank, form, from, to, unit, pieces } = options;
    lastMaterial.set({ bank, form, from, to, pieces, unit: unit ?? undefined });
    await openTable({ game: "quiz", options, private: true });
  });
  const confirm = (
    <Button variant="primary" busy={busy} onClick={() => open()}>
      {t(strings.openTable)}
    </Button>
  );
  return (
    <Panel title={t(modeNames.live)}>
      <Stack gap={10}>
        <p className="dim">{t(strings.liveBlurb)}</p>
        <Button
          disabled={!gameOpen}
          onClick={() => setOptions({ ...ROUND_DEFAULTS, ...material, seconds: secondsFor(material.form) })}
        >
          {t(strings.host)}
        </Button>
        <RecentRounds />
      </Stack>
      {options && (
        <Dialog wide title={t(modeNames.live)} actions={confirm} onClose={() => setOptions(null)}>
          <OptionsForm options={options} onChange={setOptions} />
        </Dialog>
      )}
    </Panel>
  );
}
