import type { Strings } from "../../ui/index.ts";

export const strings = {
  title: { zh: "关于桃园", en: "About Taoyuan" },
  version: (version: string) => ({ zh: `版本 ${version}`, en: `Version ${version}` }),
  what: {
    zh: "桃园是一个任何人都能自己架设的游戏大厅：三国卡牌对决，外加几款小游戏。没有广告，页面也不会访问这个大厅以外的任何服务器。",
    en: "Taoyuan is a game hall that anyone can host: the Three Kingdoms card duel, and a few smaller games. It has no ads, and its pages talk to no server but this hall.",
  },
  independent: {
    zh: "这是一个独立项目，与《三国杀》的出版方没有关联，也未获其认可。这里的武将画像和牌面文字都是为本项目创作的。",
    en: "This is an independent project, not affiliated with or endorsed by the publisher of Sanguosha. Its portraits and card texts were made for it.",
  },
  credits: { zh: "致谢", en: "Credits" },
  licences: { zh: "本页面所含作品的许可证全文", en: "The full licences of the works in these pages" },
  font: {
    zh: "标题和名字所用的毛笔字体，已按用字裁剪",
    en: "The brush font of titles and names, cut to the characters used",
  },
  icons: { zh: "卡牌和界面的图标，已重新着色", en: "The icons of cards and screens, recoloured" },
  interface: { zh: "界面框架", en: "The interface library" },
  router: { zh: "页面路由", en: "Routing between screens" },
  qr: { zh: "邀请二维码", en: "The QR codes of invitations" },
} satisfies Strings;
