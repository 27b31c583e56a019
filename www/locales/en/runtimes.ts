export const runtimes = {
  fixedSizes: (rows: string, cols: string) =>
    `${rows} and ${cols} were set to each dungeon's size, since the code never measures it.`,
  signature: (name: string) =>
    `We cannot tell what to pass to ${name}. Add a calculateMinimumHP(dungeon) that calls it.`,
  input: () =>
    "This code reads its dungeon from the input. Put the work in a calculateMinimumHP(dungeon) that returns the answer.",
  library: (name: string) => `${name} is not available here.`,
  python2: () => "This relies on a part of Python 2 that we do not imitate.",
};
