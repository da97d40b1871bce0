import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { strToU8, zipSync } from "fflate";

export const fixturePath = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
export const fixture = (name) => readFileSync(fixturePath(name));
const expectedIn = (folder) =>
  Object.entries(JSON.parse(fixture(`${folder}expected.json`).toString())).map(([name, right]) => [
    folder + name,
    right,
  ]);
/** What each fixture gives. The files and their answers are model-written and model-labelled. */
export const expected = Object.fromEntries(["", "as-kept/"].flatMap(expectedIn));

const escaped = (text) => text.replace(/&/g, "&amp;").replace(/</g, "&lt;");

function cellXml(value, address) {
  if (value === null || value === "") return "";
  if (typeof value === "string") return `<c r="${address}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
  return `<c r="${address}" t="${typeof value === "boolean" ? "b" : "n"}"><v>${Number(value)}</v></c>`;
}

function sheetXml(rows) {
  const rowXml = (cells, line) => cells.map((value, at) => cellXml(value, String.fromCharCode(65 + at) + line));
  return rows.map((cells, index) => `<row r="${index + 1}">${rowXml(cells, index + 1).join("")}</row>`).join("");
}

export function zip(files) {
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))));
}

/** An .xlsx file. Each sheet is rows of values, or their XML. `states` hides some, by name. */
export function workbook(sheets, states = {}) {
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const each = (write) => Object.keys(sheets).map((name, index) => write(index + 1, name));
  const listed = each(
    (id, name) => `<sheet name="${name}" sheetId="${id}" state="${states[name] ?? "visible"}" r:id="rId${id}"/>`,
  );
  const links = each((id) => `<Relationship Id="rId${id}" Type="${type}/worksheet" Target="worksheets/${id}.xml"/>`);
  const parts = each((id, name) => {
    const rows = typeof sheets[name] === "string" ? sheets[name] : sheetXml(sheets[name]);
    return [`xl/worksheets/${id}.xml`, `<worksheet><sheetData>${rows}</sheetData></worksheet>`];
  });
  return zip({
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}</Relationships>`,
    ...Object.fromEntries(parts),
  });
}

/** A CSV of so many different entries. */
export function longList(size) {
  return `word,meaning\n${Array.from({ length: size }, (_, index) => `word${index},第${index}个词`).join("\n")}`;
}
