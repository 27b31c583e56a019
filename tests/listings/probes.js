// Makes a listing report each run of a marked line, with the variables that the line names.

const TEST_OR_JUMP = /^\s*(if|return|continue|\} while)\b/;

/** What stands in for a wall in a language without infinity. */
const HUGE = 2 ** 31 - 1;

function namesOn(text, names) {
  const words = text.replace(/\.\w+|\w+[([]/g, " ").match(/\w+/g);
  return names.filter((name) => words?.includes(name));
}

/** `lines` are `{ text, cues }`. A probe follows a statement or a header, and precedes a test or a jump. */
export function withProbes(language, lines, names) {
  const end = ["py", "go"].includes(language) ? "" : ";";
  const probed = lines.flatMap(({ text, cues }, index) => {
    if (cues.length === 0) return text;
    const probe = `${/^\s*/.exec(text)[0]}probe(${[index, ...namesOn(text, names)].join(", ")})${end}`;
    if (TEST_OR_JUMP.test(text) || cues.includes("move")) return [probe, text];
    return [text, text.endsWith(":") ? `    ${probe}` : probe];
  });
  return `${probed.join("\n")}\n`;
}

/** The numbers in a value, however a language or the page writes them. */
export function numbersIn(text) {
  return text.match(/[-−]?(\d+|inf|∞)/gi).map((word) => {
    const size = Number(word.replace(/^[-−]/, ""));
    return (/^[-−]/.test(word) ? -1 : 1) * (size < HUGE ? size : Infinity);
  });
}

/** What the probes printed: each line that ran, and its variables by name. */
export function readProbes(printed, lines, names) {
  return printed.map((report) => {
    const [line, ...values] = report.split("|");
    const named = namesOn(lines[line].text, names).map((name, index) => [name, numbersIn(values[index])]);
    return { line: Number(line), variables: Object.fromEntries(named) };
  });
}
