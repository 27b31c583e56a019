// The reasons that Debug gives and its words explain.

/** Why a runtime could not be started. */
export type LoadFailure =
  | { cause: "status"; file: string; status: number }
  | { cause: "unreachable" | "stalled" | "web-page" | "damaged"; file: string }
  /** The host's content security policy forbids the sandbox. */
  | { cause: "policy" }
  /** It arrived, but never finished starting. */
  | { cause: "start" }
  | { cause: "browser"; message: string };

/** `endless` is a sudden stop that no growth explains. `every-route` grew as the number of routes does. */
export type StallCause = "endless" | "every-route" | "slow" | "printing";
