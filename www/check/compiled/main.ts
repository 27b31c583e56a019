import { serve } from "../worker/serve.js";
import { createRuntime } from "./runtime.js";

serve(createRuntime);
