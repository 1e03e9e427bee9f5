import { Day } from "../support/day";
import { PHONE, expect, test } from "../support/fixtures";
import { button, open, scoreField } from "../support/steps";

test("the desk plans and calls, while a player and the hall screen follow", async ({ server, device }) => {
  const day = await Day.stage(server);
  const [desk, player, hall] = [await device(), await device(PHONE), await device()];
  await day.join(desk, { role: "organizer" });
  await day.join(player, { role: "player", person: day.people[0] });
  await hall.goto(`${await day.publicUrl()}/hall`);
  await expect(player.getByText("A time appears once the day is planned.")).toBeVisible();

  await open(desk, "The desk");
  await button(desk, "Plan the day").click();
  await expect(player.getByText("No match is ahead of yours.")).toBeVisible();
  await expect(hall.getByRole("heading", { name: "Next on, estimated" })).toBeVisible();
  await button(desk, /^Call M1 to/).click();
  await expect(player.getByText(/^Go to court \d$/)).toBeVisible();
  await expect(hall.getByText("Please come to court")).toBeVisible();

  await desk.getByRole("switch", { name: "Call automatically" }).click();
  for (const match of ["M1", "M2"]) {
    await button(desk, `Result or change of ${match}`).click();
    await scoreField(desk, match).fill("15-9 15-9");
    await desk.keyboard.press("Enter");
    await expect(button(desk, `Result or change of ${match}`)).toBeHidden();
  }
  await expect(button(desk, "Result or change of M3")).toBeVisible();
  await expect(player.getByText("You are called · Singles · Final")).toBeVisible();
});

test("a match moves by keyboard or by drag, and its clash is named", async ({ server, device }) => {
  const [day, desk] = [await Day.stage(server), await device()];
  await day.send("schedule.plan");
  await day.join(desk, { role: "organizer" });
  await open(desk, "Schedule");
  await button(desk, "Move M2").focus();
  await desk.keyboard.press("Enter");
  await desk.getByRole("combobox", { name: "Court" }).selectOption("1");
  await desk.getByLabel("Starts").press("Enter");
  await expect(desk.getByTestId("clashes")).toContainText(/M\d and M\d are both on court 1/);

  await button(desk, "Move M2").locator("..").dragTo(desk.getByRole("cell").nth(1));
  await expect(desk.getByTestId("clashes")).toBeEmpty();
  expect(await day.events("schedule.moved")).toHaveLength(2);
});

test("a player reports a result, and it counts once the opponent confirms", async ({ server, device }) => {
  const [day, ana, bo] = [await Day.stage(server, { entries: 2 }), await device(PHONE), await device(PHONE)];
  await day.send("schedule.set_rules", { player_scoring: "report" });
  await day.join(ana, { role: "player", person: day.people[0] });
  await day.join(bo, { role: "player", person: day.people[1] });
  await button(ana, "Report the result of M1").click();
  await scoreField(ana, "M1").fill("15-9 15-12");
  await button(ana, "Send").click();
  await expect(bo.getByText("Ana Lim won, 15–9, 15–12")).toBeVisible();
  expect(await day.events("result.recorded")).toHaveLength(0);
  await button(bo, "That is right").click();
  await expect(ana.getByRole("heading", { name: "My results" })).toBeVisible();
});
