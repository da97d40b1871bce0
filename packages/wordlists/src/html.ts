import { Parser } from "htmlparser2";

/** Older versions of Anki write HTML without saying so. Other text in angle brackets, like "<sb>", is text. */
const MARKUP = /<\/(?:b|i|u|p|div|span|font|strong|em|li)>|<br ?\/?>|<img src=|&(?:nbsp|amp|quot|lt|gt|#x?[\da-f]+);/i;
const BREAKS = new Set(["br", "div", "p", "li", "tr", "hr"]);
const UNSEEN = new Set(["script", "style"]);

/** The text of a cell, with a line break where its HTML shows one. `isHtml` is what the file says, if anything. */
export function withoutHtml(cell: string, isHtml: boolean | undefined): string {
  const silent = cell.replace(/\[sound:[^\]]{1,200}\]/g, "");
  if (!(isHtml ?? MARKUP.test(silent)) || !/[<&]/.test(silent)) return silent;
  let text = "";
  let hidden = false;
  const edge = (tag: string, opens: boolean): void => {
    if (BREAKS.has(tag)) text += "\n";
    if (UNSEEN.has(tag)) hidden = opens;
  };
  new Parser({
    onopentagname: (tag) => edge(tag, true),
    onclosetag: (tag) => edge(tag, false),
    ontext(part) {
      if (!hidden) text += part;
    },
  }).end(silent);
  return text;
}
