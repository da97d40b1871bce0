import { type GameId, limits, type Table, type Text } from "@taoyuan/protocol";
import { type ReactNode, Suspense, useState } from "react";
import { connection, requireLogin, useSession } from "../../session/index.ts";
import { Button, Dialog, Field, Loading, Segmented, Stack, Switch, useAction, useT } from "../../ui/index.ts";
import type { GameModule, GameOptions } from "../contract.ts";
import { openTable } from "../match/start.ts";
import { games } from "../plugins.ts";
import { strings } from "./strings.ts";
import { isRatable, useRatable } from "./use-ratable.ts";

type Terms = { options: GameOptions; rated: boolean; private: boolean; name: string };

type TermsDialogProps = {
  title: Text;
  action: Text;
  game: GameModule;
  terms: Terms;
  onChange(terms: Terms): void;
  submit(terms: Terms): Promise<unknown>;
  onClose(): void;
  privacyIsFixed?: boolean;
  nameless?: boolean;
  children?: ReactNode;
};

function TermsDialog(props: TermsDialogProps): ReactNode {
  const { title, action, game, terms, onChange, submit, onClose, privacyIsFixed, nameless, children } = props;
  const t = useT();
  const casual = game.asksForCasual?.(terms.options) ?? false;
  const ratable = useRatable(game.id, terms.options);
  const [send, busy] = useAction(async () => {
    // Asked again, since the answer on show may be about the options of a moment ago.
    if (await requireLogin())
      await submit({ ...terms, rated: terms.rated && !casual && (await isRatable(game.id, terms.options)) });
    onClose();
  });
  const button = (
    <Button variant="primary" busy={busy} onClick={() => send()}>
      {t(action)}
    </Button>
  );
  return (
    <Dialog title={t(title)} onClose={onClose} actions={button}>
      <Stack>
        {children}
        <Suspense fallback={<Loading />}>
          <game.OptionsForm options={terms.options} onChange={(options) => onChange({ ...terms, options })} />
        </Suspense>
        {!nameless && (
          <Field
            label={t(strings.tableName)}
            autoComplete="off"
            maxLength={limits.tableName}
            value={terms.name}
            onChange={(name) => onChange({ ...terms, name })}
          />
        )}
        {ratable && !casual && (
          <Switch
            label={t(strings.rated)}
            hint={t(strings.ratedHint)}
            checked={terms.rated}
            onChange={(rated) => onChange({ ...terms, rated })}
          />
        )}
        {!privacyIsFixed && (
          <Switch
            label={t(strings.privateTable)}
            hint={t(strings.privateHint)}
            checked={terms.private}
            onChange={(on) => onChange({ ...terms, private: on })}
          />
        )}
      </Stack>
    </Dialog>
  );
}

type NewTableDialogProps = {
  game?: GameId;
  /** Opens it for this group's members only. */
  group?: string;
  /** Another way to open the table, such as a challenge. Such a table is always private. */
  instead?: {
    title: Text;
    action: Text;
    submit(fields: { game: GameId; options: GameOptions; rated: boolean }): Promise<unknown>;
  };
  onClose(): void;
};

/** Opens a table for this game, or for one that the player picks. */
export function NewTableDialog({ game: fixed, group, instead, onClose }: NewTableDialogProps): ReactNode {
  const t = useT();
  const { hall } = useSession();
  const offered = games().filter(({ id }) => (fixed ? id === fixed : !hall?.gamesOff.includes(id)));
  const [game, setGame] = useState(offered[0]);
  const [terms, setTerms] = useState<Terms>({
    options: game?.defaultOptions ?? {},
    rated: true,
    private: false,
    name: "",
  });
  if (!game) return null;

  const choose = (id: GameId): void => {
    const next = offered.find((each) => each.id === id) ?? game;
    setGame(next);
    setTerms({ ...terms, options: next.defaultOptions });
  };
  return (
    <TermsDialog
      title={instead?.title ?? strings.newTable}
      action={instead?.action ?? strings.create}
      privacyIsFixed={instead !== undefined || group !== undefined}
      nameless={instead !== undefined}
      {...{ game, terms, onClose }}
      onChange={setTerms}
      submit={({ options, rated }) =>
        instead
          ? instead.submit({ game: game.id, options, rated })
          : openTable({ game: game.id, options, rated, private: terms.private, name: terms.name, group })
      }
    >
      {offered.length > 1 && (
        <Segmented
          label={t(strings.game)}
          value={game.id}
          options={offered.map(({ id, name }) => ({ value: id, label: t(name) }))}
          onChange={choose}
        />
      )}
    </TermsDialog>
  );
}

export function OptionsDialog({
  table,
  game,
  onClose,
}: {
  table: Table;
  game: GameModule;
  onClose(): void;
}): ReactNode {
  const [before] = useState<Terms>({
    options: table.options,
    rated: table.unrated !== "casual",
    private: table.private,
    name: table.name ?? "",
  });
  const [terms, setTerms] = useState(before);
  async function save({ options, rated, name }: Terms): Promise<void> {
    if (name !== before.name) await connection.request("table.rename", { table: table.id, name });
    // A new name alone takes back nobody's consent.
    if (options !== before.options || terms.rated !== before.rated)
      await connection.request("table.configure", { table: table.id, options, rated });
  }
  return (
    <TermsDialog
      title={strings.options}
      action={strings.save}
      {...{ game, terms, onClose }}
      privacyIsFixed
      onChange={setTerms}
      submit={save}
    />
  );
}
