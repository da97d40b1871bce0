import { Refusal } from "@taoyuan/protocol";
import type { Passage } from "@taoyuan/protocol/passages";
import { type ReactNode, useState } from "react";
import { useParams } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { api, useLoad, useSession } from "../session/index.ts";
import {
  Button,
  common,
  errorText,
  LinkButton,
  Loaded,
  Page,
  Panel,
  Row,
  Stack,
  useAction,
  useT,
} from "../ui/index.ts";
import { OwnerControls } from "../wordlists/owner-tools.tsx";
import { strings as lists } from "../wordlists/strings.ts";
import shared from "../wordlists/wordlists.module.css";
import { Editor, type Previewed } from "./editor.tsx";
import { Pieces } from "./pieces.tsx";
import { strings } from "./strings.ts";

type Changing = { passage: Passage; onChange(passage: Passage): void };

/** Where the text was changed elsewhere meanwhile, its owner is told, and decides. */
function Saving({ passage: { id, version }, text, back, onChange }: Changing & Previewed): ReactNode {
  const t = useT();
  const [crossed, setCrossed] = useState<Refusal | null>(null);
  const [save, busy] = useAction(async () => {
    const body = { text, version: crossed ? undefined : version };
    await api.call("PUT /passages/:id/text", { params: { id }, body }).then(onChange, (error) => {
      if (!(error instanceof Refusal && error.code === "stale_version")) throw error;
      setCrossed(error);
    });
  });
  return (
    <>
      {crossed ? (
        <p role="alert" className={shared.problem}>
          {t(errorText(crossed))}
        </p>
      ) : (
        <p className="dim">{t(strings.correctHint)}</p>
      )}
      {crossed && (
        <Button variant="danger" busy={busy} onClick={() => save()}>
          {t(strings.overwrite)}
        </Button>
      )}
      <Row justify="flex-end">
        <Button onClick={back}>{t(lists.back)}</Button>
        <Button variant="primary" busy={busy} disabled={crossed !== null} onClick={() => save()}>
          {t(lists.save)}
        </Button>
      </Row>
    </>
  );
}

function Text({ loaded }: { loaded: Passage }): ReactNode {
  const t = useT();
  const [passage, setPassage] = useState(loaded);
  /** As it was when the correcting began. */
  const [corrected, setCorrected] = useState<Passage | null>(null);
  const { id, name, size, mine, pieces } = passage;
  const params = { id };
  const saved = (next: Passage): void => {
    setPassage(next);
    setCorrected(null);
  };
  const remove = async (): Promise<void> => {
    await api.call("DELETE /passages/:id", { params });
    navigate("/passages", { replace: true });
  };
  return (
    <Stack>
      <div className={shared.listHead}>
        <h2>{name}</h2>
        <p className="dim">
          {t(strings.lines(size))}
          {!mine && ` · ${t(strings.fromOther)}`}
        </p>
      </div>
      <div className={shared.columns}>
        <Panel>
          <Stack>
            <LinkButton variant="primary" size="large" href={`/quiz?bank=${id}`}>
              {t(strings.quizOn)}
            </LinkButton>
            {mine && !corrected && <Button onClick={() => setCorrected(passage)}>{t(strings.correct)}</Button>}
            {mine && (
              <OwnerControls
                owned={passage}
                path={`/passages/${id}`}
                texts={strings}
                onChange={async (body) => setPassage(await api.call("PATCH /passages/:id", { params, body }))}
                onRemove={remove}
              />
            )}
          </Stack>
        </Panel>
        <Panel className={shared.main}>
          {corrected ? (
            <Editor
              initial={corrected.text ?? ""}
              leave={<Button onClick={() => setCorrected(null)}>{t(common.cancel)}</Button>}
              form={(previewed) => <Saving {...previewed} passage={corrected} onChange={saved} />}
            />
          ) : (
            <Stack>
              <Pieces pieces={pieces} />
            </Stack>
          )}
        </Panel>
      </div>
    </Stack>
  );
}

export default function PassagePage(): ReactNode {
  const t = useT();
  const { id } = useParams<{ id: string }>();
  const { account } = useSession();
  const passage = useLoad(`${id} ${account?.id}`, () => api.call("GET /passages/:id", { params: { id } }));
  return (
    <Page title={t(strings.one)} actions={<LinkButton href="/passages">{t(strings.mine)}</LinkButton>}>
      <Loaded from={passage}>{(loaded) => <Text key={loaded.id} loaded={loaded} />}</Loaded>
    </Page>
  );
}
