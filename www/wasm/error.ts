/** Input that was refused. The module keeps working afterwards. */
export class DungeonError extends Error {
  override readonly name = "DungeonError";
  /** What was wrong, such as `"ragged"` or `"out-of-range"`. */
  readonly code: string;
  /** The room at fault, from 0, where there is one. */
  declare readonly row?: number;
  declare readonly col?: number;
  /** The place in the text, from 1, where there is one. */
  declare readonly line?: number;
  declare readonly column?: number;

  constructor(
    code: string,
    message: string,
    position?: Pick<DungeonError, "row" | "col" | "line" | "column">,
  ) {
    super(message);
    this.code = code;
    Object.assign(this, position);
  }
}
