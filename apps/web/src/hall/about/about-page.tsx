import type { ReactNode } from "react";
import { useSession } from "../../session/index.ts";
import { Page, Panel, Row, Stack, Tag, useT } from "../../ui/index.ts";
import type { Credit } from "../contract.ts";
import { strings } from "./strings.ts";

const HALL_CREDITS: Credit[] = [
  {
    name: "Ma Shan Zheng",
    use: strings.font,
    author: "The MaShanZheng Project Authors",
    licence: "SIL OFL 1.1",
    url: "https://github.com/googlefonts/mashanzheng",
  },
  {
    name: "Game-icons.net",
    use: strings.icons,
    author: "Lorc, Delapouite & contributors",
    licence: "CC BY 3.0",
    url: "https://game-icons.net/about.html",
  },
  { name: "React", use: strings.interface, author: "Meta Platforms, Inc.", licence: "MIT", url: "https://react.dev" },
  {
    name: "wouter",
    use: strings.router,
    author: "Alexey Taktarov",
    licence: "Unlicense",
    url: "https://github.com/molefrog/wouter",
  },
  {
    name: "uqr",
    use: strings.qr,
    author: "Project Nayuki, Anthony Fu",
    licence: "MIT",
    url: "https://github.com/unjs/uqr",
  },
];

export default function AboutPage(): ReactNode {
  const t = useT();
  const { hall } = useSession();
  const found = import.meta.glob<Credit[]>("../../*/credits.ts", { eager: true, import: "credits" });
  const credits = [...HALL_CREDITS, ...Object.values(found).flat()];
  // One library may serve several features.
  const works = credits.filter((credit) => credit === credits.find(({ name }) => name === credit.name));
  const usesOf = (work: string): string[] => credits.flatMap(({ name, use }) => (name === work ? t(use) : []));
  return (
    <Page narrow title={t(strings.title)} subtitle={hall && t(strings.version(hall.version))}>
      <Panel>
        <Stack>
          <p>{t(strings.what)}</p>
          <p>{t(strings.independent)}</p>
        </Stack>
      </Panel>
      <Panel title={t(strings.credits)}>
        <Stack gap={18}>
          {works.map(({ name, author, licence, url }) => (
            <div key={name}>
              <Row>
                <a href={url} target="_blank" rel="noreferrer">
                  {name}
                </a>
                <Tag>{licence}</Tag>
              </Row>
              {usesOf(name).map((use) => (
                <p key={use}>{use}</p>
              ))}
              <small className="dim">{author}</small>
            </div>
          ))}
          <a href="/NOTICES.txt" target="_blank" rel="noreferrer">
            {t(strings.licences)}
          </a>
        </Stack>
      </Panel>
    </Page>
  );
}
