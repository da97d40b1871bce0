import diamond from "virtual:icon/cut-diamond";
import book from "virtual:icon/open-book";
import sands from "virtual:icon/sands-of-time";
import sprint from "virtual:icon/sprint";
import { boardOf, CHALLENGES, type Menu, type RunOptions } from "@taoyuan/protocol/quiz";
import { type ReactNode, useState } from "react";
import { useSearchParams } from "wouter";
import { startMatch } from "../../hall/index.ts";
import { useGameOpen } from "../../session/index.ts";
import {
  Button,
  createSavedStore,
  Icon,
  LinkButton,
  Loaded,
  Page,
  Panel,
  useAction,
  useStore,
  useT,
} from "../../ui/index.ts";
import { dotted, modeNames, quizBlurb, quizName } from "../names.ts";
import { Board } from "../play/board.tsx";
import { materialName } from "../play/material-name.ts";
import { strings as play } from "../play/strings.ts";
import { BookPanel } from "./book.tsx";
import { HostPanel } from "./host-panel.tsx";
import { lastMaterial, type Material, settle, useMenu } from "./material.ts";
import { MaterialPicker } from "./material-picker.tsx";
import styles from "./pages.module.css";
import { strings } from "./strings.ts";
import { Tiles } from "./tiles.tsx";

type Way = RunOptions["challenge"];

const WAYS: Way[] = [...CHALLENGES, "practice"];
const ICONS: Record<Way, string> = { timed: sands, race: sprint, flawless: diamond, practice: book };
const lastWay = createSavedStore<Way>("quiz.challenge", "timed");

function Chooser({
  menu,
  wanted,
  onChange,
}: {
  menu: Menu;
  wanted: Material;
  onChange(material: Material): void;
}): ReactNode {
  const t = useT();
  const open = useGameOpen("quiz");
  const saved = useStore(lastWay);
  const challenge = WAYS.includes(saved) ? saved : "timed";
  const settled = settle(menu, wanted);
  const [start, starting] = useAction(async (material: Material) => {
    // The clock runs from the start, so the screen is fetched before it.
    await import("../match.tsx");
    onChange(material);
    await startMatch({ game: "quiz", options: { challenge, ...material } });
  });
  if (!settled) return null;

  const { bank, material } = settled;
  const chosen = t(dotted(modeNames[challenge], materialName({ ...material, name: bank.name })));
  const whole =
    bank.subject !== null && !material.pieces && (material.from ?? 1) === 1 && (material.to ?? bank.size) >= bank.size;
  const ways = WAYS.map((value) => ({
    value,
    label: (
      <>
        <Icon icon={ICONS[value]} size={34} />
        <b>{t(modeNames[value])}</b> <small>{t(strings.blurbs[value])}</small>
      </>
    ),
  }));
  return (
    <div className={styles.home}>
      <div className={styles.menu}>
        <Tiles
          label={t(strings.challenge)}
          className={styles.ways}
          value={challenge}
          options={ways}
          onChange={lastWay.set}
        />
        <Panel>
          <MaterialPicker menu={menu} {...settled} onChange={onChange} />
        </Panel>
        <div className={styles.start}>
          <p>{chosen}</p>
          <Button variant="primary" size="large" disabled={!open} busy={starting} onClick={() => start(material)}>
            {t(strings.start)}
          </Button>
        </div>
      </div>
      <BookPanel />
      <HostPanel material={material} />
      <Panel title={t(play.standings)}>
        <small className="dim">{whole && challenge !== "practice" ? chosen : t(strings.unranked)}</small>
        {whole && challenge !== "practice" && <Board mode={challenge} board={boardOf({ challenge, ...material })} />}
      </Panel>
    </div>
  );
}

function Front({ linked }: { linked: string | null }): ReactNode {
  const t = useT();
  const [wanted, setWanted] = useState<Material>(() => {
    const last = lastMaterial.get();
    return linked && linked !== last.bank ? { bank: linked, form: last.form } : last;
  });
  const menu = useMenu(wanted.bank);
  const linkIsDead = linked === wanted.bank && menu.data?.banks.every(({ id }) => id !== linked);
  const choose = (material: Material): void => {
    setWanted(material);
    lastMaterial.set(material);
  };
  const lists = (
    <LinkButton href="/wordlists" className={styles.shortcut}>
      {t(strings.ownLists)}
    </LinkButton>
  );
  return (
    <Page title={t(quizName)} subtitle={t(quizBlurb)} actions={lists}>
      {linkIsDead && (
        <p role="alert" className={styles.problem}>
          {t(strings.listGone)}
        </p>
      )}
      <Loaded from={menu}>{(loaded) => <Chooser menu={loaded} wanted={wanted} onChange={choose} />}</Loaded>
    </Page>
  );
}

/** The menu. `?bank=` opens it on a list. */
export default function QuizHome(): ReactNode {
  const linked = useSearchParams()[0].get("bank");
  return <Front key={linked} linked={linked} />;
}
