import type { Crash, Invalid, Limit } from "../../wasm/machine.js";
import type { machine as en } from "../en/machine.js";
import { many } from "../format.js";

const quoted = (code: string) => `“${code}”`;

function invalid(reason: Invalid): string {
  switch (reason.code) {
    case "syntax":
      return `${quoted(reason.near)}处或其后有语法错误。`;
    case "missing":
      return `这里似乎少了${quoted(reason.token)}。`;
    case "no-entry-point":
      return "没有找到接收地下城并返回数字的函数。";
    case "undeclared":
      return `${quoted(reason.name)}在这里没有声明。`;
    case "redeclared":
      return `${quoted(reason.name)}重复声明了。`;
    case "type-mismatch":
      return `这里需要 ${reason.expected} 类型，得到的却是 ${reason.found}。`;
    case "operands":
      return `${quoted(reason.operator)}不能用于 ${reason.types.join(" 和 ")}。`;
    case "no-member":
      return `${reason.owner ? `${reason.owner} ` : "它"}没有${quoted(reason.name)}这个成员。`;
    case "arguments":
      return `不能用参数 (${reason.types.join(", ")}) 调用${quoted(reason.name)}。`;
    case "value-count":
      return `这里应有 ${reason.expected} 个值，实际有 ${reason.found} 个。`;
    case "not-assignable":
      return `不能给${quoted(reason.target)}赋值。`;
    case "missing-return":
      return `${quoted(reason.name)}可能执行到末尾还没有返回值。`;
    case "unassigned":
      return `${quoted(reason.name)}可能还没有赋值。请在声明时给它一个初值。`;
    case "unused":
      return `${quoted(reason.name)}从未使用，Go 不允许这样。`;
    case "constant-range":
      return `${reason.value} 超出了 ${reason.target} 的范围。`;
    case "unreachable":
      return "这条语句永远执行不到，Java 不允许这样。";
    case "needs-instance":
      return `${quoted(reason.name)}属于对象，不能在静态代码中直接使用。`;
    case "captured-changes":
      return `lambda 用到的局部变量${quoted(reason.name)}不能再被修改。`;
    case "private":
      return `${quoted(reason.name)}是私有的，不能在这里使用。`;
    case "not-captured":
      return `lambda 用到了${quoted(reason.name)}，却没有捕获它。请以 [&] 开头。`;
    case "misplaced":
      return `${quoted(reason.text)}不能写在这里。`;
  }
}

function crash(reason: Crash): string {
  switch (reason.code) {
    case "index":
      return `下标 ${reason.index} 越界，长度是 ${reason.length}。`;
    case "null":
      return "使用了空引用或空指针。";
    case "overflow":
      return `溢出：${reason.operation} 超出了 ${reason.bits} 位整数的范围。`;
    case "division-by-zero":
      return "除数为零。";
    case "shift":
      return `移位的位数 ${reason.count} 超出了范围。`;
    case "negative-size":
      return `数组的长度不能是 ${reason.size}。`;
    case "empty":
      return "从空的容器中取元素。";
    case "missing-key":
      return "映射中没有这个键。";
    case "uninitialised":
      return "这里读取了未初始化的值，而答案取决于它。";
    case "freed":
      return "这块内存已经释放了。";
    case "no-return":
      return `${quoted(reason.name)}结束时没有返回值。`;
    case "thrown":
      return `代码因 ${reason.name} 而终止。`;
  }
}

function limit(reason: Limit): string {
  switch (reason.code) {
    case "source-size":
      return `我们的引擎最多接受 ${many(reason.bytes)} 字节的代码。`;
    case "source-depth":
      return `我们的引擎最多接受 ${reason.levels} 层嵌套的代码。`;
    case "steps":
      return `执行了 ${many(reason.steps)} 步仍没有答案。`;
    case "memory":
      return `同时占用的内存超过了 ${many(reason.values)} 个值。`;
    case "depth":
      return `递归深度超过了 ${many(reason.calls)} 层。`;
  }
}

export const machine: typeof en = {
  invalid,
  crash,
  limit,
  unsupported: (construct) =>
    construct ? `我们的引擎不支持${quoted(construct)}。` : "我们的引擎无法执行这个操作。",
};
