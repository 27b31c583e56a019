export const present = {
  title: "Presentation",
  keys: "Page Down and Page Up step. C shows the code, and Esc leaves.",
  showCode: "Show the code",
  hideCode: "Hide the code",
};
