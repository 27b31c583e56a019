// For code that we cannot run: a few lines that print its table, to be pasted under My table.

import { html } from "lit/html.js";
import { copyButton } from "../element/copy-button.js";
import { button, option, select } from "../element/widgets.js";
import { type KnownLanguage, LANGUAGE_NAMES } from "../runner/languages/index.js";
import type { Context } from "./context.js";

const countedLoops = (print: string, end: string) =>
  `for (int i = 0; i < m; i++) {\n    for (int j = 0; j < n; j++) ${print};\n    ${end};\n}`;
const SCRIPT = 'for (const row of dp) console.log(row.join(" "));';

const SNIPPETS: Record<KnownLanguage, string> = {
  python: "for row in dp:\n    print(*row)",
  javascript: SCRIPT,
  typescript: SCRIPT,
  java: "for (var row : dp)\n    System.out.println(java.util.Arrays.toString(row));",
  cpp: "for (auto& row : dp) {\n    for (auto need : row) std::cout << need << ' ';\n    std::cout << '\\n';\n}",
  c: countedLoops('printf("%d ", dp[i][j])', 'printf("\\n")'),
  go: "for _, row := range dp {\n    fmt.Println(row)\n}",
  csharp: countedLoops('Console.Write(dp[i, j] + " ")', "Console.WriteLine()"),
  rust: 'for row in &dp {\n    println!("{:?}", row);\n}',
  kotlin: 'for (row in dp) println(row.joinToString(" "))',
  swift: "for row in dp { print(row) }",
  scala: 'for (row <- dp) println(row.mkString(" "))',
  ruby: 'dp.each { |row| puts row.join(" ") }',
  php: 'foreach ($dp as $row) {\n    ksort($row);\n    echo implode(" ", $row), "\\n";\n}',
  dart: "for (final row in dp) print(row);",
};

interface Offer {
  language: KnownLanguage;
  choose(language: KnownLanguage): void;
  openTable(): void;
}

export function tableOffer({ words: { code: words }, t }: Context, { language, choose, openTable }: Offer) {
  const options = Object.entries(LANGUAGE_NAMES).map(([value, name]) =>
    option(value, name, value === language),
  );
  const snippet = SNIPPETS[language];
  return html`<div class="offer">
    <p>${words.offer.steps}</p>
    <pre tabindex="0" role="group" aria-label=${words.offer.lines}>${snippet}</pre>
    <div class="row">
      ${button(words.offer.open, openTable, { className: "primary" })}
      ${copyButton(
        t,
        () => snippet,
        () => document.querySelector(".check .offer pre"),
      )}
      ${select(words.offer.language, options, (value) => choose(value as KnownLanguage))}
    </div>
  </div>`;
}
