export * from "./api.ts";
export * from "./connection.ts";
export * from "./match-feed.ts";
