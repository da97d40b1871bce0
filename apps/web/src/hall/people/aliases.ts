import { createContext } from "react";

/** What people are called in the group on show, by id. Names inside it follow this. */
export const Aliases = createContext<ReadonlyMap<string, string | null>>(new Map());
