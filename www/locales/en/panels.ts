export const panels = {
  legend: "Show",
  names: {
    toolbar: "Toolbar",
    dungeon: "Dungeon",
    table: "Table",
    explanation: "Explanation",
    controls: "Controls",
    code: "Code",
    chart: "Chart",
  },
};
