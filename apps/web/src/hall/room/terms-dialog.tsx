import type { GameId, Table, Text } from "@taoyuan/protocol";
import { type ReactNode, Suspense, useState } from "react";
import { connection, useSession } from "../../session/index.ts";
import { Button, Dialog, Loading, Segmented, Stack, Switch, useAction, useT } from "../../ui/index.ts";
import type { GameModule, GameOptions } from "../contract.ts";
import { openTable } from "../match/start.ts";
import { games } from "../plugins.ts";
import { strings } from "./strings.ts";

type Terms = { options: GameOptions; rated: boolean; private: boolean };

type TermsDialogProps = {
  title: Text;
  action: Text;
  game: GameModule;
  terms: Terms;
  onChange(terms: Terms): void;
  submit(terms: Terms): Promise<unknown>;
  onClose(): void;
  privacyIsFixed?: boolean;
  children?: ReactNode;
};

function TermsDialog(props: TermsDialogProps): ReactNode {
  const { title, action, game, terms, onChange, submit, onClose, privacyIsFixed, children } = props;
  const t = useT();
  const canBeRated = game.canBeRated?.(terms.options) ?? false;
  const [send, busy] = useAction(async () => {
    await submit({ ...terms, rated: terms.rated && canBeRated });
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
        {canBeRated && (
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
  /** Another way to open the table, such as a challenge to a friend. Such a table is always private. */
  instead?: {
    title: Text;
    action: Text;
    submit(fields: { game: GameId; options: GameOptions; rated: boolean }): Promise<unknown>;
  };
  onClose(): void;
};

/** Opens a table for this game, or for one that the player picks. */
export function NewTableDialog({ game: fixed, instead, onClose }: NewTableDialogProps): ReactNode {
  const t = useT();
  const { hall } = useSession();
  const offered = games().filter(({ id }) => (fixed ? id === fixed : !hall?.gamesOff.includes(id)));
  const [game, setGame] = useState(offered[0]);
  const [terms, setTerms] = useState<Terms>({ options: game?.defaultOptions ?? {}, rated: true, private: false });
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
      privacyIsFixed={instead !== undefined}
      {...{ game, terms, onClose }}
      onChange={setTerms}
      submit={({ options, rated }) =>
        instead
          ? instead.submit({ game: game.id, options, rated })
          : openTable({ game: game.id, options, rated, private: terms.private })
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
  const [terms, setTerms] = useState<Terms>({ options: table.options, rated: table.rated, private: table.private });
  return (
    <TermsDialog
      title={strings.options}
      action={strings.save}
      {...{ game, terms, onClose }}
      privacyIsFixed
      onChange={setTerms}
      submit={({ options, rated }) => connection.request("table.configure", { table: table.id, options, rated })}
    />
  );
}
