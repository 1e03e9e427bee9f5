import { Day } from "../support/day";
import { PHONE, expect, test } from "../support/fixtures";
import {
  button,
  enterDemo,
  firstReady,
  open,
  scoreField,
  startClub,
  syncStrip,
  typeResult,
} from "../support/steps";

test.use({ failsRequests: true });

test("pending results survive a reload, and a refusal keeps what was typed and blocks nothing else", async ({
  server,
  device,
}) => {
  const day = await Day.stage(server, { entries: 8 });
  const [referee, desk] = [await device(PHONE), await device()];
  await day.join(referee, { role: "referee" });
  await day.join(desk, { role: "organizer" });
  await open(referee, "Results");
  await open(desk, "Results");

  await referee.route("**/commands*", (route) => route.abort());
  const contested = await firstReady(referee);
  await typeResult(referee, contested, "15-1 15-2");
  await typeResult(referee, "M3", "15-3 15-4");
  await referee.reload();
  await expect(syncStrip(referee)).toContainText("2 pending");

  await typeResult(desk, contested, "5-15 6-15");
  await expect(scoreField(desk, contested)).toBeHidden();
  await scoreField(desk, "M3").fill("4-15");
  await referee.unrouteAll();
  await expect(
    desk.getByText("M3 was recorded elsewhere as 15–3, 15–4, while you had typed “4-15”."),
  ).toBeVisible();
  await referee.reload();
  await expect(syncStrip(referee)).toContainText("1 refused");
  await syncStrip(referee).click();
  await expect(referee.getByRole("alert")).toContainText("15–1, 15–2");
  await expect(referee.getByRole("alert")).toContainText(`${contested} already has a result`);
  await button(referee, "Dismiss").click();
  await expect(syncStrip(referee)).toContainText("Saved");
});

test("what is typed while the server is down is saved once when it returns", async ({ server, device }) => {
  const organizer = await device();
  await startClub(organizer, server.hostLink);
  await open(organizer, "Players");
  await server.stop("SIGKILL");

  await organizer.getByLabel("Name").fill("Ana Lim");
  await organizer.keyboard.press("Enter");
  await expect(syncStrip(organizer)).toContainText("1 pending");
  await expect(organizer.getByText("this may be out of date")).toBeVisible();

  await server.start();
  await expect(syncStrip(organizer)).toContainText("Saved");
  await expect(button(organizer, "Edit Ana Lim")).toHaveCount(1);
  await expect(organizer.getByText("this may be out of date")).toBeHidden();
});

test("a refused form keeps what was typed, and mending it clears the refusal", async ({ server, device }) => {
  const organizer = await device();
  await startClub(organizer, server.hostLink);
  await open(organizer, "Players");
  await organizer.getByLabel("Name").fill("Bo Chen");
  await organizer.getByLabel("Phone").fill("ask his mother");
  await button(organizer, "Add player").click();
  await expect(organizer.getByRole("alert")).toContainText("has no digits");
  await expect(organizer.getByLabel("Name")).toHaveValue("Bo Chen");

  await organizer.getByLabel("Phone").fill("0123");
  await button(organizer, "Add player").click();
  await expect(button(organizer, "Edit Bo Chen")).toBeVisible();
  await expect(syncStrip(organizer)).toContainText("Saved");
});

test("offline, the desk holds a court's result as pending, and Results opens unvisited", async ({
  demo,
  device,
}) => {
  const desk = await device();
  const kept = desk.waitForResponse(/screens\/results/);
  const part = desk.waitForResponse(/play\.wasms/);
  await enterDemo(desk, demo.url, "Organizer");
  for (const reply of await Promise.all([kept, part])) await reply.finished();
  await desk.context().setOffline(true);
  const change = button(desk, /^Result or change of/).first();
  const match = (await change.getAttribute("aria-label"))!.split(" ").at(-1)!;
  await change.click();
  await button(desk, `Unfinished… ${match}`).click();
  await desk.getByRole("radio", { name: "Double walkover" }).check();
  await button(desk, "Save result").click();
  await expect(desk.getByRole("list", { name: "Courts" }).getByText(`Pending. ${match}`)).toBeVisible();
  await expect(button(desk, `Result or change of ${match}`)).toBeHidden();
  await open(desk, "Results");
  await desk.getByRole("link", { name: "Ledger" }).click();
  await expect(desk.getByText("Ledger opens when the connection is back.")).toBeVisible();
  await desk.context().setOffline(false);
  await expect(syncStrip(desk)).toContainText("Saved");
});
