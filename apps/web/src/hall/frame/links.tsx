import laurels from "virtual:icon/laurel-crown";
import pagoda from "virtual:icon/pagoda";
import type { Account } from "@taoyuan/protocol";
import { type ReactNode, useSyncExternalStore } from "react";
import { Link, useLocation } from "wouter";
import { useSession } from "../../session/index.ts";
import { Badge, Icon, useT } from "../../ui/index.ts";
import type { Audience, FeatureLink } from "../contract.ts";
import { features, games } from "../plugins.ts";
import { strings } from "./strings.ts";

type ShownLink = FeatureLink & { href: string };

export function admits(access: Audience | undefined, account: Account | null): boolean {
  return access === "admin" ? account?.admin === true : access !== "player" || account !== null;
}

export function useLinks(place: FeatureLink["place"]): ShownLink[] {
  const { account, hall } = useSession();
  const links: FeatureLink[] = [
    { place: "nav", label: strings.lobby, icon: pagoda, href: "/", order: 0 },
    ...games()
      .filter(({ id }) => !hall?.gamesOff.includes(id))
      .map(({ id, name, icon }) => ({ place: "nav" as const, label: name, icon, href: `/${id}`, order: 10 })),
    { place: "nav", label: strings.standings, icon: laurels, href: "/standings", order: 20 },
    ...features().flatMap((feature) => feature.links ?? []),
  ];
  return links
    .filter((link) => link.place === place && admits(link.access, account))
    .flatMap(({ href, ...link }) => {
      if (typeof href === "string") return [{ ...link, href }];
      return account ? [{ ...link, href: href(account) }] : [];
    })
    .sort((a, b) => a.order - b.order);
}

function subscribeToBadges(listener: () => void): () => void {
  const stops = features().flatMap(({ links = [] }) => links.map(({ badge }) => badge?.subscribe(listener)));
  return () => {
    for (const stop of stops) stop?.();
  };
}

/** The sum of these links' counts. */
export function LinksBadge({ links }: { links: ShownLink[] }): ReactNode {
  const total = (): number => links.reduce((sum, { badge }) => sum + (badge?.get() ?? 0), 0);
  return <Badge count={useSyncExternalStore(subscribeToBadges, total)} />;
}

export function NavLink({ link, onClick }: { link: ShownLink; onClick?(): void }): ReactNode {
  const t = useT();
  const [path] = useLocation();
  const current = path === link.href || path.startsWith(`${link.href}/`);
  return (
    <Link href={link.href} aria-current={current ? "page" : undefined} onClick={onClick}>
      <Icon icon={link.icon} />
      <span>{t(link.label)}</span>
      <LinksBadge links={[link]} />
    </Link>
  );
}
