// What the playground supplies to its element.

import type { Host } from "../../model/host.js";
import type { Opener } from "../../router/opening.js";
import type { Site } from "../../site/site.js";
import type { Library } from "../../storage/library.js";
import { runInDebug } from "./debug-tab.js";
import { explainJudgeResult } from "./judge-result.js";
import { readText } from "./reader.js";

/** Any copy of the site may have made it, so only what follows the `#` counts. */
const OUR_LINK = /^\s*\S*?(#(?:\S*&)?(?:dungeon|z|size|local)=\S*)\s*$/;
const LONGEST_LINK = 1_000_000;

export function siteHost(site: Site, library: Library, opener: Opener): Host {
  return {
    isSite: true,
    readText,
    openLink(text) {
      const hash = text.length < LONGEST_LINK && OUR_LINK.exec(text)?.[1];
      if (hash) location.hash = hash;
      return !!hash;
    },
    onPasted: (text) => explainJudgeResult(site, text),
    editAndRun: (listing) => runInDebug(site, listing),
    ownDungeons: {
      entries: library.entries,
      open: (id) => opener.openEntry(id),
      manage: async () => (await site.load(import("./manage-dialog.js")))?.manageDungeons(site, library),
    },
  };
}
