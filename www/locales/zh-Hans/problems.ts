import type { Cause, Place, Problem } from "../../wasm/internal.js";
import type { problems as english } from "../en/problems.js";
import { place as roomPlace } from "../format.js";

const textPlace = ({ line, column }: Place) => `第 ${line} 行第 ${column} 列`;

function where({ place, room }: Problem): string {
  if (!place) return room ? `房间 ${roomPlace(room)}：` : "";
  const row = room && room.row + 1 !== place.line ? `（地下城的第 ${room.row + 1} 行）` : "";
  return `${textPlace(place)}${row}：`;
}

function reason(cause: Cause): string {
  switch (cause.code) {
    case "empty":
      return "地下城至少要有一个房间";
    case "ragged":
      return `这一行有 ${cause.found} 个房间，第一行却有 ${cause.expected} 个`;
    case "too-large":
      return "地下城最多 4,096 行、4,096 列";
    case "not-a-number":
      return `${cause.found} 不是数字`;
    case "not-an-integer":
      return `${cause.found} 不是整数`;
    case "out-of-range":
      return `${cause.found} 超出了 ±1,000,000,000 的范围`;
    case "not-a-grid":
      return "地下城应是二维数组，或带 Int32Array 的 { rows, cols, cells }";
    case "cell-count":
      return `这个尺寸应有 ${cause.expected} 个房间，实际有 ${cause.found} 个`;
    case "unknown-method":
      return `没有名为 ${cause.found} 的方法`;
    case "no-grid":
      return "这段文字里没有找到数字矩阵";
    case "missing-value":
      return "这里缺少一个值";
    case "ambiguous-number":
      return `${cause.found} 可能是一个数，也可能是几个数，请去掉数字里的分隔符`;
    case "not-a-row":
      return `${cause.found} 不是一行数字`;
    case "unmatched-bracket":
      return "这个括号没有配对，文字可能被截断了";
    case "several-readings":
      return `这段文字有 ${cause.count} 种读法`;
    case "skipped-data":
      return "这里可能是数据，但没有读入";
    case "text-too-long":
      return "文字超过了 256 MB";
    case "too-deep":
      return "括号嵌套超过了 64 层";
    case "too-many-lines":
      return "文字超过了 65,536 行（括号里的每一行也算在内）";
    case "out-of-memory":
      return "内存不足，无法完成";
  }
}

export const problems: typeof english = {
  problem: (problem) => `${where(problem)}${reason(problem.cause)}。`,
  warning({ warning }) {
    switch (warning.code) {
      case "several-readings":
        return `这段文字有 ${warning.count} 种读法${warning.offered < warning.count ? `，只保留了前 ${warning.offered} 种` : ""}。`;
      case "skipped-data":
        return `${textPlace(warning.place)}：这里可能是数据，但没有读入。`;
      case "skipped-labels":
        return `${textPlace(warning.place)}：这里被当作行号、列号或表头，没有读入。`;
    }
  },
  wholeNumber: "请输入一个整数。",
  badSetting: (name, text, examples) => `“${text}”不是有效的 ${name}。可以用：${examples}。`,
  badDungeon: (reason) => `无法读取地下城。${reason}`,
  unreadableFile: "打不开这个文件。",
  fileTooLarge: "文件超过了 256 MB。",
  noMemory: "内存不足，无法完成。请换一个小一些的地下城。",
  noWasm:
    "本演示需要支持 SIMD 的 WebAssembly。请升级浏览器，或在页面的内容安全策略中允许 'wasm-unsafe-eval'。",
};
