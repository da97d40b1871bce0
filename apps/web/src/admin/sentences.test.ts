import { expect, test } from "vitest";
import { sentence } from "./sentences.ts";

const people = { actor: { id: "a", name: "Ann" }, subject: { id: "b", name: "Bob" } };
const gameName = (id) => ({ duel: { zh: "对决", en: "Duel" }, quiz: { zh: "问答", en: "Quiz" } })[id];
const say = (kind, detail, who = people) => sentence({ kind, detail, ...who }, gameName);

test.each([
  ["muted", { minutes: 10 }, "Ann muted Bob for 10 minutes.", "Ann 将 Bob 禁言 10 分钟。"],
  ["muted", { minutes: 60 }, "Ann muted Bob for 1 hour.", "Ann 将 Bob 禁言 1 小时。"],
  ["muted", { minutes: 10_080 }, "Ann muted Bob for 7 days.", "Ann 将 Bob 禁言 7 天。"],
  ["renamed", { from: "Rude", to: "Bob" }, "Ann renamed Rude to Bob.", "Ann 把 Rude 改名为 Bob。"],
  ["message_deleted", { text: "<b>" }, "Ann deleted a message by Bob: “<b>”", "Ann 删除了 Bob 的消息：“<b>”"],
  ["match_started", { game: "duel" }, "Ann started a game (Duel).", "Ann 开了一局对决。"],
  ["settings_changed", { chat: false }, "Ann switched chat off.", "Ann 关闭了聊天。"],
  ["settings_changed", { announcement: "" }, "Ann took the announcement down.", "Ann 撤下了公告。"],
  ["settings_changed", { gamesOff: [] }, "Ann switched every game on.", "Ann 开启了所有游戏。"],
  [
    "settings_changed",
    { gamesOff: ["duel", "quiz"] },
    "Ann set the games that are off to Duel, Quiz.",
    "Ann 把关闭的游戏设为对决、问答。",
  ],
  [
    "settings_changed",
    { invitationCode: "peach", registration: "invitation" },
    "Ann required an invitation code and changed the invitation code.",
    "Ann 要求凭邀请码注册，修改了邀请码。",
  ],
])("%s with %j is a sentence", (kind, detail, en, zh) => {
  expect(say(kind, detail)).toEqual({ en, zh });
});

test.each([
  ["registered", "Someone joined the hall."],
  ["muted", "The host muted a deleted account for a while."],
  ["renamed", "The host renamed a deleted account."],
  ["report_closed", "The host closed a report about a deleted account."],
  ["settings_changed", "The host saved the settings."],
])("%s still reads well once its people and details are erased", (kind, en) => {
  expect(say(kind, {}, { actor: null, subject: null }).en).toBe(en);
});
