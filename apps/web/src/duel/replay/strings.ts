import type { Strings } from "../../ui/index.ts";

export const strings = {
  title: { zh: "回放", en: "Replay" },
  controls: { zh: "回放控制", en: "Replay controls" },
  play: { zh: "播放", en: "Play" },
  pause: { zh: "暂停", en: "Pause" },
  back: { zh: "上一步", en: "Step back" },
  forward: { zh: "下一步", en: "Step forward" },
  progress: { zh: "进度", en: "Progress" },
  step: (step: number, steps: number) => ({ zh: `第 ${step} 步，共 ${steps} 步`, en: `Step ${step} of ${steps}` }),
  speed: (speed: number) => ({ zh: `速度 ${speed}×`, en: `Speed ${speed}×` }),
  viewAs: { zh: "视角", en: "View as" },
  allOpen: { zh: "全部明牌", en: "All hands open" },
  download: { zh: "下载记录", en: "Download" },
  copyLink: { zh: "复制链接", en: "Copy link" },
  share: { zh: "分享", en: "Share" },
  shareTitle: { zh: "分享回放", en: "Share the replay" },
  link: { zh: "回放链接", en: "Link to the replay" },
  privateMeans: {
    zh: "这一局是私密的，只有参战的人能看回放。生成链接后，拿到链接的人都能看，包括每个人的手牌。你可以随时停止分享。",
    en: "This game is private: only its players can see the replay. Whoever has a link to it sees all of it, with every player's hand. You can stop sharing at any time.",
  },
  sharedMeans: {
    zh: "拿到这个链接的人都能看回放，包括每个人的手牌。",
    en: "Whoever has this link sees the replay, with every player's hand.",
  },
  groupMeans: {
    zh: "这是群组里的对局，只有群组成员能打开链接。",
    en: "This is a group's game: only its members can open the link.",
  },
  playersOnly: {
    zh: "这是群组里的私密对局，只有对局的人能看。",
    en: "This is a private game in a group: only its players can see it.",
  },
  publicMeans: {
    zh: "这一局是公开的，回放里能看到每个人的手牌。",
    en: "This game is public. Its replay shows every player's hand.",
  },
  playersShare: {
    zh: "这一局是私密的，只有参战的人能分享。",
    en: "This game is private, and only its players can share it.",
  },
  makeLink: { zh: "生成链接", en: "Make a link" },
  atStep: (step: number) => ({ zh: `从第 ${step} 步开始`, en: `Open at step ${step}` }),
  localOnly: { zh: "这个地址只有这台电脑能打开。", en: "This address opens only on this computer." },
  stop: { zh: "停止分享", en: "Stop sharing" },
  askStop: { zh: "停止分享？", en: "Stop sharing this replay?" },
  stopMeans: {
    zh: "已经发出的链接都会失效，其他玩家发出的也一样。",
    en: "Every link to it stops working, also those that other players sent.",
  },
  closed: {
    zh: "打不开这个回放。它可能是私密的，或者已经停止分享。",
    en: "This replay can't be opened. It may be private, or no longer shared.",
  },
  logIn: { zh: "我参加了这一局，去登录", en: "I played in it: log in" },
  fairness: { zh: "洗牌凭证", en: "Proof of the shuffle" },
  seedGood: { zh: "✓ 种子已核对", en: "✓ Seed checked" },
  seedBad: { zh: "× 种子不符", en: "× Seed mismatch" },
  seedGoodMeans: {
    zh: "本页已核对：结束时公开的随机种子，正是开局时公布了哈希值的那一个，中途没有被换过。",
    en: "This page has checked that the seed revealed at the end is the one whose hash was published at the start, so it was not swapped on the way.",
  },
  seedBadMeans: {
    zh: "公开的随机种子与开局时公布的哈希值不符。这份记录不可信。",
    en: "The revealed seed doesn't match the hash published at the start. Don't trust this record.",
  },
  hash: { zh: "哈希值（SHA-256）", en: "Hash (SHA-256)" },
  seed: { zh: "随机种子", en: "Seed" },
  rerun: {
    zh: "要从种子重演整局，请下载记录并运行：",
    en: "To rerun the whole game from its seed, download it and run:",
  },
  running: { zh: "这局还没有结束，结束后才有回放。", en: "This game is still running. Its replay comes when it ends." },
  watch: { zh: "去观战", en: "Watch it live" },
  notADuel: { zh: "只有三国对决有回放。", en: "Only duels have replays." },
} satisfies Strings;
