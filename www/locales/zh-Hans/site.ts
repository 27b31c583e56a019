import type { site as english } from "../en/site.js";

export const site: typeof english = {
  title: "Dungeon DP：一步步看懂地下城游戏",
  rules: "骑士只能向右或向下走，生命值必须始终大于 0。",
  question: "他出发时至少要有多少生命值？",
  navigation: "功能",
  tabs: { watch: "演示", predict: "预测", walk: "闯关", compare: "对比", check: "查错" },
  lesson: "教程",
  lessonPage: "lesson.zh-Hans.html",
  embed: "嵌入",
  figure: "导出图",
  theme: { light: "切换到浅色", dark: "切换到深色" },
  licences: "许可证",
  loadFailed: "这部分内容没能加载。请检查网络后刷新页面。",
  share: {
    button: "分享",
    title: "分享这个地下城",
    copied: "链接已复制，打开后就是这个地下城的这一步。",
    copyByHand: "请复制这个链接，打开后就是这个地下城的这一步。",
    tooLarge: "地下城太大，放不进链接。可以保存成文件发给对方，在“粘贴”里打开。",
  },
  link: {
    cutOff: "链接不完整，无法打开其中的地下城。请向对方要完整的链接。",
    endMissing: "链接的末尾被截断了。地下城是完整的，但步数可能不同。",
    newer: "这个链接来自更新版本的 Dungeon DP，这里打不开。",
    unreadable: (reason) => `无法读取链接里的地下城。${reason}`,
    visiting: "这个地下城来自链接。在你修改它之前，你自己的地下城会一直保留。",
    back: "回到我的",
  },
};
