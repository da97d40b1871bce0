import type { Text } from "@taoyuan/protocol";
import type { Strings } from "../../ui/index.ts";

export const strings = {
  menu: { zh: "菜单", en: "Menu" },
  chat: { zh: "聊天", en: "Chat" },
  table: (number: number) => ({ zh: `${number} 号桌`, en: `Table ${number}` }),
  rated: { zh: "排位", en: "Rated" },
  watching: { zh: "观战中", en: "Watching" },
  join: { zh: "加入", en: "Join in" },
  offerDraw: { zh: "求和", en: "Offer draw" },
  withdrawDraw: { zh: "撤回求和", en: "Withdraw draw" },
  drawOffered: (name: Text) => ({ zh: `${name.zh} 提议和局`, en: `${name.en} offers a draw` }),
  accept: { zh: "同意", en: "Accept" },
  decline: { zh: "拒绝", en: "Decline" },
  resign: { zh: "认输", en: "Resign" },
  resignTitle: { zh: "确定认输？", en: "Resign this game?" },
  resignBody: { zh: "认输之后就不能回到这一局了。", en: "You can't come back to it afterwards." },
  paused: { zh: "管理员已暂停对局，计时也已停止", en: "The host has paused play, and the clocks with it" },
  away: (name: Text) => ({ zh: `${name.zh} 暂时离开了`, en: `${name.en} is away` }),
  forfeitsIn: (name: Text, time: string) => ({
    zh: `${name.zh} 掉线了，${time} 后判负`,
    en: `${name.en} is away and forfeits in ${time}`,
  }),
  experience: (xp: number) => ({ zh: `经验 +${xp}`, en: `+${xp} experience` }),
  coins: (coins: number) => ({ zh: `铜钱 +${coins}`, en: `+${coins} coins` }),
  newLevel: (level: number) => ({ zh: `升到 ${level} 级`, en: `Level ${level} reached` }),
  rematch: { zh: "再来一局", en: "Play again" },
  waiting: { zh: "等待其他玩家…", en: "Waiting for the others…" },
  wantsRematch: (names: string) => ({ zh: `${names} 想再来一局`, en: `${names} would like to play again` }),
  toTable: { zh: "回到牌桌", en: "Back to table" },
  toLobby: { zh: "回大厅", en: "Back to lobby" },
  back: { zh: "返回", en: "Back" },
} satisfies Strings;
