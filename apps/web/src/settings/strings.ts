import type { Text } from "@taoyuan/protocol";
import type { Strings } from "../ui/index.ts";

export const strings = {
  title: { zh: "个人中心", en: "Settings" },
  subtitle: { zh: "这一页只有你自己能看到", en: "Only you can see this page" },
  profile: { zh: "我的战绩", en: "My profile" },
  tabs: {
    account: { zh: "账号", en: "Account" },
    ledger: { zh: "经验与铜钱", en: "Experience and coins" },
  },

  details: { zh: "个人资料", en: "Personal details" },
  detailsWhy: { zh: "都可以不填，别的玩家看不到。", en: "All are optional, and no other player sees them." },
  fields: {
    birthday: { zh: "生日", en: "Birthday" },
    phone: { zh: "电话", en: "Phone" },
    email: { zh: "邮箱", en: "Email" },
  },
  hints: {
    birthday: { zh: "如 1990-1-2 或 1990年1月2日", en: "Year first, such as 1990-1-2" },
    phone: { zh: "可以带区号和空格", en: "A country code and spaces are fine" },
    email: { zh: "大厅不会给你发邮件", en: "The hall sends no mail" },
  },
  gender: { zh: "性别", en: "Gender" },
  genders: {
    unsaid: { zh: "不填", en: "Not given" },
    female: { zh: "女", en: "Female" },
    male: { zh: "男", en: "Male" },
    other: { zh: "其他", en: "Other" },
  },
  save: { zh: "保存资料", en: "Save details" },
  saved: { zh: "已保存", en: "Saved" },

  playing: { zh: "对局", en: "At the table" },
  privacy: { zh: "隐私", en: "Privacy" },
  writers: { zh: "谁可以给我发私信", en: "Who may send me direct messages" },
  writersHint: { zh: "被你拉黑的人始终不能发。", en: "People you have blocked never can." },
  challengers: { zh: "谁可以向我约战", en: "Who may challenge me" },
  challengersHint: { zh: "陌生人的战书不会打断你的对局。", en: "A stranger's challenge never interrupts a game." },
  anyone: { zh: "所有人", en: "Anyone" },
  friendsOnly: { zh: "仅好友", en: "Friends only" },

  password: { zh: "密码", en: "Password" },
  changePassword: { zh: "修改密码", en: "Change password" },
  changeMeans: { zh: "修改后，其他设备上的登录会退出。", en: "Changing it logs your other devices out." },
  setPassword: { zh: "设置密码", en: "Set a password" },
  guestMeans: {
    zh: "你的账号还没有密码，只能在这台设备上使用，久不使用会被清除。设置密码后一切保留，还能打排位。",
    en: "Your account has no password, so it works only on this device and expires if unused. A password keeps everything and opens rated games.",
  },
  current: { zh: "当前密码", en: "Current password" },
  fresh: { zh: "新密码", en: "New password" },
  wrongPassword: { zh: "当前密码不对", en: "That is not your current password" },
  changed: { zh: "密码已修改", en: "Your password is changed" },

  data: { zh: "我的数据", en: "My data" },
  exportMeans: {
    zh: "大厅保存的关于你的一切：资料、对局、消息和收藏，格式为 JSON。",
    en: "All that the hall stores about you, as JSON: details, games, messages and collection.",
  },
  download: { zh: "下载我的数据", en: "Download my data" },
  showAsText: { zh: "显示为文本", en: "Show as text" },

  remove: { zh: "注销账号", en: "Delete account" },
  removeMeans: {
    zh: "名字、等级分、收藏、好友和消息都会删除，无法恢复。对手的对局记录会保留，但不再有你的名字。",
    en: "Your name, rating, collection, friends and messages go for good. Opponents keep their games, without your name.",
  },
  askRemove: { zh: "注销这个账号？", en: "Delete your account?" },
  typeName: (name: string) => ({ zh: `输入“${name}”以确认`, en: `Type “${name}” to confirm` }),
  wrongName: { zh: "这不是你的名字", en: "That is not your name" },
  removeForGood: { zh: "永久注销", en: "Delete for good" },
  removed: { zh: "账号已注销，后会有期", en: "Your account is deleted. Farewell" },

  when: { zh: "时间", en: "When" },
  what: { zh: "事由", en: "What" },
  xp: { zh: "经验", en: "XP" },
  coins: { zh: "铜钱", en: "Coins" },
  match: { zh: "完成对局", en: "Finished a game" },
  boughtHero: (name: Text) => ({ zh: `购买武将「${name.zh}」`, en: `Bought ${name.en}` }),
  boughtBack: (name: Text) => ({ zh: `购买牌背「${name.zh}」`, en: `Bought the ${name.en} card back` }),
  noLedger: { zh: "打完一局就有经验和铜钱", en: "Finish a game to earn experience and coins" },
  spend: { zh: "去图鉴看看", en: "Collection" },
} satisfies Strings;
