import robot from "virtual:icon/vintage-robot";
import type { Sitter, Text } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { Avatar, Icon } from "../../ui/index.ts";
import { playerName } from "./names.ts";
import styles from "./people.module.css";

export function sitterName({ user, bot }: Sitter): Text {
  return playerName({ name: user?.name ?? null, bot });
}

export function SitterFace({ sitter, size }: { sitter: Sitter; size: number }): ReactNode {
  if (sitter.user) return <Avatar name={sitter.user.name} size={size} />;
  return (
    <span className={styles.bot} style={{ width: size, height: size }}>
      <Icon icon={robot} size={size * 0.62} />
    </span>
  );
}
