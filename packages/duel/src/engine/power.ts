import type { Seat } from "@taoyuan/protocol";
import type { About, CardId } from "@taoyuan/protocol/duel";
import { askMay, askMust } from "./ask.ts";
import type { Duel } from "./duel.ts";
import { type Answer, type Flow, type Offer, sure } from "./flow.ts";
import { asAmended, lawsOf } from "./laws.ts";
import type { Skill } from "./rules.ts";
import type { Player } from "./state.ts";

type Secrecy = { secret?: boolean };

/** One player's skill. Every part of a skill is handed this, and asks its questions through it. */
export class Power {
  readonly duel: Duel;
  readonly owner: Player;
  readonly skill: Skill;
  /** The equipped card that grants it; null for a seat's own. */
  readonly card: CardId | null;
  /** The mark that it lasts with, if it is an effect. */
  readonly mark: string | null;

  constructor(duel: Duel, owner: Player, skill: Skill, card: CardId | null, mark: string | null = null) {
    this.duel = duel;
    this.owner = owner;
    this.skill = asAmended(duel.mode, skill);
    this.card = card;
    this.mark = mark;
  }

  get inForce(): boolean {
    return this.owner.alive && this.isHeld;
  }

  /** Whether the owner, alive or not, still has it. */
  get isHeld(): boolean {
    const { owner, card, mark } = this;
    if (card !== null) return owner.equipment.includes(card);
    if (mark !== null) return mark in owner.marks;
    return owner.skills.includes(this.skill.id) || this.skill === lawsOf(this.duel.mode);
  }

  /** Whether it is once in a game, and has been. */
  get isSpent(): boolean {
    const { id, limited, awakening } = this.skill;
    return Boolean(limited || awakening) && id in this.owner.marks;
  }

  /** Tells the table that a skill that is once in a game now happens. Its triggers are heard no more. */
  spend(): void {
    this.announce();
    this.duel.mark(this.owner, this.skill.id);
  }

  /** Tells the table which of the skill's `choices` was taken. */
  tellChoice({ player, option: { choice } }: Answer): string {
    this.duel.log?.tell({ type: "chose", seat: player.seat, skill: this.skill.id, choice: sure(choice) });
    return sure(choice);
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
  *offer(offers: Offer[], about?: About, { secret }: Secrecy = {}): Flow<Answer | null> {
    for (const offer of offers) offer.skill = this.skill.id;
    const answer = yield* askMay(this.duel, this.owner, { kind: "skill", about: this.about(about), offers, secret });
    if (answer) this.announce(answer, about?.target);
    return answer;
  }

  /** A further question, which the player may decline. */
  askMay(player: Player, offers: Offer[], about: About, { secret }: Secrecy = {}): Flow<Answer | null> {
    return askMay(this.duel, player, { kind: "skill", about: this.about(about), offers, secret });
  }

  /** A further question, which the player must answer. Under `secret` they are asked even if there is one answer. */
  askMust(player: Player, offers: Offer[], about: About, { secret }: Secrecy = {}): Flow<Answer> {
    return askMust(this.duel, player, { kind: "skill", about: this.about(about), offers, secret });
  }

  /** What a `skill` prompt of its own is about: it has the `invoke` sentence, unless `details.ask` names another. */
  about(details?: About): About {
    return { skill: this.skill.id, ask: "invoke", ...details };
  }
}
