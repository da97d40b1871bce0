import { listLimits } from "@taoyuan/protocol/wordlists";
import type { Strings } from "../ui/index.ts";

const figure = (count: number): string => count.toLocaleString("en");
const counted = (count: number, one: string, many: string): string => `${figure(count)} ${count === 1 ? one : many}`;

export const strings = {
  blurb: {
    zh: "导入自己的单词，用来练习、听写或给全班出题",
    en: "Bring your own words, to practise or to quiz a class",
  },
  toQuiz: { zh: "返回答题", en: "Back to the quiz" },
  saved: { zh: "已保存的词表", en: "Saved lists" },
  none: { zh: "还没有词表，先添加一份吧", en: "No lists yet. Add your first one." },
  entries: (count: number) => ({ zh: `${figure(count)} 条`, en: counted(count, "entry", "entries") }),
  shared: { zh: "已分享", en: "Shared" },
  quiz: { zh: "答题", en: "Quiz" },
  quizOn: { zh: "用这份词表答题", en: "Quiz on this list" },

  add: { zh: "添加词表", en: "Add a list" },
  upload: { zh: "上传文件", en: "Upload a file" },
  paste: { zh: "粘贴文字", en: "Paste text" },
  choose: { zh: "选择文件", en: "Choose a file" },
  orDrop: { zh: "或把文件拖到这里", en: "or drop it here" },
  formats: {
    zh: `支持 Excel（.xlsx）、CSV、TXT、Anki 导出的文本和 qwerty-learner 的 JSON。最大 5 MB、${figure(listLimits.entries)} 条。`,
    en: `Excel (.xlsx), CSV, TXT, Anki text exports or qwerty-learner JSON. Up to 5 MB and ${figure(listLimits.entries)} entries.`,
  },
  words: { zh: "单词和释义", en: "Words and meanings" },
  pasteHint: {
    zh: "每行一个单词和它的释义，音标可有可无。也可以直接从表格里复制。",
    en: "One word and its meaning on each line; phonetics are optional. Cells copied from a spreadsheet work too.",
  },
  example: {
    zh: "apple 苹果\nbrave [breɪv] adj. 勇敢的\nlook after 照顾",
    en: "apple - a round fruit\nbrave [breɪv] not afraid\nlook after - take care of",
  },
  preview: { zh: "预览", en: "Preview" },
  reading: { zh: "正在读取…", en: "Reading…" },
  unreadable: { zh: "打不开这个文件，请重新选择", en: "That file can't be opened; choose it again" },
  defaultName: (month: number, day: number) => ({ zh: `${month}月${day}日的词表`, en: `Words of ${day}/${month}` }),

  found: (count: number) => ({ zh: `读到 ${figure(count)} 条`, en: `${counted(count, "entry", "entries")} found` }),
  leftOut: (count: number) => ({ zh: `有 ${count} 列没有保留`, en: `${counted(count, "column", "columns")} left out` }),
  unnamed: { zh: "没有标题的一列", en: "A column with no header" },
  addSkipped: { zh: "补上", en: "Add it" },
  discardAsk: { zh: "放弃在预览里做的修改？", en: "Discard your changes to the preview?" },
  discard: { zh: "放弃", en: "Discard" },
  skipped: (count: number) => ({ zh: `跳过了 ${figure(count)} 行`, en: `${counted(count, "row", "rows")} skipped` }),
  warned: (count: number) => ({
    zh: `${figure(count)} 行已读入，请留意`,
    en: `${counted(count, "row", "rows")} to check`,
  }),
  line: (line: number) => ({ zh: `第 ${line} 行`, en: `Line ${line}` }),
  name: { zh: "词表名称", en: "Name of the list" },
  badName: { zh: `名称需要 1 到 ${listLimits.name} 个字`, en: `A name has 1 to ${listLimits.name} characters` },
  privateAtFirst: { zh: "保存后只有你能看到，之后可以分享。", en: "Only you will see it, until you share it." },
  save: { zh: "保存", en: "Save" },
  back: { zh: "返回", en: "Back" },

  list: { zh: "词表", en: "Word list" },
  fromOther: { zh: "别人分享的词表", en: "Shared with you" },
  allEntries: { zh: "词条", en: "Entries" },
  place: { zh: "序号", en: "No." },
  word: { zh: "单词", en: "Word" },
  meaning: { zh: "释义", en: "Meaning" },
  phonetic: { zh: "音标", en: "Phonetic" },
  unit: { zh: "单元", en: "Unit" },
  allUnits: { zh: "全部单元", en: "All units" },
  exampleOf: { zh: "例句", en: "Example" },
  edit: { zh: "修改", en: "Edit" },
  editWord: (word: string) => ({ zh: `修改 ${word}`, en: `Edit ${word}` }),
  editing: (place: number) => ({ zh: `修改第 ${place} 条`, en: `Edit entry ${place}` }),
  addEntry: { zh: "添加词条", en: "Add an entry" },
  goesAt: (place: number) => ({ zh: `将成为第 ${place} 条`, en: `It will be entry ${place}` }),
  removeEntryAsk: (word: string) => ({ zh: `删除 ${word}？`, en: `Delete ${word}?` }),
  overtaken: {
    zh: "这份词表刚在别处改过，你的修改还没有保存。你输入的内容都还在，看一下再保存吧。",
    en: "The list has just been changed elsewhere, so your change is not saved yet. What you typed is still here: check it, and save again.",
  },
  nowReads: (text: string) => ({ zh: `这一条现在是：${text}`, en: `This entry now reads: ${text}` }),
  nowGone: {
    zh: "这一条已在别处删除，保存会把它重新加上。",
    en: "This entry has been removed elsewhere. Saving adds it again.",
  },
  replace: { zh: "换成新文件", en: "Replace from a file" },
  replaceTitle: { zh: "用新内容替换全部词条", en: "Replace all the entries" },
  replaceHint: (count: number) => ({
    zh: `将替换现有的 ${figure(count)} 条。链接不变，以前的成绩也不变。`,
    en: `This replaces the list's ${counted(count, "entry", "entries")}. Its link and past results stay as they are.`,
  }),
  replaceNow: { zh: "替换", en: "Replace" },
  replaceOvertaken: {
    zh: "这份词表刚在别处改过，所以还没有替换。再按一次“替换”会覆盖那些修改。",
    en: "The list has just been changed elsewhere, so nothing is replaced yet. Press Replace again to overwrite that change.",
  },
  replaced: { zh: "已替换", en: "Replaced" },
  search: { zh: "查找单词或释义", en: "Find a word or a meaning" },
  noMatch: { zh: "没有找到", en: "Nothing matches" },
  share: { zh: "通过链接分享", en: "Share by link" },
  shareHint: {
    zh: "开启后，拿到链接的人都能查看、导出，并用它答题。",
    en: "Anyone with the link can then read it, export it and be quizzed on it.",
  },
  link: { zh: "链接", en: "Link" },
  copyLink: { zh: "复制链接", en: "Copy link" },
  localOnly: {
    zh: "这个链接只在这台电脑上有效。要让别人打开，请用 --lan 启动大厅，或设置 PUBLIC_URL。",
    en: "This link works only on this computer. For others to open it, start the hall with --lan or set PUBLIC_URL.",
  },
  rename: { zh: "改名", en: "Rename" },
  remove: { zh: "删除", en: "Delete" },
  removeAsk: { zh: "删除这份词表？", en: "Delete this list?" },
  removeBody: {
    zh: "删除后无法恢复，分享的链接也会失效。",
    en: "This can't be undone, and its link will stop working.",
  },
} satisfies Strings;
