import chart from "virtual:icon/chart";
import type { Profile } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { Link, useParams } from "wouter";
import { HeroCard, heroPath, WithLore } from "../duel/parts.ts";
import { ChallengeButton } from "../friends/challenge-button.tsx";
import { circle, relationTo } from "../friends/circle.ts";
import { NextStep } from "../friends/next-step.tsx";
import { Standing } from "../friends/standing.tsx";
import { Notice, TierTag, UserMenu } from "../hall/index.ts";
import { useApi, useSession } from "../session/index.ts";
import { Trophies } from "../tournaments/trophies.tsx";
import {
  Avatar,
  Empty,
  LinkButton,
  Loaded,
  Panel,
  Row,
  useLanguage,
  useMediaQuery,
  useStore,
  useT,
  useTitle,
} from "../ui/index.ts";
import { formatDay } from "./dates.ts";
import { Figures } from "./figures.tsx";
import { History } from "./history.tsx";
import { LevelBar } from "./level-bar.tsx";
import styles from "./profile.module.css";
import { RatingChart } from "./rating-chart.tsx";
import { strings } from "./strings.ts";

function Header({ profile, own }: { profile: Profile; own: boolean }): ReactNode {
  const [t, language] = [useT(), useLanguage()];
  const { id, name, joinedAt } = profile;
  const relation = relationTo(id, useStore(circle).data);
  useTitle(name);
  return (
    <Panel className={styles.header}>
      <Avatar name={name} size={72} />
      <div>
        <Row>
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <TierTag {...profile} />
        </Row>
        <Row className={styles.facts}>
          <span>{t(strings.joined(formatDay(joinedAt, language)))}</span>
          {relation !== "stranger" && (
            <span>
              <Standing id={id} />
            </span>
          )}
        </Row>
      </div>
      <div className={styles.progress}>
        <LevelBar {...profile} />
      </div>
      <Row className={styles.actions}>
        {own && <LinkButton href="/settings">{t(strings.settings)}</LinkButton>}
        {!own && (
          <NextStep
            user={{ id, name }}
            variant={relation === "outgoing" || relation === "blocked" ? "secondary" : "primary"}
          />
        )}
        {!own && <ChallengeButton user={{ id, name }} takesChallenges={profile.takesChallenges} />}
        {!own && relation !== "blocked" && <LinkButton href={`/friends/${id}`}>{t(strings.message)}</LinkButton>}
        <UserMenu user={{ id, name }} />
      </Row>
    </Panel>
  );
}

function Favourites({ heroes }: Pick<Profile, "heroes">): ReactNode {
  const t = useT();
  const width = useMediaQuery("(max-width: 600px)") ? 88 : 112;
  if (heroes.length === 0) return <Empty title={t(strings.noHeroes)} />;
  return (
    <WithLore>
      <ul className={styles.heroes} aria-label={t(strings.heroes)}>
        {heroes.map(({ hero, games, wins }) => (
          <li key={hero}>
            <Link href={heroPath(hero)} className={styles.toHero}>
              <HeroCard hero={hero} width={width} />
            </Link>
            <small>{t(strings.heroRecord(games, wins))}</small>
          </li>
        ))}
      </ul>
    </WithLore>
  );
}

export default function ProfilePage(): ReactNode {
  const t = useT();
  const { id = "" } = useParams();
  const own = useSession().account?.id === id;
  const loaded = useApi("GET /users/:id", { params: { id } });
  if (loaded.error?.code === "not_found" || loaded.error?.code === "invalid_request") {
    return <Notice title={t(strings.missing)} text={t(strings.missingWhy)} />;
  }
  return (
    <Loaded from={loaded}>
      {(profile) => (
        <div key={id} className={styles.page}>
          <Header {...{ profile, own }} />
          <div className={styles.honours}>
            <Figures profile={profile} />
            <Trophies user={id} />
          </div>
          <Panel title={t(strings.chart)} className={styles.curve}>
            {profile.ratings.length === 0 && <Empty icon={chart} title={t(strings.noChart)} />}
            <RatingChart ratings={profile.ratings} ratingBefore={profile.ratingBefore} />
          </Panel>
          <Panel title={t(strings.heroes)} className={styles.favourites}>
            <Favourites heroes={profile.heroes} />
          </Panel>
          <Panel title={t(strings.history)} className={styles.past}>
            <WithLore>
              <History {...{ id, own }} />
            </WithLore>
          </Panel>
        </div>
      )}
    </Loaded>
  );
}
