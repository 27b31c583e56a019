// Changes one token at a time in a right solution.

const PAIRS = "+ -,+= -=,< <=,> >=,< >,== !=,=== !==,&& ||,and or,min max,i j,m n,r c,row col,rows cols,x y";
const TOKEN =
  /#.*|\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|".*?"|'.*?'|\w+|[=!]==|[-+<>=!]=|\+\+|--|=>|->|&&|\|\||\S/g;

function replacements(token) {
  if (/^\d$/.test(token)) return [Number(token) + 1, Number(token) - 1].map(String);
  const pairs = PAIRS.split(",").map((pair) => pair.split(" "));
  return pairs.filter((pair) => pair.includes(token)).map((pair) => pair.find((other) => other !== token));
}

/** Every one-token change, with its line. */
export function mutants(code) {
  return [...code.matchAll(TOKEN)].flatMap(({ 0: token, index }) =>
    replacements(token).map((other) => ({
      code: code.slice(0, index) + other + code.slice(index + token.length),
      line: code.slice(0, index).split("\n").length,
    })),
  );
}
