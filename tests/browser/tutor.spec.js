import { oracle, TRAP } from "../oracle.js";
import { expect, PHONE, test } from "./fixtures.js";

test.describe("Compare", () => {
  test("opens on a method that fails, calls a right answer lucky, and breaks each method", async ({
    page,
    dp,
  }) => {
    await dp.open();
    await page.getByRole("button", { name: "Why not…?" }).click();
    await expect(dp.explanation).toContainText("It says 8, but 7 is enough.");
    await page.getByLabel("Method").selectOption("greedy");
    await expect(dp.explanation).toContainText("It says 7: right, by luck.");
    for (const method of ["greedy", "best-sum", "forward"]) {
      await page.getByLabel("Method").selectOption(method);
      await dp.button("Break it").click();
      const [answer, truth] = [await dp.read("answer"), oracle(await dp.read("dungeon"))];
      expect(answer).toBeGreaterThan(truth);
      await expect(dp.explanation).toContainText(`It says ${answer}, but ${truth} is enough.`);
    }
  });

  test("shows both routes and curves, and where the winning route was thrown away", async ({ page, dp }) => {
    await dp.open(`#mode=compare&method=forward&dungeon=${TRAP.join(";")}`);
    await expect(dp.explanation).toContainText(
      "(1, 2), marked !. It kept the one from the left, which gets this far on a start of 2, not 3. Yet the other collects 2 more",
    );
    await expect(dp.room(1, 1)).toHaveAccessibleName(/chosen/);
    await expect(dp.room(0, 2)).toHaveAccessibleName(/read/);
    await expect(dp.room(1, 0)).toHaveAccessibleName(/on the route/);
    await expect(dp.element.locator('[data-board=best] [data-row="0"][data-col="2"]')).toHaveAccessibleName(
      /on the route/,
    );
    await expect(page.getByRole("img", { name: /3, 4, 1, 4, 4, 1;.*5, 6, 6, 4, 4, 1/ })).toBeVisible();
    await dp.button("Watch it happen").click();
    await expect(dp.explanation).toContainText("Yet the other has the higher total");
    await expect(page.getByRole("button", { name: "Watch", exact: true })).toHaveAttribute(
      "aria-current",
      "page",
    );
  });

  test("keeps the method and the focus on a trip to Watch, and says when the route goes elsewhere", async ({
    page,
    dp,
  }) => {
    await dp.open("#dungeon=0,-1,2,-1;0,0,0,-2");
    await page.getByRole("button", { name: "Why not…?" }).click();
    await dp.button("Watch it happen").click();
    await expect(dp.button("Play")).toBeFocused();
    await page.getByRole("button", { name: "Why not…?" }).click();
    expect(await dp.read("method")).toBe("forward");
    await expect(dp.explanation).toContainText("It ends on another route");
    await dp.button("Break it yourself").click();
    await expect(dp.explanation).toContainText("Undo brings it back");
  });

  test("tells the student when their own edit breaks it", async ({ page, dp }) => {
    await dp.open("#mode=compare&method=greedy&dungeon=0,0,0;0,0,0");
    await dp.button("Break it yourself").click();
    await expect(dp.explanation).toContainText("Still right");
    await dp.room(1, 1).click();
    await page.keyboard.type("-1\n");
    await expect(dp.explanation).toContainText("You broke it: 2 against 1.");
  });
});

test.describe("Walk", () => {
  test("steers by keys, names the move that lost, and undoes", async ({ page, dp }) => {
    await dp.open(`#mode=walk&health=3&dungeon=${TRAP.join(";")}`);
    for (const way of ["Down", "Down", "Right", "Right"]) await page.keyboard.press(`Arrow${way}`);
    await expect(dp.explanation).toContainText("He falls in room (2, 1).");
    await expect(dp.explanation).toContainText(
      "already lost after move 1, down into (1, 0): from there he needed 6, and had 4",
    );
    await dp.button("Undo move").click();
    await expect(page.getByRole("meter")).toHaveAttribute("aria-valuenow", "1");
    await dp.room(0, 0).click();
    for (const way of ["Right", "Right", "Down", "Down"]) await page.keyboard.press(`Arrow${way}`);
    await expect(dp.explanation).toContainText(/Rescued, with 1 left.*3 is the least/s);
  });

  test("every route dies at 6, and one opens at 7", async ({ page, dp }) => {
    await dp.open("#step=end");
    await dp.button("Try it with 6").click();
    const surviving = page.getByRole("gridcell", { name: "on a surviving route" });
    await expect.poll(() => dp.board("table")).toBe("4 1 4 / ✕ ✕ 5 / ✕ ✕ ✕");
    await expect(surviving).toHaveCount(0);
    await page.getByRole("slider", { name: "Start health" }).press("ArrowRight");
    await expect(surviving).toHaveText(["5", "2", "5", "6", "1"]);
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test("steers by touch", async ({ dp }) => {
      await dp.open("#mode=walk&health=8");
      for (const [row, col] of [
        [1, 0],
        [2, 2],
        [2, 0],
        [2, 1],
        [2, 2],
      ])
        await dp.room(row, col).tap();
      await expect(dp.explanation).toContainText(/Rescued, with 36 left.*can be done with less/s);
    });
  });
});

