import type { Account, Details, Text } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { useLocation, useParams } from "wouter";
import { Purse } from "../collection/purse.tsx";
import { WithLore } from "../duel/parts.ts";
import { BotSpeedField } from "../hall/index.ts";
import { api, requirePassword, useApi, useChanges, useSession } from "../session/index.ts";
import {
  Button,
  LinkButton,
  Loaded,
  Page,
  Panel,
  Row,
  Segmented,
  Stack,
  showError,
  Tabs,
  toast,
  useT,
} from "../ui/index.ts";
import { DeletionDialog, PasswordDialog } from "./account-dialogs.tsx";
import { DetailsForm } from "./details-form.tsx";
import { ExportButtons } from "./export.tsx";
import { Ledger } from "./ledger.tsx";
import styles from "./settings.module.css";
import { strings } from "./strings.ts";

function Topic({ title, text, children }: { title: Text; text: Text; children: ReactNode }): ReactNode {
  const t = useT();
  return (
    <Panel title={t(title)}>
      <Stack gap={12}>
        <p className="dim">{t(text)}</p>
        {children}
      </Stack>
    </Panel>
  );
}

function PrivateDetails(): ReactNode {
  const t = useT();
  const details = useApi("GET /me/details");
  const [unsaved, change] = useChanges<Details>(async (body) => {
    details.set(await api.call("PATCH /me/details", { body }));
    toast(strings.saved);
  });
  const audiences = [
    { value: "anyone", label: t(strings.anyone) },
    { value: "friends", label: t(strings.friendsOnly) },
  ] as const;
  return (
    <Stack gap={16}>
      <Panel title={t(strings.details)}>
        <Loaded from={details}>{(data) => <DetailsForm details={data} onSaved={details.set} />}</Loaded>
      </Panel>
      {details.data && (
        <Panel title={t(strings.playing)}>
          <BotSpeedField
            value={unsaved.botSpeed ?? details.data.botSpeed}
            onChange={(botSpeed) => change({ botSpeed }).catch(showError)}
          />
        </Panel>
      )}
      {details.data && (
        <Panel title={t(strings.privacy)}>
          <Stack>
            <Segmented
              label={t(strings.writers)}
              hint={t(strings.writersHint)}
              value={unsaved.directMessages ?? details.data.directMessages}
              options={audiences}
              onChange={(directMessages) => change({ directMessages }).catch(showError)}
            />
            <Segmented
              label={t(strings.challengers)}
              hint={t(strings.challengersHint)}
              value={unsaved.challenges ?? details.data.challenges}
              options={audiences}
              onChange={(challenges) => change({ challenges }).catch(showError)}
            />
          </Stack>
        </Panel>
      )}
    </Stack>
  );
}

function AccountTab({ account }: { account: Account }): ReactNode {
  const t = useT();
  const [dialog, setDialog] = useState<"password" | "deletion" | null>(null);
  const onClose = (): void => setDialog(null);
  return (
    <div className={styles.columns}>
      <PrivateDetails />
      <Stack gap={16}>
        <Topic title={strings.password} text={account.guest ? strings.guestMeans : strings.changeMeans}>
          <Row>
            <Button onClick={() => (account.guest ? requirePassword() : setDialog("password"))}>
              {t(account.guest ? strings.setPassword : strings.changePassword)}
            </Button>
          </Row>
        </Topic>
        <Topic title={strings.data} text={strings.exportMeans}>
          <ExportButtons />
        </Topic>
        <Topic title={strings.remove} text={strings.removeMeans}>
          <Row>
            <Button variant="danger" onClick={() => setDialog("deletion")}>
              {t(strings.remove)}
            </Button>
          </Row>
        </Topic>
      </Stack>
      {dialog === "password" && <PasswordDialog {...{ account, onClose }} />}
      {dialog === "deletion" && <DeletionDialog {...{ account, onClose }} />}
    </div>
  );
}

export default function SettingsPage(): ReactNode {
  const t = useT();
  const [, navigate] = useLocation();
  const tab = useParams().tab === "ledger" ? "ledger" : "account";
  const { account } = useSession();
  if (!account) return null;
  const toProfile = <LinkButton href={`/users/${account.id}`}>{t(strings.profile)}</LinkButton>;
  return (
    <Page title={t(strings.title)} subtitle={t(strings.subtitle)} actions={toProfile}>
      <div>
        <Tabs
          label={t(strings.title)}
          value={tab}
          options={(["account", "ledger"] as const).map((value) => ({ value, label: t(strings.tabs[value]) }))}
          onChange={(next) => navigate(next === "ledger" ? "/settings/ledger" : "/settings", { replace: true })}
        >
          {tab === "account" ? (
            <AccountTab key={account.id} account={account} />
          ) : (
            <Stack gap={16}>
              <Purse>
                <LinkButton href="/collection">{t(strings.spend)}</LinkButton>
              </Purse>
              <Panel>
                <WithLore>
                  <Ledger />
                </WithLore>
              </Panel>
            </Stack>
          )}
        </Tabs>
      </div>
    </Page>
  );
}
