import { serve } from "../serve.js";
import { createJavaScript } from "./runtime.js";

serve(async () => {
  // A host whose policy forbids this is told apart now from code that fails.
  new Function();
  return createJavaScript();
});
