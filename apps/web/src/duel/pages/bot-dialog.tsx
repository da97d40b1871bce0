import type { BotLevel } from "@taoyuan/protocol";
import type { Mode } from "@taoyuan/protocol/duel";
import { type ReactNode, useState } from "react";
import { type BotDialogProps, botChoice, botLevel, botLevels, playChoice } from "../../hall/index.ts";
import { useGameOpen } from "../../session/index.ts";
import { Button, Dialog, Segmented, Stack, Switch, useAction, useT } from "../../ui/index.ts";
import type { Lore } from "../lore.ts";
import { useLoadedLore, useLore, WithLore } from "../with-lore.tsx";
import { type Chosen, fitted } from "./fitted.ts";
import { HeroPool } from "./hero-pool.tsx";
import { type FieldsProps, FreeChoice, ModeField, SeatsField, SecondChances } from "./option-fields.tsx";
import styles from "./pages.module.css";
import { PresetKeeper, PresetPicker, usePresets } from "./presets.tsx";
import { strings } from "./strings.ts";

const LEVELS = ["easy", "normal", "hard", "master"] as const;

/** Without what only a table has, such as a clock. */
function forOnePerson(kept: Chosen, lore: Lore): Chosen {
  const { turnSeconds: _turn, responseSeconds: _response, collection: _collection, ...options } = fitted(kept, lore);
  const { botsFill, seats } = lore.mode(options.mode ?? null);
  if (options.commanders) return { ...options, seats: seats.min };
  return botsFill ? { ...options, seats: undefined } : options;
}

function lastChoiceFor(mode: Mode | undefined): Chosen {
  const last = botChoice.get();
  if (!mode || mode === last.mode) return last;
  return { ...last, mode, seats: undefined, commanders: undefined, role: undefined };
}

type FormProps = { chosen: Chosen; onChange(chosen: Chosen): void; level: BotLevel; onLevel(level: BotLevel): void };

function Form({ chosen, onChange, level, onLevel }: FormProps): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const presets = usePresets();
  const options = forOnePerson(chosen, lore);
  const mode = lore.mode(options.mode ?? null);
  const replace = (next: Chosen): void => {
    presets.setCurrent(null);
    onChange(next);
  };
  const set = (changes: Chosen): void => replace({ ...options, ...changes });
  const fields: FieldsProps = { options, mode, set };
  // What last time or a saved set left in there must not act unseen.
  const [unfolded, setUnfolded] = useState(false);
  if (!unfolded && (options.redraw || options.swap || options.packs || options.banned)) setUnfolded(true);
  return (
    <Stack>
      <PresetPicker presets={presets} onPick={onChange} />
      <ModeField {...fields} />
      {!mode.botsFill && <SeatsField {...fields} />}
      {mode.chosenRoles && (
        <Segmented
          label={t(strings.role)}
          value={options.role ?? ""}
          options={[{ id: "", name: strings.anyRole }, ...mode.roles].map(({ id, name }) => ({
            value: id,
            label: t(name),
          }))}
          onChange={(role) => set({ role: role || undefined })}
        />
      )}
      {mode.commanders && (
        <Switch
          label={t(strings.commandSide)}
          hint={t(mode.commanders)}
          checked={options.commanders ?? false}
          onChange={(commanders) => set({ commanders })}
        />
      )}
      <Segmented
        label={t(strings.level)}
        value={level}
        options={LEVELS.map((value) => ({ value, label: t(botLevels[value]) }))}
        onChange={onLevel}
      />
      <FreeChoice {...fields} hint={strings.anyHero} />
      <details className={styles.more} open={unfolded}>
        <summary>{t(strings.more)}</summary>
        <Stack>
          <SecondChances {...fields} />
          <HeroPool {...fields} />
          <PresetKeeper presets={presets} options={options} />
          <Button variant="quiet" onClick={() => replace({})}>
            {t(strings.reset)}
          </Button>
        </Stack>
      </details>
      <p className="dim">{t(strings.takeYourTime)}</p>
    </Stack>
  );
}

/** Starts any duel against bots. It opens on the last choice, in `mode` if that is given. */
export default function BotDialog({ mode, refused, onClose }: BotDialogProps & { mode?: Mode }): ReactNode {
  const [t, lore] = [useT(), useLoadedLore()];
  const open = useGameOpen("duel");
  const [chosen, setChosen] = useState(() => lastChoiceFor(mode));
  const [level, setLevel] = useState(botLevel.get);
  const [start, busy] = useAction(() => lore && playChoice(forOnePerson(chosen, lore), level));
  const button = (
    <Button variant="primary" disabled={!open || !lore} busy={busy} onClick={() => start()}>
      {t(strings.start)}
    </Button>
  );
  return (
    <Dialog title={t(strings.playBots)} onClose={onClose} actions={button}>
      <Stack>
        {refused && (
          <p role="alert" className={styles.problem}>
            {t(strings.refused)}
          </p>
        )}
        <WithLore>
          <Form chosen={chosen} onChange={setChosen} level={level} onLevel={setLevel} />
        </WithLore>
      </Stack>
    </Dialog>
  );
}
