import type { Collection } from "@taoyuan/protocol";
import { ALLEGIANCES } from "@taoyuan/protocol/duel";
import { type ReactNode, useState } from "react";
import { HeroCard, HeroSearchField, heroPath, kingdomNames, SkillList, useHeroSearch, useLore } from "../duel/parts.ts";
import { Glyph, LinkButton, Row, Segmented, Stack, Tag, useAddressChoice, useMediaQuery, useT } from "../ui/index.ts";
import { BuyButton, type Gallery } from "./buy-button.tsx";
import styles from "./collection.module.css";
import { Details, Shelf, Tile } from "./shelf.tsx";
import { strings } from "./strings.ts";

type Hero = Collection["heroes"][number];

function HeroDialog({ hero, onClose, ...gallery }: Gallery & { hero: Hero; onClose(): void }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { name, kingdom, hp, pack, oneOnOne, skills } = lore.hero(hero.id);
  const buy = !hero.owned && <BuyButton kind="hero" item={hero} name={name} {...gallery} />;
  return (
    <Details title={t(name)} picture={<HeroCard hero={hero.id} width={150} />} onClose={onClose} actions={buy}>
      <Row>
        {hero.owned && <Tag tone="jade">{t(strings.owned)}</Tag>}
        <Tag>{t(kingdomNames[kingdom])}</Tag>
        <Tag>{t(strings.health(hp))}</Tag>
        <Tag>{t(strings.pack(lore.packName(pack)))}</Tag>
        {!oneOnOne && <Tag tone="gold">{t(strings.notOneOnOne)}</Tag>}
      </Row>
      <SkillList skills={skills} />
      {!hero.owned && <p className="dim">{t(strings.unlocksAt(hero.level, hero.price))}</p>}
      <Row>
        <LinkButton size="small" href={heroPath(hero.id)}>
          {t(strings.heroPage)}
        </LinkButton>
      </Row>
    </Details>
  );
}

export function Heroes(gallery: Gallery): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const [kingdom, setKingdom] = useAddressChoice("kingdom", ["all", ...ALLEGIANCES], "all");
  const search = useHeroSearch("q");
  const [opened, setOpened] = useState<string | null>(null);
  const width = useMediaQuery("(max-width: 600px)") ? 94 : 120;
  const heroes = gallery.collection.heroes.filter(
    ({ id }) => (kingdom === "all" || lore.hero(id).kingdom === kingdom) && search.finds(id),
  );
  const owned = heroes.filter((hero) => hero.owned);
  const open = heroes.find(({ id }) => id === opened);

  const tile = ({ id, owned: has, level, price }: Hero): ReactNode => (
    <Tile
      key={id}
      caption={has ? undefined : t(strings.terms(level, price))}
      locked={!has}
      onOpen={() => setOpened(id)}
    >
      <HeroCard hero={id} width={width}>
        {!has && <Glyph name="lock" size={26} className={styles.lock} />}
      </HeroCard>
    </Tile>
  );
  const names = Object.entries({ all: strings.all, ...kingdomNames });
  return (
    <Stack>
      <div className={styles.intro}>
        <p className="dim">{t(strings.heroesMean)}</p>
        <Segmented
          label={t(strings.kingdom)}
          hideLabel
          value={kingdom}
          options={names.map(([value, name]) => ({ value: value as typeof kingdom, label: t(name) }))}
          onChange={setKingdom}
        />
      </div>
      <HeroSearchField search={search} found={heroes.length} />
      <Shelf title={t(strings.ownedHeroes(owned.length, heroes.length))}>{owned.map(tile)}</Shelf>
      <Shelf title={t(strings.lockedHeroes)}>{heroes.filter((hero) => !hero.owned).map(tile)}</Shelf>
      {open && <HeroDialog hero={open} onClose={() => setOpened(null)} {...gallery} />}
    </Stack>
  );
}
