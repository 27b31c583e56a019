import type { present as english } from "../en/present.js";

export const present: typeof english = {
  title: "投影演示",
  keys: "Page Down 和 Page Up 翻步，C 显示代码，Esc 退出。",
  showCode: "显示代码",
  hideCode: "隐藏代码",
};
