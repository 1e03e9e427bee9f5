import { Day } from "../support/day";
import { expect, test } from "../support/fixtures";
import { button, open, press } from "../support/steps";

test(
  "a step gives the focus back, and a call keeps it on its court",
  { tag: "@keyboard" },
  async ({ server, device }) => {
    const [day, desk] = [await Day.stage(server), await device()];
    await day.send("schedule.plan");
    await day.join(desk, { role: "organizer" });
    await open(desk, "The desk");
    await press(button(desk, /^Call M1 to/));
    const opener = button(desk, /^Result or change of/).first();
    await press(opener);
    await press(button(desk, "Leave it"));
    await expect(opener).toBeFocused();

    const call = button(desk, /^Call to court/).first();
    const number = (await call.textContent())!.split(" ").at(-1);
    const court = desk.getByTestId(`court-${number}`);
    await press(call);
    await expect(court.locator("[aria-live]")).toHaveText(/^Court \d has M\d+\.$/);
    await expect(court.locator(":focus")).toBeAttached();
  },
);

test("a referee hears each score once, and the interval", async ({ server, device }) => {
  const [day, page] = [await Day.stage(server), await device()];
  await day.join(page, { role: "referee" });
  await button(page, "Score M1").click();
  await button(page, "Start the match").click();
  const heard = await page.evaluateHandle(() => {
    const said: string[] = [];
    const options = { childList: true, characterData: true, subtree: true };
    for (const region of document.querySelectorAll("[aria-live], [role=status], [role=alert]"))
      new MutationObserver(() => said.push(region.textContent ?? "")).observe(region, options);
    return said;
  });
  let rallies = 0;
  for (; !(await page.getByTestId("call").innerText()).includes(":"); rallies++)
    await button(page, /^Point to/)
      .first()
      .click();
  await page.waitForTimeout(1500);
  const said = await heard.jsonValue();
  expect(said).toHaveLength(rallies);
  expect(said.at(-1)).toContain("Interval");
});
