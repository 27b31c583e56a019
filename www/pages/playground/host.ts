// What the playground supplies to its element.

import type { Host } from "../../model/host.js";
import type { Opener } from "../../router/opener.js";
import { findLink } from "../../site/link.js";
import type { Site } from "../../site/site.js";
import type { MyDungeons } from "../../storage/my-dungeons.js";
import { tabStorage } from "../../storage/web-storage.js";
import { runInDebug } from "./debug-tab.js";
import { explainJudgeResult } from "./judge-result.js";
import { readText } from "./reader.js";

const PASTE_TEXT = "dungeon-dp:paste";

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
    pasteText: {
      recall() {
        const { v, text } = tabStorage.read(PASTE_TEXT);
        return v === 1 && typeof text === "string" ? text : "";
      },
      keep: (text) => tabStorage.write(PASTE_TEXT, text ? { v: 1, text } : null),
    },
    editAndRun: (listing) => runInDebug(site, listing),
    myDungeons: {
      list: myDungeons.list,
      open: (id) => opener.openSaved(id),
      withRooms: (grid, id) => myDungeons.withRooms(grid, id),
      manage: async () => (await site.load(import("./manage-dialog.js")))?.manageDungeons(site, myDungeons),
    },
  };
}
