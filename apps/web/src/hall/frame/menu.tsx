import type { Me } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { logOut, requirePassword, useSession } from "../../session/index.ts";
import { Avatar, Button, confirm, Drawer, LinkButton, Row, Stack, Tag, ThemeSwitch, useT } from "../../ui/index.ts";
import { TierTag } from "../people/user-name.tsx";
import { SoundButton } from "./bar-parts.tsx";
import styles from "./frame.module.css";
import { NavLink, useLinks } from "./links.tsx";
import { strings } from "./strings.ts";

function Card({ me }: { me: Me }): ReactNode {
  const t = useT();
  const progress = (me.xp - me.levelXp) / Math.max(1, me.nextLevelXp - me.levelXp);
  return (
    <div className={styles.card}>
      <Avatar name={me.name} size={52} />
      <Stack gap={4}>
        <Row>
          <strong>{me.name}</strong>
          {me.guest ? <Tag>{t(strings.guest)}</Tag> : <TierTag {...me} />}
        </Row>
        <small className="dim">{`${t(strings.level(me.level))} · ${t(strings.coins(me.coins))}`}</small>
        <span className={styles.progress}>
          <span style={{ width: `${Math.min(1, progress) * 100}%` }} />
        </span>
      </Stack>
    </div>
  );
}

/** The account's menu; on a narrow screen, the navigation too. */
export function Menu({ withNavigation, onClose }: { withNavigation: boolean; onClose(): void }): ReactNode {
  const t = useT();
  const { account, me, running } = useSession();
  const navigation = useLinks("nav");
  const groups = { navigation: withNavigation ? navigation : [], account: useLinks("account") };

  const leave = async (): Promise<void> => {
    const warning = { title: strings.guestLogOutTitle, body: strings.guestLogOutBody, action: strings.logOut };
    if (account?.guest && !(await confirm(warning))) return;
    const midGame = { title: strings.logOutTitle, body: strings.playingLogOutBody, action: strings.logOut };
    if (!account?.guest && running.some(({ table }) => table) && !(await confirm(midGame))) return;
    logOut();
    onClose();
  };

  return (
    <Drawer title={t(strings.menu)} onClose={onClose}>
      <Stack gap={10}>
        {me && <Card me={me} />}
        {account?.guest && <Button onClick={requirePassword}>{t(strings.setPassword)}</Button>}
        {Object.entries(groups).map(([name, links]) => (
          <div key={name} className={styles.menuLinks}>
            {links.map((link) => (
              <NavLink key={link.href} link={link} onClick={onClose} />
            ))}
          </div>
        ))}
        <ThemeSwitch />
        <Row justify="space-between">
          <SoundButton />
          <LinkButton variant="quiet" href="/about">
            {t(strings.about)}
          </LinkButton>
          {account && (
            <Button variant="quiet" onClick={leave}>
              {t(strings.logOut)}
            </Button>
          )}
        </Row>
      </Stack>
    </Drawer>
  );
}
