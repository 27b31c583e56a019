export * from "../panels/explanation.js";
