import type { ComponentProps, ReactNode } from "react";
import { Link } from "wouter";
import styles from "./controls.module.css";
import { cx } from "./format.ts";
import { Glyph, type GlyphName } from "./icon.tsx";

type Look = {
  /** `primary` is vermilion: one to a screen. */
  variant?: "primary" | "secondary" | "quiet" | "danger";
  size?: "small" | "normal" | "large";
  wide?: boolean;
  className?: string;
};

function classes({ variant = "secondary", size = "normal", wide, className }: Look): string {
  return cx(styles.button, styles[variant], styles[size], wide && styles.wide, className);
}

type ButtonProps = Look & ComponentProps<"button"> & { busy?: boolean };

/** While `busy` it ignores clicks but keeps the focus. */
export function Button({ variant, size, wide, className, busy, onClick, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={classes({ variant, size, wide, className })}
      aria-busy={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    />
  );
}

export function LinkButton({ href, children, ...look }: Look & { href: string; children: ReactNode }): ReactNode {
  return (
    <Link href={href} className={classes(look)}>
      {children}
    </Link>
  );
}

type IconButtonProps = ButtonProps & { label: string; glyph?: GlyphName };

/** A square button that shows a glyph, or its children. */
export function IconButton({ label, glyph, className, children, ...rest }: IconButtonProps): ReactNode {
  return (
    <Button variant="quiet" className={cx(styles.square, className)} aria-label={label} title={label} {...rest}>
      {glyph && <Glyph name={glyph} />}
      {children}
    </Button>
  );
}
