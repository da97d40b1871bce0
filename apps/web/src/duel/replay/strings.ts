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
