const THIS_COMPUTER = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** The address of a page as friends can open it. Null if the hall is known only by an address of this computer. */
export function publicLink(path: string, publicUrl: string | null, pageOrigin: string): string | null {
  const base = [publicUrl, pageOrigin].find((url) => url && !THIS_COMPUTER.test(new URL(url).hostname));
  return base ? `${base.replace(/\/$/, "")}${path}` : null;
}

export function invitationLink(table: string, publicUrl: string | null, pageOrigin: string): string | null {
  return publicLink(`/table/${table}`, publicUrl, pageOrigin);
}
