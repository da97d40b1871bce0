import type { Text } from "@taoyuan/protocol";
import { type ReactNode, useContext, useState } from "react";
import { connection } from "../../session/index.ts";
import {
  Button,
  confirm,
  Drawer,
  IconButton,
  LinkButton,
  Stack,
  ThemeButton,
  ThemeSwitch,
  useAction,
  useMediaQuery,
  useT,
} from "../../ui/index.ts";
import { Brand, LanguageButton, SoundButton } from "../frame/bar-parts.tsx";
import { hasRoom } from "../people/seating.ts";
import { gameOf, wayBackTo } from "../plugins.ts";
import { AtTable, type MatchFacts } from "./context.ts";
import styles from "./match.module.css";
import { Notices } from "./notices.tsx";
import { sitDown } from "./start.ts";
import { strings } from "./strings.ts";

type Quit = { title: Text; body: Text; action: Text };

const RESIGN: Quit = { title: strings.resignTitle, body: strings.resignBody, action: strings.resign };

type MatchBarProps = {
  /** Null while the match loads. */
  position: MatchFacts | null;
  /** Follows the table's number, such as "Round 4". By default, the game's name. */
  title?: string;
  /** Always in the bar, such as the button of a phone's log drawer. */
  children?: ReactNode;
  /** Quiet buttons that move into the menu on a phone, such as a link to the rules. */
  menu?: ReactNode;
  /** Words in place of "Resign", for a run that is ended rather than lost. */
  quit?: Quit;
  /** Takes the place of that button, for a player who has nothing left to give up. */
  leave?: ReactNode;
  /** For a screen that has its own place for `Notices`, because they would hide something under the bar. */
  ownNotices?: boolean;
};

type CommandsProps = { position: MatchFacts; quit: Quit; leave: ReactNode };

function Commands({ position: { info, status, seat, result }, quit, leave }: CommandsProps): ReactNode {
  const t = useT();
  const at = useContext(AtTable);
  const match = info.id;
  const offered = seat !== null && status.drawOffers.includes(seat);
  const [draw] = useAction(() => connection.request("match.draw", { match, agree: !offered }));
  const [resign] = useAction(async () => {
    if (await confirm(quit)) await connection.request("match.resign", { match });
  });

  const way = wayBackTo(info.origin);
  if (at && result && !way) {
    return (
      <Button variant="quiet" onClick={at.showRoom}>
        {t(strings.toTable)}
      </Button>
    );
  }
  if (result || seat === null) {
    return (
      <LinkButton variant="quiet" href={way?.href ?? "/"}>
        {t(way?.label ?? strings.toLobby)}
      </LinkButton>
    );
  }
  return (
    <>
      {status.drawable && (
        <Button variant="quiet" onClick={() => draw()}>
          {t(offered ? strings.withdrawDraw : strings.offerDraw)}
        </Button>
      )}
      {leave || (
        <Button variant="quiet" onClick={() => resign()}>
          {t(quit.action)}
        </Button>
      )}
    </>
  );
}

/** The top of a match screen: title, sound, draw and resign, and notices of who is away or offers a draw. */
export function MatchBar({
  position,
  title,
  children,
  menu,
  quit = RESIGN,
  leave,
  ownNotices,
}: MatchBarProps): ReactNode {
  const t = useT();
  const table = useContext(AtTable)?.table;
  const narrow = useMediaQuery(`(max-width: ${menu ? 1000 : 860}px)`);
  const [menuOpen, setMenuOpen] = useState(false);
  const [join] = useAction(() => table && sitDown(table));

  const game = position && gameOf(position.info.game);
  const watching = position?.seat === null && !position.result;
  // A phone cuts the end off, so what matters most comes first.
  const parts = [
    watching && t(strings.watching),
    table && !narrow && t(strings.table(table.number)),
    position?.info.rated && !narrow && t(strings.rated),
    title ?? (game && t(game.name)),
  ];
  const commands = (
    <>
      {menu}
      {position && <Commands position={position} quit={quit} leave={leave} />}
    </>
  );

  return (
    <header className={styles.bar}>
      <Brand />
      <h1 className={styles.title}>{parts.filter(Boolean).join(" · ")}</h1>
      {watching && table && hasRoom(table) && (
        <Button variant="primary" size="small" onClick={() => join()}>
          {t(strings.join)}
        </Button>
      )}
      {children}
      {!narrow && commands}
      {!narrow && <LanguageButton />}
      {!narrow && <ThemeButton />}
      <SoundButton />
      {narrow && <IconButton glyph="menu" label={t(strings.menu)} onClick={() => setMenuOpen(true)} />}
      {narrow && menuOpen && (
        <Drawer title={t(strings.menu)} onClose={() => setMenuOpen(false)}>
          <Stack gap={16}>
            <Stack gap={8} className={styles.menu} onClick={() => setMenuOpen(false)}>
              {commands}
              <LanguageButton />
            </Stack>
            <ThemeSwitch />
          </Stack>
        </Drawer>
      )}
      {position && !position.result && !ownNotices && <Notices position={position} floating />}
    </header>
  );
}
