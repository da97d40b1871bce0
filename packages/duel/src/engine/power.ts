import type { Seat } from "@taoyuan/protocol";
import type { About, CardId } from "@taoyuan/protocol/duel";
import { askMay, askMust } from "./ask.ts";
import type { Duel } from "./duel.ts";
import type { Answer, Flow, Offer } from "./flow.ts";
import type { Skill } from "./rules.ts";
import type { Player } from "./state.ts";

/** One player's skill. Every part of a skill is handed this, and asks its questions through it. */
export class Power {
  readonly duel: Duel;
  readonly owner: Player;
  readonly skill: Skill;
  /** The equipped card that grants it; null for a hero's own. */
  readonly card: CardId | null;

  constructor(duel: Duel, owner: Player, skill: Skill, card: CardId | null) {
    this.duel = duel;
    this.owner = owner;
    this.skill = skill;
    this.card = card;
  }

  get inForce(): boolean {
    return this.owner.alive && (this.card === null || this.owner.equipment.includes(this.card));
  }

  /** Tells the table that the skill takes effect, on the targets of `answer` if there was one, or else on `target`. */
  announce(answer?: Answer, target?: Seat): void {
    const { log } = this.duel;
    if (!log) return;
    const targets = answer?.targets.map(({ seat }) => seat) ?? [];
    if (answer?.option.with !== undefined) targets.unshift(answer.option.with);
    if (targets.length === 0 && target !== undefined) targets.push(target);
    log.tell({
      type: "invoked",
      seat: (answer?.player ?? this.owner).seat,
      skill: this.skill.id,
      targets: targets.length > 0 ? targets : undefined,
      choice: answer?.option.choice,
    });
  }

  /** Asks the owner whether to invoke the skill. */
  *confirm(about?: About): Flow<boolean> {
    return (yield* this.offer([{}], about)) !== null;
  }

  /**
   * Asks the owner whether to invoke the skill, and how. Set `secret` when the offers depend on which hand cards the
   * owner holds, so that they are asked even if there are none.
   */
  *offer(offers: Offer[], about?: About, { secret = false } = {}): Flow<Answer | null> {
    for (const offer of offers) offer.skill = this.skill.id;
    const answer = yield* askMay(this.duel, this.owner, { kind: "skill", about: this.about(about), offers, secret });
    if (answer) this.announce(answer, about?.target);
    return answer;
  }

  /** A further question, which the player may decline. */
  askMay(player: Player, offers: Offer[], about: About): Flow<Answer | null> {
    return askMay(this.duel, player, { kind: "skill", about: this.about(about), offers });
  }

  /** A further question, which the player must answer. */
  askMust(player: Player, offers: Offer[], about: About): Flow<Answer> {
    return askMust(this.duel, player, { kind: "skill", about: this.about(about), offers });
  }

  /** What a `skill` prompt of its own is about: it has the `invoke` sentence, unless `details.ask` names another. */
  about(details?: About): About {
    return { skill: this.skill.id, ask: "invoke", ...details };
  }
}
