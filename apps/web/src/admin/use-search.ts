import { useEffect, useState } from "react";

const TYPING_MS = 250;
const LONGEST_SEARCH = 100;

interface Search {
  query: { name: string; page: number };
  /** For a `SearchField`. */
  field: { maxLength: number; value: string; onChange(typed: string): void };
  /** For `Paged`. */
  paging: { page: number; onPage(page: number): void };
}

/** A search by name, which starts again from its first page once the typing pauses. */
export function useSearch(): Search {
  const [typed, setTyped] = useState("");
  const [query, setQuery] = useState({ name: "", page: 1 });
  useEffect(() => {
    const timer = setTimeout(() => setQuery((old) => (old.name === typed ? old : { name: typed, page: 1 })), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return {
    query,
    field: { maxLength: LONGEST_SEARCH, value: typed, onChange: setTyped },
    paging: { page: query.page, onPage: (page) => setQuery({ ...query, page }) },
  };
}
