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
  askRemove: (name: string) => ({ zh: `删除好友 ${name}？`, en: `Remove ${name} from your friends?` }),
  askBlock: (name: string) => ({ zh: `拉黑 ${name}？`, en: `Block ${name}?` }),
  blockMeans: {
    zh: "你们将不再是好友，排位不会相遇；你看不到对方的消息，对方也不能坐你开的桌。",
    en: "You won't be friends, see their messages or be paired with them, and they can't sit at your tables.",
  },
} satisfies Strings;
