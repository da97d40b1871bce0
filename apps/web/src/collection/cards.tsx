import type { CardInfo, KindInfo } from "@taoyuan/protocol/duel";
import { type ReactNode, useState } from "react";
import { CardFace, typeNames, typeOf, useLore } from "../duel/parts.ts";
import { Row, Stack, Tag, useT } from "../ui/index.ts";
import { Details, Shelf, Tile } from "./shelf.tsx";
import { strings } from "./strings.ts";

function KindDialog({ kind, copies, onClose }: { kind: KindInfo; copies: CardInfo[]; onClose(): void }): ReactNode {
  const t = useT();
  return (
    <Details title={t(kind.name)} picture={<CardFace kind={kind.id} width={130} />} onClose={onClose}>
      <Row>
        <Tag>{t(typeOf(kind))}</Tag>
        {kind.range !== undefined && <Tag>{t(strings.range(kind.range))}</Tag>}
        <Tag>{t(strings.copies(copies.length))}</Tag>
      </Row>
      <p>{t(kind.text)}</p>
      <Row>
        {copies.map(({ id }) => (
          <CardFace key={id} card={id} width={48} />
        ))}
      </Row>
    </Details>
  );
}

export function Cards(): ReactNode {
  const t = useT();
  const { kinds, cards } = useLore().catalog;
  const [open, setOpen] = useState<KindInfo | null>(null);
  const copiesOf = (kind: KindInfo): CardInfo[] => cards.filter(({ name }) => name === kind.id);
  return (
    <Stack>
      <p className="dim">{t(strings.cardsMean(cards.length))}</p>
      {Object.entries(typeNames).map(([type, title]) => (
        <Shelf key={type} title={t(title)}>
          {kinds
            .filter((kind) => kind.type === type)
            .map((kind) => (
              <Tile key={kind.id} caption={t(strings.copies(copiesOf(kind).length))} onOpen={() => setOpen(kind)}>
                <CardFace kind={kind.id} width={94} />
              </Tile>
            ))}
        </Shelf>
      ))}
      {open && <KindDialog kind={open} copies={copiesOf(open)} onClose={() => setOpen(null)} />}
    </Stack>
  );
}
