import type { Strings } from "../ui/index.ts";

export const strings = {
  subtitle: {
    zh: "社团和班级：自己的牌桌、聊天和排名",
    en: "Clubs and classes, with tables, a chat and standings of their own",
  },
  kinds: { club: { zh: "社团", en: "Club" }, class: { zh: "班级", en: "Class" } },
  roles: {
    owner: { zh: "群主", en: "Owner" },
    leader: { zh: "群管理", en: "Leader" },
    member: { zh: "成员", en: "Member" },
  },
  size: (count: number) => ({ zh: `${count} 人`, en: count === 1 ? "1 member" : `${count} members` }),
  save: { zh: "保存", en: "Save" },
  alias: { zh: "群内名字", en: "Alias in the group" },

  list: {
    none: {
      zh: "你还没有加入群组。用加群码加入，或者自己建一个。",
      en: "You are in no group yet. Join with a code, or found one.",
    },
    waiting: { zh: "等待批准", en: "Awaiting approval" },
    withdraw: { zh: "撤回申请", en: "Withdraw" },
    join: { zh: "用加群码加入", en: "Join with a code" },
    found: { zh: "建群组", en: "Found a group" },
  },

  charter: {
    name: { zh: "群组名称", en: "Group's name" },
    kind: { zh: "类型", en: "Kind" },
    kindHint: {
      zh: "在班级里，成员填好群内名字后，只有群主和群管理能改。",
      en: "In a class, only leaders can change an alias once it is set.",
    },
    approval: { zh: "加入需要批准", en: "Approve newcomers" },
    approvalHint: {
      zh: "拿着链接或加群码来的人，要等群主或群管理同意",
      en: "Whoever comes with the link or code waits for a leader",
    },
    found: { zh: "建立", en: "Found it" },
    settings: { zh: "群组设置", en: "Group settings" },
    close: { zh: "解散群组", en: "Close the group" },
    askClose: (name: string) => ({ zh: `解散“${name}”？`, en: `Close “${name}”?` }),
    closeMeans: {
      zh: "聊天、赛季和活动都会删除，不能恢复。",
      en: "Its chat, seasons and events are deleted. This can't be undone.",
    },
  },

  join: {
    title: { zh: "加入群组", en: "Join a group" },
    code: { zh: "加群码", en: "Group code" },
    codeHint: { zh: "向群主或群管理要", en: "Ask one of its leaders for it" },
    next: { zh: "下一步", en: "Next" },
    another: { zh: "输入别的加群码", en: "Enter another code" },
    invited: { zh: "有人邀请你加入一个群组。", en: "You are invited to a group." },
    aliasHint: { zh: "可以不填。只有群组成员看得到。", en: "Optional. Only its members see it." },
    classHint: {
      zh: "请填真实姓名，方便老师认出你。只有班里的人看得到。",
      en: "Use the name that your teacher knows. Only the class sees it.",
    },
    join: { zh: "加入", en: "Join" },
    ask: { zh: "申请加入", en: "Ask to join" },
    asked: {
      zh: "申请已发出，批准后会自动进入。",
      en: "You have asked. This page opens the group once a leader approves.",
    },
  },

  page: {
    goneTitle: { zh: "找不到这个群组", en: "No such group" },
    gone: { zh: "它可能已经解散，或者你不在里面。", en: "It may have closed, or you aren't in it." },
    mine: { zh: "我的群组", en: "My groups" },
    invite: { zh: "邀请", en: "Invite" },
    leave: { zh: "退出群组", en: "Leave the group" },
    askLeave: (name: string) => ({ zh: `退出“${name}”？`, en: `Leave “${name}”?` }),
    leaveMeans: { zh: "再加入需要加群码。", en: "You will need its code to come back." },
    leavingClassMeans: {
      zh: "退出后，要老师允许才能再加入。",
      en: "You can come back only if a teacher readmits you.",
    },
    sections: { zh: "群组的栏目", en: "Parts of the group" },
    tabs: {
      homework: { zh: "作业", en: "Homework" },
      tables: { zh: "牌桌", en: "Tables" },
      chat: { zh: "群聊", en: "Chat" },
      events: { zh: "活动", en: "Events" },
      standings: { zh: "排名", en: "Standings" },
      members: { zh: "成员", en: "Members" },
    },
    ratings: { zh: "成员等级分", en: "Members' ratings" },
  },

  notice: {
    title: { zh: "公告", en: "Notice" },
    write: { zh: "写公告", en: "Write a notice" },
    edit: { zh: "修改公告", en: "Edit the notice" },
    hint: { zh: "留空就是撤下公告", en: "Leave it empty to take it down" },
  },

  tables: {
    open: { zh: "开一桌", en: "Open a table" },
    none: { zh: "现在没有牌桌", en: "No table is open" },
    means: {
      zh: "这里的牌桌、对局和回放只有成员看得到。",
      en: "Only members see these tables, their games and their replays.",
    },
  },

  games: {
    title: { zh: "过往对局", en: "Past games" },
    none: { zh: "还没有打完的对局", en: "No game has been played yet" },
    won: (names: string) => ({ zh: `${names} 获胜`, en: `Won by ${names}` }),
    noWinner: { zh: "没有胜者", en: "No winner" },
    crowd: (count: number) => ({ zh: `${count} 人参加`, en: `${count} players` }),
    rated: { zh: "排位", en: "Rated" },
    comma: { zh: "、", en: ", " },
  },

  door: {
    invite: { zh: "邀请加入", en: "Invite people" },
    copyCode: { zh: "复制加群码", en: "Copy the code" },
    replace: { zh: "更换加群码", en: "Replace the code" },
    askReplace: { zh: "更换加群码？", en: "Replace the code?" },
    replaceMeans: {
      zh: "旧的加群码、链接和二维码立即失效，已加入的人不受影响。",
      en: "The old code, link and QR code stop working. Members stay.",
    },
    invites: {
      zh: "新来的人可以直接用这个加群码注册。",
      en: "Newcomers to the hall can also register with this code.",
    },
    needsInvitation: {
      zh: "没有账号的人还需要大厅的邀请码。可以请大厅管理员允许用加群码注册。",
      en: "People with no account also need the hall's invitation code. An admin can let this code serve as one.",
    },
    requests: { zh: "等待批准", en: "Waiting for approval" },
    approve: { zh: "同意", en: "Approve" },
    approveAll: { zh: "全部同意", en: "Approve all" },
    decline: { zh: "拒绝", en: "Decline" },
    removed: { zh: "被移出的人", en: "Removed" },
    readmit: { zh: "允许再加入", en: "Let them back" },
  },

  members: {
    search: { zh: "搜索成员", en: "Search members" },
    online: { zh: "在线", en: "Online" },
    manage: { zh: "管理", en: "Manage" },
    manageOne: (name: string) => ({ zh: `管理 ${name}`, en: `Manage ${name}` }),
    myAlias: { zh: "改名字", en: "My alias" },
    promote: { zh: "设为群管理", en: "Make a leader" },
    demote: { zh: "取消群管理", en: "Make a member" },
    passOn: { zh: "转让群主", en: "Make the owner" },
    askPassOn: (name: string) => ({ zh: `把群主转让给 ${name}？`, en: `Pass the group on to ${name}?` }),
    passOnMeans: { zh: "你会成为群管理，不能自己收回。", en: "You become a leader, and can't take it back." },
    remove: { zh: "移出群组", en: "Remove" },
    askRemove: (name: string) => ({ zh: `把 ${name} 移出群组？`, en: `Remove ${name} from the group?` }),
    removeMeans: {
      zh: "除非你们允许，对方不能再用加群码加入。",
      en: "No code will let them back until a leader allows it.",
    },
  },
} satisfies Strings;
