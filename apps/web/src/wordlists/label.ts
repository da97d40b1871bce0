/** Apart from the other strings, as the lobby's first load needs it. */
export const myLists = { zh: "我的词表", en: "My word lists" };
