const KEPT_MS = 60_000;

/** WeChat's browser claims to download, and then does nothing with a file that the page made. */
export function canDownload(): boolean {
  return "download" in HTMLAnchorElement.prototype && !/MicroMessenger/i.test(navigator.userAgent);
}

/** Saves text as a file. Where `canDownload` is false, offer the text some other way. */
export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
