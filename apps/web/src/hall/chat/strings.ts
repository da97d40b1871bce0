import type { Text } from "@taoyuan/protocol";
import type { Strings } from "../../ui/index.ts";

export const strings = {
  messages: { zh: "聊天记录", en: "Messages" },
  message: { zh: "消息", en: "Message" },
  placeholder: { zh: "说点什么…", en: "Say something…" },
  send: { zh: "发送", en: "Send" },
  logIn: { zh: "登录后参与聊天", en: "Log in to chat" },
  off: { zh: "管理员已关闭聊天", en: "The host has switched chat off" },
  empty: { zh: "还没有人说话，打个招呼吧", en: "Nobody has spoken yet. Say hello" },
  older: { zh: "更早的消息", en: "Earlier messages" },
  phrases: { zh: "快捷短语", en: "Quick phrases" },
  tooLong: (limit: number) => ({ zh: `一条消息最多 ${limit} 个字`, en: `A message has at most ${limit} characters` }),
  unsent: { zh: "未发出的消息", en: "Unsent messages" },
  waiting: { zh: "等待发送…", en: "Waiting to be sent…" },
  stale: { zh: "没有发出去", en: "Not sent" },
  sendAgain: { zh: "重发", en: "Retry" },
  discard: { zh: "放弃", en: "Discard" },
  tooManyUnsent: { zh: "未发出的消息太多了", en: "Too many messages are waiting to be sent" },
  actionsOn: (name: string) => ({ zh: `${name} 的消息：更多操作`, en: `Options for ${name}'s message` }),
  report: { zh: "举报", en: "Report" },
  reportTitle: { zh: "举报消息", en: "Report a message" },
  reason: { zh: "原因（可不填）", en: "Reason (optional)" },
  reported: { zh: "已报告给管理员", en: "Reported to the host" },
} satisfies Strings;

/** Sent as plain text, and shown to each reader in their own language. */
export const phrases: Text[] = [
  { zh: "请多指教！", en: "Good luck, have fun!" },
  { zh: "好牌！", en: "Nice move!" },
  { zh: "容我三思…", en: "Let me think…" },
  { zh: "该你啦", en: "Your move" },
  { zh: "失策了！", en: "Oops, my mistake!" },
  { zh: "多谢！", en: "Thank you!" },
  { zh: "打得精彩", en: "Well played" },
  { zh: "再来一局？", en: "Another game?" },
];
