import { defaultOptions, type Options } from "@taoyuan/protocol/twentyfour";
import { type ReactNode, useState } from "react";
import { Button, createSavedStore, Dialog, Glyph, useStore, useT } from "../../ui/index.ts";
import { strings } from "../strings.ts";
import OptionsForm from "./options-form.tsx";

const saved = createSavedStore<Partial<Options>>("twentyfour.options", {});

/** The options of a solo run, as this device remembers them. */
export function useRunOptions(): Options {
  return { ...defaultOptions.solo, ...useStore(saved) };
}

export function RunOptionsButton(): ReactNode {
  const t = useT();
  const options = useRunOptions();
  const [open, setOpen] = useState(false);
  const actions = (
    <>
      <Button onClick={() => saved.set({})}>{t(strings.home.reset)}</Button>
      <Button variant="primary" onClick={() => setOpen(false)}>
        {t(strings.home.done)}
      </Button>
    </>
  );
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Glyph name="sliders" />
        {t(strings.home.options)}
      </Button>
      {open && (
        <Dialog title={t(strings.home.options)} onClose={() => setOpen(false)} actions={actions}>
          <OptionsForm options={options} onChange={saved.set} />
        </Dialog>
      )}
    </>
  );
}
