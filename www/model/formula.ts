export * from "../screen/formula.js";
