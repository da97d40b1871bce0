// A hall that acknowledges a move a second before it commits it: the fault test's proof that its audit can fail.
import { openHall } from "../hall.ts";
import { readConfig } from "../platform/config.ts";

const { platform, port } = await openHall(readConfig(process.env));
const { query } = platform.prioritySql;
platform.prioritySql.query = async (statement, values) => {
  if (statement.name !== "append") return query(statement, values);
  setTimeout(query, 1000, statement, values);
  const [, matchIds] = values;
  return matchIds.map((matchId) => ({ matchId }));
};
console.log(`The flawed hall is open at http://127.0.0.1:${port}`);
