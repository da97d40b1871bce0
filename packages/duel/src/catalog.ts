import type { Catalog, SkillInfo } from "@taoyuan/protocol/duel";
import { DECK } from "./cards/deck.ts";
import { content } from "./content.ts";
import type { Skill } from "./engine/rules.ts";

const rules = [...content.rules.values()];
const heroes = [...content.heroes.values()];
const skills = [...new Set([...heroes.flatMap((hero) => hero.skills), ...rules.flatMap(({ skill }) => skill ?? [])])];

export const catalog: Catalog = {
  cards: DECK,
  kinds: rules.map(({ id, name, text, type, slot, range, prompts = {} }) => ({
    id,
    name,
    text,
    type,
    slot,
    range,
    prompts,
  })),
  heroes: heroes.map(({ id, name, kingdom, gender, hp, pack, needsCompany, skills }) => ({
    id,
    name,
    kingdom,
    gender,
    hp,
    pack,
    oneOnOne: !needsCompany,
    skills: skills.map((skill) => skill.id),
  })),
  skills: skills.map(describeSkill),
  marks: Object.fromEntries([...rules, ...skills].flatMap(({ marks = {} }) => Object.entries(marks))),
};

function describeSkill(skill: Skill): SkillInfo {
  const { id, name, text, prompts = {}, choices = {} } = skill;
  const tags: SkillInfo["tags"] = [];
  if (skill.action || skill.whileDying) tags.push("action");
  if (skill.conversions || skill.summons || skill.alters) tags.push("conversion");
  if (skill.compulsory) tags.push("compulsory");
  if (skill.limited) tags.push("limited");
  if (skill.lord) tags.push("lord");
  return { id, name, text, tags, prompts, choices };
}
