import { type ReactNode, useMemo, useState } from "react";
import { encode } from "uqr";
import { useSession } from "../../session/index.ts";
import { Button, copyText, Dialog, Field, Glyph, Panel, Stack, useT } from "../../ui/index.ts";
import { invitationLink } from "./invitation-link.ts";
import styles from "./room.module.css";
import { strings } from "./strings.ts";

const LAN_COMMAND = "npm start -- --lan";

export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      className={styles.qr}
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <path d={squares.join("")} />
    </svg>
  );
}

export function Invitation({ table }: { table: string }): ReactNode {
  const link = invitationLink(table, useSession().hall?.publicUrl ?? null, location.origin);
  return <InvitationPanel title={useT()(strings.invite)} link={link} />;
}

type InvitationPanelProps = {
  title: string;
  /** From `publicLink`. */
  link: string | null;
  children?: ReactNode;
};

/** A link to scan or copy, or why the hall has none to give. */
export function InvitationPanel({ title, link, children }: InvitationPanelProps): ReactNode {
  const t = useT();
  const [enlarged, setEnlarged] = useState(false);
  return (
    <Panel title={title}>
      {link ? (
        <div className={styles.invitation}>
          <button type="button" className={styles.enlarge} title={t(strings.enlarge)} onClick={() => setEnlarged(true)}>
            <QrCode text={link} label={t(strings.qr)} />
          </button>
          {enlarged && (
            <Dialog wide title={title} onClose={() => setEnlarged(false)}>
              <QrCode text={link} label={t(strings.qr)} />
              <p className={styles.address}>{link}</p>
            </Dialog>
          )}
          <Stack gap={8}>
            <p className="dim">{t(strings.inviteHow)}</p>
            <Button onClick={() => copyText(link)}>
              <Glyph name="copy" />
              {t(strings.copy)}
            </Button>
          </Stack>
          <Field
            className={styles.link}
            label={t(strings.link)}
            hideLabel
            readOnly
            value={link}
            onFocus={({ target }) => target.select()}
          />
        </div>
      ) : (
        <Stack gap={8} className={styles.localOnly}>
          <p>{t(strings.localOnly)}</p>
          <code>{LAN_COMMAND}</code>
          <p>{t(strings.orPublicUrl)}</p>
        </Stack>
      )}
      {children}
    </Panel>
  );
}
