import { Random } from "@taoyuan/game";
import { minesweeper } from "@taoyuan/minesweeper";

/** Plays a seat by logic, from what the hall has sent to that person and nothing else. */
export async function sweep(person, match, moves = Number.POSITIVE_INFINITY) {
  const { seat, events, seq } = await person.sync(match);
  const bot = minesweeper.bots.create("hard", seat, Random.fromText(1));
  for (const event of events) bot.see(event);
  let seen = seq;
  for (let made = 0; made < moves && person.latest.get(match).prompt; made++) {
    await person.act(match, bot.decide(person.latest.get(match).prompt).action);
    const news = person.pushes.filter((push) => push.match === match && push.seq > seen);
    for (const event of news.flatMap((push) => push.events)) bot.see(event);
    seen = person.latest.get(match).seq;
  }
  return person.sync(match);
}
