import { type Assignment, classLimits, Refusal } from "@taoyuan/protocol";
import type { Menu, RunOptions } from "@taoyuan/protocol/quiz";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { Form } from "../hall/index.ts";
import { formNames, modeNames } from "../quiz/names.ts";
import { lastMaterial, type Material, settle, useMenu } from "../quiz/pages/material.ts";
import { MaterialPicker } from "../quiz/pages/material-picker.tsx";
import { api } from "../session/index.ts";
import {
  Button,
  Dialog,
  Field,
  fromTimeField,
  Loaded,
  Select,
  Stack,
  toTimeField,
  useAction,
  useT,
} from "../ui/index.ts";
import styles from "./classes.module.css";
import { strings } from "./strings.ts";

const words = strings.form;
const CHALLENGES: RunOptions["challenge"][] = ["practice", "race", "timed", "flawless"];
const EVENING = 21;

/** `due` is as its field has it. */
type Cover = { title: string; due: string };

export function tomorrowEvening(): number {
  const today = new Date();
  return new Date(today.getFullYear(), today.getMonth(), today.getDate() + 1, EVENING).getTime();
}

export const asTitle = (text: string): string => [...text].slice(0, classLimits.title).join("");

function dueOf({ due }: Cover): number {
  const time = fromTimeField(due);
  if (time === null) throw new Refusal("invalid_request", words.needsDue);
  return time;
}

type CoverProps = { cover: Cover; usual: string; onChange(cover: Cover): void };

function CoverFields({ cover, usual, onChange }: CoverProps): ReactNode {
  const t = useT();
  return (
    <div className={styles.pair}>
      <Field
        label={t(words.title)}
        placeholder={usual}
        autoComplete="off"
        maxLength={classLimits.title}
        value={cover.title}
        onChange={(title) => onChange({ ...cover, title })}
      />
      <Field
        type="datetime-local"
        label={t(words.due)}
        value={cover.due}
        onChange={(due) => onChange({ ...cover, due })}
      />
    </div>
  );
}

const settleIn = (menu: Menu | null, wanted: Material): ReturnType<typeof settle> => menu && settle(menu, wanted);

export function SetDialog({ group, onClose }: { group: string; onClose(): void }): ReactNode {
  const t = useT();
  const [wanted, setWanted] = useState(lastMaterial.get);
  const [challenge, setChallenge] = useState<RunOptions["challenge"]>("practice");
  const [cover, setCover] = useState<Cover>({ title: "", due: toTimeField(tomorrowEvening()) });
  const menu = useMenu(wanted.bank);
  const settled = settleIn(menu.data, wanted);
  const usual = settled
    ? asTitle([t(settled.bank.name), settled.material.unit ?? t(formNames[settled.material.form])].join(" "))
    : "";
  const [set, busy] = useAction(async () => {
    if (!settled) return;
    const body = { title: cover.title.trim() || usual, due: dueOf(cover), options: { challenge, ...settled.material } };
    const { id } = await api.call("POST /groups/:id/assignments", { params: { id: group }, body });
    lastMaterial.set(settled.material);
    navigate(`/assignments/${id}`);
  });
  const confirm = (
    <Button variant="primary" disabled={!settled} busy={busy} onClick={() => set()}>
      {t(words.submit)}
    </Button>
  );
  return (
    <Dialog wide title={t(strings.homework.set)} actions={confirm} onClose={onClose}>
      <Stack>
        <CoverFields cover={cover} usual={usual} onChange={setCover} />
        <Select
          label={t(words.challenge)}
          hint={t(words.challenges[challenge])}
          value={challenge}
          options={CHALLENGES.map((value) => ({ value, label: t(modeNames[value]) }))}
          onChange={setChallenge}
        />
        <Loaded from={menu}>
          {(loaded) => settled && <MaterialPicker menu={loaded} {...settled} onChange={setWanted} />}
        </Loaded>
      </Stack>
    </Dialog>
  );
}

export function EditDialog({
  assignment: { id, title, due },
  onClose,
}: {
  assignment: Assignment;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const [cover, setCover] = useState<Cover>({ title, due: toTimeField(due) });
  const submit = async (): Promise<void> => {
    const body = { title: cover.title.trim() || title, due: cover.due === toTimeField(due) ? undefined : dueOf(cover) };
    await api.call("PATCH /assignments/:id", { params: { id }, body });
    onClose();
  };
  return (
    <Dialog title={t(strings.homework.edit)} onClose={onClose}>
      <Form action={strings.save} submit={submit}>
        <CoverFields cover={cover} usual={title} onChange={setCover} />
      </Form>
    </Dialog>
  );
}
