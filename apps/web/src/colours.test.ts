import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const here = new URL(".", import.meta.url);
const read = (file) => readFileSync(new URL(file, here), "utf8");
const sheets = readdirSync(here, { recursive: true }).filter((file) => /(?<!tokens)\.css$/.test(file));

const ARTWORK = /\/\* Artwork: [\s\S]*?(\/\* End of artwork\. \*\/|$)/g;
const RAW =
  /#[\da-f]{3,8}\b|\b(rgb|hsl)a?\(.*?\)|(?<=[ (])(white|black|gr[ae]y|red|green|blue|gold|silver)(?=[ ,;)])/gi;
const rawColours = (css) =>
  css
    .replace(ARTWORK, "")
    .replace(/\/\*[\s\S]*?\*\//g, "")
    .match(RAW) ?? [];

test("a stylesheet takes its colours from the tokens, except in what it marks as artwork", () => {
  const sample = "a { color: #fff } /* Artwork: a */ b { fill: #123 } /* End of artwork. */ i { fill: red; }";
  expect(rawColours(sample)).toEqual(["#fff", "red"]);
  expect(sheets.flatMap((file) => rawColours(read(file)).map((colour) => `${file}: ${colour}`))).toEqual([]);
});

const [, dark, light] = [...read("ui/tokens.css").matchAll(/\{([^}]*)\}/g)].map(([, block]) =>
  Object.fromEntries([...block.matchAll(/--([\w-]+): ([^;]+);/g)].map(([, name, value]) => [name, value])),
);

test("the light theme has its own value for each of the dark one's colours", () => {
  expect(Object.keys(dark).filter((name) => !light[name] && !dark[name].includes("var("))).toEqual([]);
  expect(Object.keys(light).filter((name) => !dark[name])).toEqual([]);
});

function luminance(hex) {
  const [red, green, blue] = hex
    .match(/\w\w/g)
    .map((pair) => Number.parseInt(pair, 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

// axe can't judge text on a gradient, which the felt and the tables are.
test.each([
  ["dark", dark],
  ["light", light],
])("in the %s theme, text stands out from each surface by 4.5 to 1", (_, theme) => {
  const texts = [
    "text",
    "text-dim",
    "title",
    "gold",
    "gold-bright",
    "accent-bright",
    "jade-bright",
    "vermilion-bright",
  ];
  const surfaces = ["felt", "table", "lacquer", "lacquer-raised", "lacquer-hover", "sheet", "jade-fill", "danger-fill"];
  const grounds = surfaces.flatMap((name) => theme[name].match(/#\w{6}/g) ?? []);
  expect(grounds.length).toBeGreaterThan(surfaces.length);
  const weak = texts.flatMap((text) =>
    grounds
      .filter((ground) => Math.abs(Math.log(luminance(theme[text]) / luminance(ground))) < Math.log(4.5))
      .map((ground) => `${text} on ${ground}`),
  );
  expect(weak).toEqual([]);
});
