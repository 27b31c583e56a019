import { gzippedBase64 } from "../../engine/wasm/java/binary.js";
import * as bindings from "../../engine/wasm/java/bindings.js";
import { serve } from "../worker/serve.js";
import { runtimeOn } from "./runtime.js";

serve(runtimeOn(bindings, gzippedBase64));
