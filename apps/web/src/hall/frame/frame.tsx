import { type ReactNode, Suspense, useState } from "react";
import { useLocation } from "wouter";
import { requireLogin, useSession } from "../../session/index.ts";
import { Avatar, Button, Glyph, Loading, useLanguage, useMediaQuery, useT } from "../../ui/index.ts";
import { Banners } from "./banners.tsx";
import { Brand, LanguageButton } from "./bar-parts.tsx";
import { ErrorBoundary } from "./error-boundary.tsx";
import styles from "./frame.module.css";
import { LinksBadge, NavLink, useLinks } from "./links.tsx";
import { Menu } from "./menu.tsx";
import { strings } from "./strings.ts";

function Bar(): ReactNode {
  const t = useT();
  const { account, hall } = useSession();
  const [path] = useLocation();
  const [menuAt, setMenuAt] = useState<string | null>(null);
  // The links are longer in English.
  const narrow = useMediaQuery(`(max-width: ${useLanguage() === "en" ? 1200 : 960}px)`);
  const navigation = useLinks("nav");
  const inMenu = [...useLinks("account"), ...(narrow ? navigation : [])];
  if (menuAt !== null && menuAt !== path) setMenuAt(null);

  return (
    <header className={styles.bar}>
      <a href="#main" className={styles.skip}>
        {t(strings.skip)}
      </a>
      <Brand />
      {!narrow && (
        <nav className={styles.nav} aria-label={t(strings.navigation)}>
          {navigation.map((link) => (
            <NavLink key={link.href} link={link} />
          ))}
        </nav>
      )}
      <span className={styles.gap} />
      <LanguageButton />
      {hall && !account && (
        <Button variant="quiet" className={styles.logIn} onClick={requireLogin}>
          {t(strings.logIn)}
        </Button>
      )}
      <Button variant="quiet" className={styles.menuButton} aria-haspopup="dialog" onClick={() => setMenuAt(path)}>
        {account && <Avatar name={account.name} size={30} />}
        {account && <span className={styles.ownName}>{account.name}</span>}
        <span className="visually-hidden">{t(strings.menu)}</span>
        <Glyph name="menu" />
        <LinksBadge links={inMenu} />
      </Button>
      {menuAt !== null && <Menu withNavigation={narrow} onClose={() => setMenuAt(null)} />}
    </header>
  );
}

/** The hall's bar and banners around a screen. */
export function Frame({ children }: { children: ReactNode }): ReactNode {
  const [path] = useLocation();
  return (
    <div className={styles.frame}>
      <Bar />
      <main id="main" className={styles.main}>
        <Banners />
        <ErrorBoundary resetOn={path}>
          <Suspense fallback={<Loading />}>{children}</Suspense>
        </ErrorBoundary>
      </main>
    </div>
  );
}
