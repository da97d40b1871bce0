import { listLimits } from "@taoyuan/protocol/wordlists";
import { type FormEvent, type ReactNode, useState } from "react";
import { Button, Field, Row, Stack, useAction, useT } from "../ui/index.ts";
import { strings } from "./strings.ts";

type Props = {
  label?: string;
  initial: string;
  hint?: string;
  leave: string;
  onLeave(): void;
  onSave(name: string): Promise<void>;
};

export function NameForm({ label, initial, hint, leave, onLeave, onSave }: Props): ReactNode {
  const t = useT();
  const [name, setName] = useState(initial);
  const [save, busy] = useAction(onSave);
  const { length } = [...name.trim()];
  const error = length < 1 || length > listLimits.name ? t(strings.badName) : null;
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (!error) save(name);
  };
  return (
    <form onSubmit={submit}>
      <Stack>
        <Field label={label ?? t(strings.name)} hint={hint} error={error} value={name} onChange={setName} />
        <Row justify="flex-end">
          <Button onClick={onLeave}>{leave}</Button>
          <Button type="submit" variant="primary" busy={busy} disabled={error !== null}>
            {t(strings.save)}
          </Button>
        </Row>
      </Stack>
    </form>
  );
}
