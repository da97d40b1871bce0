import { errors, type Route, routes } from "@taoyuan/protocol";
import { z } from "zod";
import { version } from "../installation.ts";

type JsonSchema = z.core.JSONSchema.BaseSchema;

function jsonSchema(schema: z.ZodType, io: "input" | "output"): JsonSchema {
  // A reply may gain fields in a later version, so none is closed.
  const { $schema: _, ...described } = z.toJSONSchema(schema, {
    io,
    unrepresentable: "any",
    override: ({ jsonSchema: made }) => {
      if (made.additionalProperties === false && io === "output") delete made.additionalProperties;
    },
  });
  return described;
}

const asJson = (schema: object): object => ({ "application/json": { schema } });

function parameters(schema: z.ZodType | undefined, place: "path" | "query"): object[] {
  const { properties = {}, required = [] } = schema ? jsonSchema(schema, "input") : {};
  return Object.entries(properties).map(([name, each]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema: each,
  }));
}

function operation({ summary, access, params, query, body, upload, csv, reply }: Route): object {
  const content = upload ? { "application/octet-stream": {} } : body && asJson(jsonSchema(body, "input"));
  return {
    summary: access === "admin" ? `${summary} (admins only)` : summary,
    security: access === "anyone" || access === "visitor" ? [{}, { token: [] }] : [{ token: [] }],
    parameters: [...parameters(params, "path"), ...parameters(query, "query")],
    requestBody: content && { required: true, content },
    responses: {
      200: { description: "Done", content: csv ? { "text/csv": {} } : asJson(jsonSchema(reply, "output")) },
      default: { description: "Refused", content: asJson({ $ref: "#/components/schemas/Error" }) },
    },
  };
}

/** The HTTP routes as an OpenAPI document, made from the schemas that parse them. */
export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [key, route] of Object.entries<Route>(routes)) {
    const [method = "", pattern = ""] = key.split(" ");
    const path = pattern.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [method.toLowerCase()]: operation(route) };
  }
  const text = z.object({ zh: z.string(), en: z.string() }).optional();
  const refusal = z.object({ error: z.object({ code: z.enum(Object.keys(errors)), message: z.string(), text }) });
  return {
    openapi: "3.1.0",
    info: { title: "Taoyuan", version },
    servers: [{ url: "/api/v1" }],
    paths,
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer", bearerFormat: "JWT" } },
      schemas: { Error: jsonSchema(refusal, "output") },
    },
  };
}
