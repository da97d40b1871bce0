import type { Details, Refusal, Text } from "@taoyuan/protocol";
import { type FormEvent, type ReactNode, useState } from "react";
import { api } from "../session/index.ts";
import { Button, errorText, Field, Select, Stack, toast, useAction, useT } from "../ui/index.ts";
import { strings } from "./strings.ts";

const TYPED = ["birthday", "phone", "email"] as const;
type Typed = (typeof TYPED)[number];
type Draft = Partial<Omit<Details, "directMessages">>;

const GENDERS = ["unsaid", "female", "male", "other"] as const;
const LONGEST = 254;
const KEYBOARDS = { birthday: "text", phone: "tel", email: "email" } as const;
const AUTOFILL = { birthday: "bday", phone: "tel", email: "email" } as const;

type DetailsFormProps = { details: Details; onSaved(details: Details): void };

/** What is typed goes to the hall as it is. The hall tidies it, or says what is wrong. */
export function DetailsForm({ details, onSaved }: DetailsFormProps): ReactNode {
  const t = useT();
  const [draft, setDraft] = useState<Draft>({});
  const [problems, setProblems] = useState<Partial<Record<keyof Draft, Text>>>({});
  const shown = { ...details, ...draft };

  // One at a time, so that each refusal stands at its own field and the rest is still saved.
  const [save, busy] = useAction(async () => {
    const refused: typeof problems = {};
    for (const name of Object.keys(draft) as (keyof Draft)[]) {
      const saved = await api.call("PATCH /me/details", { body: { [name]: draft[name] } }).catch((refusal: Refusal) => {
        if (refusal.code !== "invalid_request") throw refusal;
        refused[name] = errorText(refusal);
      });
      if (!saved) continue;
      onSaved(saved);
      setDraft(({ [name]: now, ...rest }) => (now === draft[name] ? rest : { ...rest, [name]: now }));
    }
    setProblems(refused);
    if (Object.keys(refused).length === 0) toast(strings.saved);
  });
  const onSubmit = (event: FormEvent): void => {
    event.preventDefault();
    save();
  };

  const field = (name: Typed): ReactNode => (
    <Field
      key={name}
      label={t(strings.fields[name])}
      hint={t(strings.hints[name])}
      error={problems[name] && t(problems[name])}
      inputMode={KEYBOARDS[name]}
      autoComplete={AUTOFILL[name]}
      autoCapitalize="none"
      maxLength={LONGEST}
      value={shown[name] ?? ""}
      onChange={(typed) => {
        setDraft({ ...draft, [name]: typed });
        setProblems({ ...problems, [name]: undefined });
      }}
    />
  );
  return (
    <form onSubmit={onSubmit} noValidate>
      <Stack>
        <p className="dim">{t(strings.detailsWhy)}</p>
        <Select
          label={t(strings.gender)}
          value={shown.gender ?? "unsaid"}
          options={GENDERS.map((value) => ({ value, label: t(strings.genders[value]) }))}
          onChange={(gender) => setDraft({ ...draft, gender: gender === "unsaid" ? null : gender })}
        />
        {TYPED.map(field)}
        <Button type="submit" variant="primary" busy={busy}>
          {t(strings.save)}
        </Button>
      </Stack>
    </form>
  );
}
