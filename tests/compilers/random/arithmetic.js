// A random case that mixes widths and conversions. Its statements see `rooms`, a row of five.
//
// A dialect lists its `types` as `{ name, float }`, and says how to write a `declare`, `cast`,
// `print`, `when` and `repeat`. If it `promotes`, an operator's operands may differ in type.
// Its `barrier` is put around each operation.

const STATEMENTS = 16;
const DEPTH = 3;
const COMPARISONS = ["<", "<=", "==", "!=", ">", ">="];

export function arithmeticCase(dialect, random) {
  const pick = (items) => items[random(0, items.length - 1)];
  const variables = dialect.types.map((type, index) => ({ name: `v${index}`, type }));
  const integers = dialect.types.filter((type) => !type.float);
  const variableOf = (type) => variables.find((variable) => variable.type === type).name;

  /** A float that does not fit an integer type has no portable conversion, so it is made to fit. */
  const convert = (from, to, code) =>
    dialect.cast(
      to,
      from.float && !to.float && !dialect.saturates ? `bounded(${dialect.cast(dialect.double, code)})` : code,
    );

  /** An operand beside one of this type. */
  const operand = (type, depth) =>
    expression(dialect.promotes ? pick(type.float ? dialect.types : integers) : type, depth);

  /** An operator and a right operand that is rarely out of its range. */
  function operation(type, depth) {
    const operator = pick(type.float ? ["+", "-", "*", "/"] : dialect.operators);
    if (operator === "<<" || operator.startsWith(">>"))
      return [operator, `(${expression(pick(integers), depth)} & ${pick(dialect.shiftMasks)})`];
    const divides = operator === "/" || operator === "%";
    if (random(0, 3) === 0 || (divides && type.float))
      return [operator, type.float ? `${random(1, 9)}.${random(1, 9)}` : String(random(1, 127))];
    return [operator, divides && random(0, 9) ? `(${operand(type, depth)} | 1)` : operand(type, depth)];
  }

  function condition(depth) {
    const type = pick(dialect.types);
    const comparison = `${expression(type, depth)} ${pick(COMPARISONS)} ${operand(type, depth)}`;
    return depth > 0 && random(0, 2) === 0
      ? `${comparison} ${pick(["&&", "||"])} !(${condition(0)})`
      : comparison;
  }

  /** Of this type, or of what it is promoted to. It is never a constant. */
  function expression(type, depth) {
    const form = depth === 0 ? 0 : random(0, 9);
    if (form === 0) return variableOf(type);
    if (form <= 2) {
      const from = pick(dialect.types);
      return convert(from, type, expression(from, depth - 1));
    }
    if (form === 3)
      return `(${type.float ? "-" : pick(["-", dialect.complement])}${expression(type, depth - 1)})`;
    if (form === 4)
      return dialect.choose(() => condition(0), expression(type, depth - 1), operand(type, depth - 1));
    return `${dialect.barrier ?? ""}(${expression(type, depth - 1)} ${operation(type, depth - 1).join(" ")})`;
  }

  function assignment({ name, type }) {
    const form = random(0, 5);
    if (form === 0) return `${name}${pick(["++", "--"])};`;
    if (form <= 2) return `${name} ${operation(type, DEPTH - 1).join("= ")};`;
    const value = expression(type, DEPTH);
    return `${name} = ${dialect.narrowsSilently ? value : dialect.cast(type, value)};`;
  }

  function statement() {
    const target = pick(variables);
    const forms = [
      () => dialect.when(condition(1), assignment(target), assignment(target)),
      () => dialect.repeat(random(2, 4), assignment(target)),
    ];
    return [forms[random(0, 5)]?.() ?? assignment(target), dialect.print(target.type, target.name)];
  }

  return [
    ...variables.map(({ name, type }) =>
      dialect.declare(type, name, dialect.cast(type, `rooms[${random(1, 4)}]`)),
    ),
    ...Array.from({ length: STATEMENTS }, statement).flat(),
    ...variables.map(({ name, type }) => dialect.print(type, name)),
  ];
}

/** What Java, C and C++ write alike. */
export const C_LIKE = {
  promotes: true,
  complement: "~",
  cast: (type, code) => `((${type.name}) ${code})`,
  declare: (type, name, value) => `${type.name} ${name} = ${value};`,
  choose: (condition, then, otherwise) => `(${condition()} ? ${then} : ${otherwise})`,
  when: (condition, then, otherwise) => `if (${condition}) ${then} else ${otherwise}`,
  repeat: (times, body) => `for (int round = 0; round < ${times}; round++) ${body}`,
};

export const OPERATORS = ["+", "+", "-", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"];
export const integerTypes = (...names) => names.map((name) => ({ name }));
export const floatTypes = (...names) => names.map((name) => ({ name, float: true }));
