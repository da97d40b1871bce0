import { z } from "zod";
import { Account } from "../accounts.ts";
import { pushes, requests, routes } from "../api.ts";
import { Result, UserRef } from "../basics.ts";
import { ChatMessage } from "../chat.ts";
import { errors } from "../errors.ts";
import { HallStatus } from "../hall.ts";
import { MatchInfo } from "../matches.ts";
import { Table } from "../tables.ts";

const SHARED = { UserRef, Account, Result, ChatMessage, Table, MatchInfo, HallStatus };

const toJson = (schema, io = "output") => z.toJSONSchema(schema, { io, unrepresentable: "any" });
const signature = ({ properties }) => JSON.stringify(properties);
const names = new Map(Object.entries(SHARED).map(([name, schema]) => [signature(toJson(schema)), name]));

/** A JSON schema in the manner of a TypeScript type. Remarks on its fields are added to `notes`. */
function render(schema, notes, spellOut = false) {
  const { type, properties, required = [], items, anyOf = schema.oneOf, additionalProperties } = schema;
  if ("const" in schema) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (anyOf) return anyOf.map((each) => render(each, notes)).join(" | ");
  if (type === "array") return `${render(items ?? {}, notes).replace(/^[^{].* \| .*|.*\} \| .*/, "($&)")}[]`;
  if (type !== "object") return [type ?? "unknown"].flat().join(" | ");
  if (!properties)
    return additionalProperties?.type ? `Record<string, ${render(additionalProperties, notes)}>` : "object";
  if (!spellOut && names.has(signature(schema))) return names.get(signature(schema));
  const fields = Object.entries(properties).map(([name, field]) => {
    if (field.description) notes.add(`\`${name}\`: ${field.description}.`);
    return `${name}${required.includes(name) ? "" : "?"}: ${render(field, notes)}`;
  });
  return `{${fields.join(", ")}}`;
}

function entry(title, summary, parts, spellOut) {
  const notes = new Set();
  const lines = Object.entries(parts)
    .filter(([, schema]) => schema)
    .map(([label, schema]) => [
      label,
      render(toJson(schema, /reply|fields/i.test(label) ? "output" : "input"), notes, spellOut),
    ])
    .filter(([, shape]) => shape !== "{}")
    .map(([label, shape]) => `- ${label}: \`${shape}\``);
  return [`### \`${title}\``, summary, [...lines, ...[...notes].map((note) => `- ${note}`)].join("\n")]
    .filter(Boolean)
    .join("\n\n");
}

const WHO = { anyone: "Anyone", visitor: "Open to visitors", player: "Needs a login", admin: "Admins only" };
const summarise = ({ summary, access, upload, large }) =>
  `${summary}. ${WHO[access]}.${upload ? ` The body is a file of up to ${upload} bytes, as application/octet-stream.` : ""}${large ? ` The body may have ${large} bytes.` : ""}`;

export function reference() {
  return `${[
    "# API reference",
    "Generated from the schemas in `packages/protocol` by `npm test -- reference --update`. [The API](api.md) says how to use it.",
    "## Shared shapes",
    ...Object.entries(SHARED).map(([name, schema]) => entry(name, "", { Fields: schema }, true)),
    "## Socket requests",
    ...Object.entries(requests).map(([type, each]) =>
      entry(type, summarise(each), { Request: each.fields, Reply: each.reply }),
    ),
    "## Socket pushes",
    ...Object.entries(pushes).map(([type, schema]) => entry(type, `${schema.description}.`, { Fields: schema })),
    "## HTTP routes",
    ...Object.entries(routes).map(([key, each]) =>
      entry(key, summarise(each), { Query: each.query, Body: each.body, Reply: each.reply }),
    ),
    "## Errors",
    [
      "| Code | Status | Meaning |",
      "|---|---|---|",
      ...Object.entries(errors).map(([code, { status, en }]) => `| \`${code}\` | ${status} | ${en} |`),
    ].join("\n"),
  ].join("\n\n")}\n`;
}
