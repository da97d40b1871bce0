import { type HallSettings, visitorsMayLook } from "@taoyuan/protocol";
import { type FormEvent, type ReactNode, useState } from "react";
import { games } from "../hall/index.ts";
import {
  Button,
  Field,
  Panel,
  Row,
  Segmented,
  Stack,
  Switch,
  showError,
  TextArea,
  toast,
  useAction,
  useT,
} from "../ui/index.ts";
import styles from "./admin.module.css";
import type { Controls } from "./settings.ts";
import { strings } from "./strings.ts";
import { readWords, wordsProblem } from "./word-list.ts";

const words = strings.switches;
const REGISTRATIONS = ["open", "invitation", "closed"] as const;
const VISITORS = ["auto", "on", "off"] as const;
const LONGEST_CODE = 40;

function Registration({ settings: { registration, invitationCode }, change }: Controls): ReactNode {
  const t = useT();
  // The hall takes "by code" only together with a code, so that choice waits here until there is one.
  const [awaitingCode, setAwaitingCode] = useState(false);
  const [draft, setDraft] = useState<string | null>(null);
  const code = (draft ?? invitationCode).trim();
  const shown = awaitingCode ? "invitation" : registration;
  const choose = (chosen: HallSettings["registration"]): void => {
    const waits = chosen === "invitation" && !invitationCode;
    setAwaitingCode(waits);
    if (!waits && chosen !== registration) change({ registration: chosen }).catch(showError);
  };
  const [saveCode, busy] = useAction(async () => {
    await change({ invitationCode: code, ...(awaitingCode && { registration: "invitation" }) });
    setAwaitingCode(false);
    setDraft(null);
    toast(strings.saved);
  });
  const onSubmit = (event: FormEvent): void => {
    event.preventDefault();
    saveCode();
  };
  return (
    <>
      <Segmented
        label={t(words.registration)}
        value={shown}
        options={REGISTRATIONS.map((value) => ({ value, label: t(words.registrations[value]) }))}
        onChange={choose}
      />
      {shown === "invitation" && (
        <form className={styles.deed} onSubmit={onSubmit}>
          <Field
            label={t(words.code)}
            hint={t(awaitingCode ? words.codeNeeded : words.codeMeans)}
            autoComplete="off"
            autoCapitalize="none"
            maxLength={LONGEST_CODE}
            value={draft ?? invitationCode}
            onChange={setDraft}
          />
          <Button type="submit" disabled={!code} busy={busy}>
            {t(words.requireCode)}
          </Button>
        </form>
      )}
    </>
  );
}

function BlockedWords({ settings, change }: Controls): ReactNode {
  const t = useT();
  const [draft, setDraft] = useState<string | null>(null);
  const typed = draft ?? settings.blockedWords.join("\n");
  const blockedWords = readWords(typed);
  const problem = wordsProblem(blockedWords);
  const [save, busy] = useAction(async () => {
    await change({ blockedWords });
    setDraft(null);
    toast(strings.saved);
  });
  return (
    <Stack gap={10}>
      <TextArea
        label={t(words.words)}
        hideLabel
        rows={5}
        hint={t(words.wordsMean)}
        error={problem && t(problem)}
        value={typed}
        onChange={setDraft}
      />
      <Row>
        <Button disabled={problem !== null} busy={busy} onClick={() => save()}>
          {t(words.saveWords)}
        </Button>
      </Row>
    </Stack>
  );
}

export function Switches(controls: Controls): ReactNode {
  const t = useT();
  const { chat, directMessages, guests, visitors, gamesOff } = controls.settings;
  const change = (changes: Partial<HallSettings>): void => void controls.change(changes).catch(showError);
  return (
    <div className={styles.columns}>
      <Stack>
        <Panel title={t(words.talk)}>
          <Stack gap={4}>
            <Switch
              label={t(words.chat)}
              hint={t(words.chatMeans)}
              checked={chat}
              onChange={(on) => change({ chat: on })}
            />
            <Switch
              label={t(words.directMessages)}
              checked={chat && directMessages}
              disabled={!chat}
              onChange={(on) => change({ directMessages: on })}
            />
          </Stack>
        </Panel>
        <Panel title={t(words.words)}>
          <BlockedWords {...controls} />
        </Panel>
      </Stack>
      <Stack>
        <Panel title={t(words.door)}>
          <Stack>
            <Registration {...controls} />
            <Switch
              label={t(words.guests)}
              hint={t(words.guestsMean)}
              checked={guests}
              onChange={(on) => change({ guests: on })}
            />
            <Segmented
              label={t(words.visitors)}
              hint={t(visitorsMayLook(controls.settings) ? words.visitorsSee : words.visitorsSeeNothing)}
              value={visitors}
              options={VISITORS.map((value) => ({ value, label: t(words.visitorChoices[value]) }))}
              onChange={(chosen) => change({ visitors: chosen })}
            />
          </Stack>
        </Panel>
        <Panel title={t(words.games)}>
          <Stack gap={4}>
            {games().map(({ id, name }) => (
              <Switch
                key={id}
                label={t(name)}
                checked={!gamesOff.includes(id)}
                onChange={(on) => change({ gamesOff: on ? gamesOff.filter((off) => off !== id) : [...gamesOff, id] })}
              />
            ))}
            <small className="dim">{t(words.gamesMean)}</small>
          </Stack>
        </Panel>
      </Stack>
    </div>
  );
}
