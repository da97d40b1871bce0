// A duel bot on the client SDK. It logs in, plays one game against the hall's easy bot, and prints the result.
//   npx tsx --experimental-websocket examples/bot.ts http://127.0.0.1:3000 <name> <password>
import { Api, Connection, MatchFeed } from "../packages/client/src/index.ts";
import { type Action, type Event, PASS, type Prompt, reduce, type View } from "../packages/protocol/src/duel/index.ts";

/** Takes the first option that it likes, with the fewest cards and targets. Anything within the bounds is legal. */
function decide({ id, kind, about, options }: Prompt, view: View): Action {
  const holdsBack = (kind === "rescue" || kind === "nullify") && about?.target !== view.seat;
  const liked = options.find((option) => !holdsBack && (kind !== "play" || option.use));
  const { id: option = PASS, cards, targets } = liked ?? {};
  const othersFirst = targets?.from.toSorted((one, other) => Number(one === view.seat) - Number(other === view.seat));
  return { prompt: id, option, cards: cards?.from.slice(0, cards.min), targets: othersFirst?.slice(0, targets?.min) };
}

const [url, name, password] = process.argv.slice(2);
if (!url || !name || !password) {
  console.error("usage: bot.ts <address> <name> <password>");
  process.exit(1);
}

const { token } = await new Api(url).call("POST /auth/login", { body: { name, password } });
const connection = new Connection({ url, token });
const { match } = await connection.request("match.start", { game: "duel", options: { mode: "single" }, bots: "easy" });

// The feed folds events into the view, and catches up by itself after a lost connection.
const feed = new MatchFeed<{ view: View; event: Event; prompt: Prompt; action: Action }>(connection, match, reduce);
let answered: number | undefined;
feed.subscribe(({ seat, view, prompt, result }) => {
  if (result) {
    const verdict = result.winners.length === 0 ? "drew" : result.winners.some((one) => one === seat) ? "won" : "lost";
    console.log(`${name} ${verdict} match ${match}`);
    feed.close();
    connection.close();
  } else if (prompt && prompt.id !== answered) {
    answered = prompt.id;
    // A prompt goes stale when someone else's answer closes it first.
    feed.act(decide(prompt, view)).catch((error) => error.code === "stale_prompt" || console.error(error));
  }
});
