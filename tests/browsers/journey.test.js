import { test } from "node:test";
import { lacking } from "../tools.js";
import { BROWSERS } from "./drivers.js";
import { journey } from "./journey.js";

for (const [name, { needs, launch }] of Object.entries(BROWSERS))
  test(`the main journey in ${name}`, { skip: lacking(...needs) }, journey(name, launch));
