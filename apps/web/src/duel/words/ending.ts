// The words for how a game ended, and for who fell in it.
import type { Seat } from "@taoyuan/protocol";
import type { Event, EventOf } from "@taoyuan/protocol/duel";
import type { Cause, Fall, Fighter } from "../recall/story.ts";
import type { Sentence, Voice } from "./sentence.ts";
import { endReason } from "./terms.ts";

type Started = EventOf<"started">;
type Ended = EventOf<"ended">;

/** The players at these seats, each named once however many they hold. */
export function playersAt(voice: Voice, [started]: Event[], seats: Seat[]): Sentence {
  const holders = started?.type === "started" ? started.holders : undefined;
  const firsts = new Set(seats.map((seat) => holders?.indexOf(holders[seat] ?? -1) ?? seat));
  return voice.list([...firsts].map((seat) => voice.player(seat)));
}

function victory(voice: Voice, { mode, teams }: Started, { winners, roles }: Ended, who: Sentence): Sentence {
  const say = voice.sayer({ who });
  const { sides, roles: listed } = voice.lore.mode(mode);
  const side = sides[teams?.[winners[0] ?? -1] ?? -1];
  if (side) return say("{side}获胜", "Victory for {side}", { side: voice.say(side) });
  const won = listed.filter(({ id }) => winners.some((seat) => roles?.[seat] === id));
  const [first] = won;
  if (!first) return say("{who}获胜", "{who} wins");
  return say("{roles}达成目标：{goal}", "Goal met for {roles}: {goal}", {
    roles: voice.list(won.map(({ name }) => voice.say(name))),
    // A sentence may follow it.
    goal: first.goal[voice.language].replace(/[。.]$/, ""),
  });
}

/** Whose goal was met, or who gave the game up. Null unless the events reach the end. */
export function verdictOf(voice: Voice, events: Event[]): Sentence | null {
  const [started, ended] = [events[0], events[events.length - 1]];
  if (started?.type !== "started" || ended?.type !== "ended") return null;
  const { winners, reason } = ended;
  if (reason === "victory" && winners.length > 0)
    return victory(voice, started, ended, playersAt(voice, events, winners));
  const losers = [...ended.hands.keys()].filter((seat) => !winners.includes(seat));
  const say = voice.sayer({ who: playersAt(voice, events, losers) });
  if (reason === "resigned") return say("{who}认输", "{who} resigned");
  if (reason === "timeout") return say("{who}连续超时", "{who} kept running out of time");
  if (reason === "abandoned" && winners.length > 0) return say("{who}离线太久", "{who} stayed away too long");
  return voice.say(endReason(reason));
}

function meansOf(voice: Voice, cause: Cause): Sentence | null {
  if (cause.by === "card") return voice.kind(cause.id);
  return cause.by === "skill" ? voice.skill(cause.id) : null;
}

export function fallOf(voice: Voice, { victim, killer, cause, spread }: Fall, role: Sentence | null): Sentence {
  const named = ({ seat, hero }: Fighter): Sentence => (hero ? voice.hero(hero) : voice.player(seat));
  const who = role ? voice.sayer({ it: named(victim), role })("{it}（{role}）", "{it} ({role})") : named(victim);
  const means = meansOf(voice, cause);
  const say = voice.sayer({ who, killer: killer && named(killer), means: means ?? undefined });
  if (cause.by === "hp_loss") return say("{who}因失去体力而阵亡", "{who} fell by losing health");
  if (cause.by === "max_hp") return say("{who}因体力上限减至 0 而阵亡", "{who} fell with no maximum health left");
  let told = means ? say("{who}死于{means}", "{who} fell to {means}") : say("{who}阵亡", "{who} fell");
  if (killer && means) told = say("{who}死于{killer}的{means}", "{who} fell to {killer}'s {means}");
  else if (killer) told = say("{who}被{killer}击败", "{who} fell to {killer}");
  return spread ? say("{told}（连环传导）", "{told}, through the chains", { told }) : told;
}
