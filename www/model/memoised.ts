/** Remembers the last result for as long as the arguments stay the very same. */
export function memoised<Args extends unknown[], Result>(compute: (...args: Args) => Result) {
  let last: { args: Args; result: Result } | undefined;
  return (...args: Args): Result => {
    if (!last?.args.every((arg, index) => arg === args[index])) last = { args, result: compute(...args) };
    return (last as { result: Result }).result;
  };
}
