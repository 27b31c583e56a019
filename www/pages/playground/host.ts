// What the playground supplies to its element.

import type { Host } from "../../model/host.js";
import type { Opener } from "../../router/opener.js";
import { findLink } from "../../site/link.js";
import type { Site } from "../../site/site.js";
import type { MyDungeons } from "../../storage/my-dungeons.js";
import { runInDebug } from "./debug-tab.js";
import { explainJudgeResult } from "./judge-result.js";
import { readText } from "./reader.js";

export function siteHost(site: Site, myDungeons: MyDungeons, opener: Opener): Host {
  return {
    isSite: true,
    readText,
    openLink(text) {
      const hash = findLink(text);
      if (hash) location.hash = hash;
      return !!hash;
    },
    onPasted: (text) => explainJudgeResult(site, text),
    editAndRun: (listing) => runInDebug(site, listing),
    myDungeons: {
      list: myDungeons.list,
      open: (id) => opener.openSaved(id),
      withRooms: (grid, id) => myDungeons.withRooms(grid, id),
      manage: async () => (await site.load(import("./manage-dialog.js")))?.manageDungeons(site, myDungeons),
    },
  };
}
