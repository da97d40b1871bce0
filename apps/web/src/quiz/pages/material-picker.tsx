import type { BankInfo, Menu } from "@taoyuan/protocol/quiz";
import { type ReactNode, useState } from "react";
import { LinkButton, Segmented, Stack, useT } from "../../ui/index.ts";
import { formNames } from "../names.ts";
import type { Material } from "./material.ts";
import styles from "./pages.module.css";
import { PieceField } from "./piece-field.tsx";
import { RangeFields } from "./range-fields.tsx";
import { strings } from "./strings.ts";
import { Tiles } from "./tiles.tsx";
import { UnitField } from "./unit-field.tsx";

/** Stands for the word lists, which have no subject. */
const OWN = "";

interface PickerProps {
  menu: Menu;
  bank: BankInfo;
  material: Material;
  onChange(material: Material): void;
}

const counted = (name: string, count: number | string | undefined): ReactNode => (
  <>
    <b>{name}</b> <small>{count}</small>
  </>
);

/** Subject, list, form and range, all from the server's menu. */
export function MaterialPicker({ menu, bank, material, onChange }: PickerProps): ReactNode {
  const t = useT();
  // Only someone with no lists can look at a subject without choosing from it.
  const [browsing, setBrowsing] = useState(false);
  // A player's own poems stand among the built-in ones.
  const poetry = menu.banks.find(({ pieces }) => pieces)?.subject ?? OWN;
  const subjectOf = (each: BankInfo): string => each.subject ?? (each.pieces ? poetry : OWN);
  const subject = browsing ? OWN : subjectOf(bank);
  const banksOf = (id: string): BankInfo[] => menu.banks.filter((each) => subjectOf(each) === id);
  const chooseBank = (id: string): void => onChange({ bank: id, form: material.form });
  const chooseSubject = (id: string): void => {
    const [first] = banksOf(id);
    setBrowsing(!first);
    if (first && id !== subjectOf(bank)) chooseBank(first.id);
  };
  const subjects = [...menu.subjects, { id: OWN, name: strings.ownLists }];
  const byPoem = (bank.pieces ?? 0) > 1;
  const sources = menu.credits.filter(({ id, url }) => url && bank.credits.includes(id)).map(({ name }) => name);

  return (
    <Stack gap={12}>
      <Segmented
        label={t(strings.subject)}
        value={subject}
        options={subjects.map(({ id, name }) => ({ value: id, label: t(name) }))}
        onChange={chooseSubject}
      />
      {browsing && <p className="dim">{t(strings.noLists)}</p>}
      {!browsing && (
        <div className={styles.step}>
          <p>{t(strings.list)}</p>
          <Tiles
            label={t(strings.list)}
            value={bank.id}
            options={banksOf(subject).map(({ id, name, size, pieces }) => ({
              value: id,
              label: counted(t(name), pieces ? t(strings.pieces(pieces)) : size),
            }))}
            onChange={chooseBank}
          />
          {bank.note && <small>{t(bank.note)}</small>}
          {sources.length > 0 && <small>{t(strings.sources(sources.join(" · ")))}</small>}
        </div>
      )}
      {subject === poetry && <LinkButton href="/passages">{t(strings.ownPoems)}</LinkButton>}
      {subject === OWN && <LinkButton href="/wordlists">{t(strings.manageLists)}</LinkButton>}
      {!browsing && (
        <>
          <div className={styles.step}>
            <p>{t(strings.form)}</p>
            <Tiles
              label={t(strings.form)}
              value={material.form}
              options={bank.forms.map((form) => ({
                value: form,
                label: counted(t(formNames[form]), bank.counts[form]),
              }))}
              onChange={(form) => onChange({ ...material, form })}
            />
          </div>
          <UnitField material={material} units={bank.units} onChange={onChange} />
          {byPoem && <PieceField key={bank.id} material={material} onChange={onChange} />}
          {!material.unit && (!byPoem || material.from || material.to) && (
            <RangeFields material={material} size={bank.size} onChange={onChange} />
          )}
        </>
      )}
    </Stack>
  );
}