test.describe("Predict", () => {
  const answer = (page, text) => page.keyboard.type(`${text}\n`);

  test("asks for values, cells and moves by keyboard alone, then sums up", async ({ page, dp }) => {
    await dp.open("#mode=predict");
    await page.evaluate(() => {
      window.answers = [];
      addEventListener("dungeon-answer", ({ detail }) => window.answers.push(detail));
    });
    await page.getByLabel("Your answer").focus();
    await answer(page, "six");
    await expect(dp.explanation).toContainText("Type a whole number.");
    await answer(page, 6);
    await answer(page, -24);
    await expect(dp.explanation).toContainText("Not −24. The floor is missing");
    expect(await page.evaluate(() => window.answers)).toEqual([
      { row: 2, col: 2, given: 6, correct: true },
      { row: 2, col: 1, given: -24, correct: false },
    ]);
    for (const value of [1, 1, 5, 11]) await answer(page, value);

    const pick = async (...ways) => {
      for (const way of ways) await page.keyboard.press(`Arrow${way}`);
      await page.keyboard.press("Enter");
    };
    await pick("Up");
    await expect(dp.explanation).toContainText("Not yet: (0, 1) reads (0, 2)");
    for (const [ways, value] of [
      [["Right"], 2],
      [["Left"], 5],
      [["Left", "Down"], 6],
    ]) {
      await pick(...ways);
      await answer(page, value);
    }
    await answer(page, 7);
    await page.keyboard.press("ArrowDown");
    await expect(dp.explanation).toContainText(
      "Not that way: room (1, 0) needs 6 health, and he has only 5.",
    );
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowRight");
    await expect(dp.explanation).toContainText(/11 of 14 right.*forgetting the floor/s);
    await page.keyboard.press("Tab");
    await expect(dp.button("Practise these")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(page.getByLabel("Your answer")).toBeFocused();
    expect(await dp.board("table")).toBe(". . . / . . . / . . ?");
  });

  test("resumes after a look at another tab, and begins anew on another dungeon", async ({ page, dp }) => {
    await dp.open("#mode=predict");
    await page.getByLabel("Your answer").focus();
    for (const value of [6, 1, 1]) await answer(page, value);
    for (const name of ["Watch", "Step forward", "Why not…?", "Predict"])
      await page.getByRole("button", { name, exact: true }).click();
    expect(await dp.read("step")).toBe(3);
    await dp.set({ dungeon: TRAP });
    expect(await dp.board("table")).toBe(". . . / . . . / . . ?");
  });

  test("hints come in stages, and no unanswered value is on the page before the last", async ({ dp }) => {
    for (const [method, value] of [
      ["table", "778"],
      ["edges-first", "778"],
      ["deficit", "777"],
    ]) {
      await dp.open(`#mode=predict&method=${method}`);
      await dp.set({
        dungeon: [
          [-1, -400],
          [-600, -376],
        ],
        step: 3,
      });
      const leaks = () =>
        dp.element.evaluate(
          (node, value) => node.shadowRoot.innerHTML.replace(/<!--.*?-->|style=".*?"/g, "").includes(value),
          value,
        );
      await dp.button("Hint").click();
      await expect(dp.explanation).toContainText("marked cells");
      expect(await leaks()).toBe(false);
      await dp.button("Hint").click();
      await expect(dp.element.locator(".formula")).toHaveText(/min\(.*= \?$/);
      expect(await leaks()).toBe(false);
      await dp.button("Show answer").click();
      await expect(dp.cell(0, 0)).toHaveText(value);
      expect(await leaks()).toBe(true);
    }
  });
});

test("in Predict, a double click or one Enter too many acts on no later question", async ({ page, dp }) => {
  await dp.open("#mode=predict&step=8");
  await page.getByLabel("Your answer").focus();
  await page.keyboard.type("7\n\n");
  await expect(dp.explanation).toContainText("He has 5. Which way?");
  await dp.button("Right").dblclick();
  await expect(dp.explanation).toContainText("He has 2. Which way?");
  await dp.button("Right").press("Enter");
  await page.keyboard.press("Enter");
  await expect(dp.explanation).toContainText("3 of 3 right first time");

  await dp.open("#mode=predict&dungeon=-1,-2");
  for (const name of ["Hint", "Hint", "Show answer"]) await dp.button(name).dblclick();
  await page.keyboard.type("4\n\n\n");
  await expect(dp.explanation).toContainText("1 of 2 right first time");
});
