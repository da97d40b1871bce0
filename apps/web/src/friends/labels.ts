// Apart from strings.ts, because the lobby's first load includes these.
import type { Strings } from "../ui/index.ts";

export const labels = {
  friends: { zh: "好友", en: "Friends" },
  add: { zh: "加为好友", en: "Add friend" },
  acceptRequest: { zh: "接受好友申请", en: "Accept friend request" },
  withdrawRequest: { zh: "撤回好友申请", en: "Withdraw friend request" },
  challenge: { zh: "约战", en: "Challenge" },
  message: { zh: "发私信", en: "Send a message" },
  remove: { zh: "删除好友", en: "Remove friend" },
  block: { zh: "拉黑", en: "Block" },
  unblock: { zh: "取消拉黑", en: "Unblock" },
  asked: (name: string) => ({ zh: `已向 ${name} 发出好友申请`, en: `Friend request sent to ${name}` }),
  befriended: (name: string) => ({ zh: `你和 ${name} 成为了好友`, en: `You and ${name} are now friends` }),
  cannotAsk: { zh: "现在不能加这个人为好友", en: "You can't add this person as a friend" },
  askRemove: { zh: "删除好友？", en: "Remove this friend?" },
  removeMeans: (name: string) => ({
    zh: `你和 ${name} 将不再是好友，私信会保留。`,
    en: `You and ${name} will no longer be friends. Your messages stay.`,
  }),
  askBlock: { zh: "拉黑这个人？", en: "Block this person?" },
  blockMeans: (name: string) => ({
    zh: `${name} 将不再是你的好友，你们不能再坐同一桌（进行中的对局和课堂答题除外）。你不会再收到对方的消息，排位也不会相遇。`,
    en: `${name} won't be your friend, and you won't share a table, but for a running game or a live quiz round. You won't get their messages or be paired with them.`,
  }),
} satisfies Strings;
