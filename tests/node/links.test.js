// Finding a link in what people paste.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../../scripts/bundle/esbuild.js";

const { core, findLink, openLink } = await importSource("www/site/link.ts", "www/wasm/core.ts");
await core.load();

const HASH = "#size=2x2&dungeon=3,-9;-1,4&mode=watch&method=greedy&step=2&v=1";
const LINK = `https://example.org/dp/${HASH}`;

test("a link is found however it is wrapped", () => {
  for (const text of [
    ` ${LINK}\n`,
    HASH,
    encodeURIComponent(LINK),
    encodeURIComponent(encodeURIComponent(LINK)),
    LINK.replace(/#.*/, `#${encodeURIComponent(HASH.slice(1))}`),
    `https://mail.example.com/redirect?to=${encodeURIComponent(LINK)}&from=inbox`,
    `Look at ${LINK}. It fails at step 2, with 3 health!`,
    `看看这个：${LINK}，第 2 步。`,
    `See https://example.org/#top and [this one](${LINK})`,
    `<${LINK}>`,
    `<a href="${LINK.replaceAll("&", "&amp;")}">here</a>`,
    `Try example.org/dp/${HASH} first`,
  ])
    assert.equal(findLink(text), HASH, text);
});

test("a typed link is not cut at a space, a line break or the site's own minus sign", () => {
  for (const rooms of ["-4, 2; 3, -19", "-4,2;\n3,-19", "−4,2;3,−19"])
    assert.equal(findLink(`https://example.org/#dungeon=${rooms} is mine`), "#dungeon=-4,2;3,-19");
});

test("a typed link whose rooms only spaces divide is refused, not cut", async () => {
  const { fault, grid } = await openLink(findLink("https://example.org/#dungeon=-2 -3;-5 1"));
  assert.deepEqual([fault.cause.code, grid], ["not-a-number", undefined]);
});

test("a dungeon beside a comment or another site's address is no link", () => {
  for (const text of [
    "#size=2\n[[1,2],[3,4]]",
    "g = [[1,2]] #dungeon=small",
    "https://leetcode.com/problems/dungeon-game/#description [[1,2]]",
  ])
    assert.equal(findLink(text), undefined, text);
});

test("an address whose fields are wholly percent-encoded opens", async () => {
  assert.deepEqual(await openLink(`#${encodeURIComponent(HASH.slice(1))}`), await openLink(HASH));
});
