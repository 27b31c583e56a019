export const worksheets = {
  title: "Worksheets",
  fields: { count: "Sheets", rows: "Rows", cols: "Columns", seed: "Seed" },
  refusal: (field: string, least: number, most: number) =>
    `“${field}” takes a whole number from ${least} to ${most}.`,
  making: (done: number, count: number) => `Making the sheets: ${done} of ${count}…`,
  note: "Each sheet has a different dungeon, and the same size and seed give the same set again. For a PDF, choose it in the print dialog.",
  newSet: "New set",
  printed: "Printed before",
  printedSet: (
    { count, rows, cols, seed }: Record<"count" | "rows" | "cols" | "seed", number>,
    day: string,
  ) => `${day}: ${count} of ${rows} × ${cols}, seed ${seed}`,
  set: ({ rows, cols, seed }: Record<"rows" | "cols" | "seed", number>) => `${rows} × ${cols}, seed ${seed}`,
  preview: "Preview",
  part: "What to print",
  parts: { sheets: "The sheets, a page each", key: "The key" },
  print: "Print",
  sheet: (number: number) => `Dungeon Game: sheet ${number}`,
  name: "Name:",
  rules:
    "A knight enters the top left room to rescue the princess in the bottom right one. He moves only right or down. Every room, the first and the last too, adds its number to his health, which must stay above\u00a00.",
  tasks: [
    "In each cell of the table, write the least health with which he can enter that room and still rescue her.",
    "Draw his best route on the dungeon.",
  ],
  dungeon: "Dungeon",
  table: "Health needed",
  answer: "The least health that he can start with:",
  key: ({ rows, cols, seed }: Record<"rows" | "cols" | "seed", number>) =>
    `Key: ${rows} × ${cols}, seed ${seed}`,
  solution: (number: number, answer: number) => `Sheet ${number}: he needs ${answer}.`,
  route: "Route:",
};
