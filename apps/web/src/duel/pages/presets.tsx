import { limits, type Preset } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { api, requireLogin, useApi, useSession } from "../../session/index.ts";
import { Button, confirm, Field, Select, toast, useAction, useT } from "../../ui/index.ts";
import type { Chosen } from "./fitted.ts";
import styles from "./pages.module.css";
import { strings } from "./strings.ts";

interface Presets {
  all: Preset[];
  /** The one last chosen or kept, until an option changes. */
  current: string | null;
  setCurrent(name: string | null): void;
  keep(name: string, options: Chosen): Promise<void>;
  forget(name: string): Promise<void>;
}

/** The account's named sets of options. A visitor has none. */
export function usePresets(): Presets {
  const { account } = useSession();
  const { data, set } = useApi(account && "GET /me/presets");
  const [current, setCurrent] = useState<string | null>(null);
  return {
    all: data?.presets.filter(({ game }) => game === "duel") ?? [],
    current,
    setCurrent,
    async keep(name, options) {
      set(await api.call("PUT /me/presets", { body: { game: "duel", name, options } }));
      setCurrent(name);
    },
    forget: async (name) => set(await api.call("DELETE /me/presets", { query: { game: "duel", name } })),
  };
}

/** Nothing, for someone who has kept no set. */
export function PresetPicker({ presets, onPick }: { presets: Presets; onPick(options: Chosen): void }): ReactNode {
  const t = useT();
  const current = presets.all.find(({ name }) => name === presets.current);
  const [forget] = useAction(async (name: string) => {
    if (await confirm({ title: strings.askForget(name), action: strings.forget })) await presets.forget(name);
  });
  if (presets.all.length === 0) return null;
  const pick = (wanted: string): void => {
    onPick(presets.all.find(({ name }) => name === wanted)?.options ?? {});
    presets.setCurrent(wanted);
  };
  return (
    <div className={styles.preset}>
      <Select
        label={t(strings.presets)}
        value={current?.name ?? ""}
        options={[
          { value: "", label: t(strings.noPreset), disabled: true },
          ...presets.all.map(({ name }) => ({ value: name, label: name })),
        ]}
        onChange={pick}
      />
      <Button disabled={!current} onClick={() => current && forget(current.name)}>
        {t(strings.forget)}
      </Button>
    </div>
  );
}

export function PresetKeeper({ presets, options }: { presets: Presets; options: Chosen }): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState("");
  const name = typed.trim();
  const [keep, busy] = useAction(async () => {
    if (!(await requireLogin())) return;
    // Asked afresh: the player may have only just logged in, or kept one in another tab.
    const taken = (await api.call("GET /me/presets")).presets.some(
      (each) => each.game === "duel" && each.name === name,
    );
    if (taken && !(await confirm({ title: strings.askReplace(name), action: strings.replace }))) return;
    await presets.keep(name, options);
    setTyped("");
    toast(strings.kept(name));
  });
  return (
    <form
      className={styles.preset}
      onSubmit={(event) => {
        event.preventDefault();
        keep();
      }}
    >
      <Field
        label={t(strings.presetName)}
        placeholder={t(strings.presetExample)}
        autoComplete="off"
        maxLength={limits.presetName}
        value={typed}
        onChange={setTyped}
      />
      <Button type="submit" disabled={name === ""} busy={busy}>
        {t(strings.keep)}
      </Button>
    </form>
  );
}
