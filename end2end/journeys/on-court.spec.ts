import type { Page } from "@playwright/test";
import { Day } from "../support/day";
import { PHONE, expect, test } from "../support/fixtures";
import { button, hydrated, open, syncStrip, typeResult } from "../support/steps";

test.use({ failsRequests: true });

async function start(page: Page): Promise<void> {
  await button(page, "Score M1").click();
  await button(page, "Start the match").click();
}

async function points(page: Page, name: RegExp, count: number): Promise<void> {
  for (let point = 0; point < count; point++) await button(page, name).click();
}

const ANA = /^Point to Ana/;
const OTHER = /^Point to (?!Ana)/;
const call = (page: Page) => page.getByTestId("call");

async function finish(page: Page): Promise<void> {
  await button(page, "Start the game").click();
  await points(page, ANA, 15);
  await button(page, "Ana Lim").click();
}

async function expectEachRallyOnce(day: Day): Promise<void> {
  const rallies = (await day.events("match.tapped")).filter(({ tap }) => Object.hasOwn(Object(tap), "rally"));
  expect(rallies).toHaveLength(33);
  const { matches } = await day.view<{ matches: { games: number[][] }[] }>("/matches");
  expect(matches[0]?.games).toEqual([
    [15, 3],
    [15, 0],
  ]);
}

test("on localhost a match is scored with no server, across a reload, and syncs once", async ({
  server,
  device,
}) => {
  const [day, phone] = [await Day.stage(server), await device(PHONE)];
  await day.join(phone, { role: "referee" }, "localhost");
  await expect
    .poll(() => phone.evaluate(async () => Boolean(await caches.match(location.href, { ignoreVary: true }))))
    .toBe(true);
  const { installabilityErrors } = await (
    await phone.context().newCDPSession(phone)
  ).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual(
    [],
  );
  await server.stop("SIGKILL");

  await start(phone);
  await points(phone, OTHER, 3);
  await points(phone, ANA, 7);
  await phone.reload();
  await expect(call(phone)).toHaveText("7–3");
  await points(phone, ANA, 8);
  await finish(phone);
  await expect(phone.getByText("The result of M1 is kept on this device")).toBeVisible();

  await server.start();
  await expect(syncStrip(phone)).toContainText("Saved");
  await expectEachRallyOnce(day);
});

test("on a plain-HTTP name an open tab keeps scoring, and a reload loses nothing", async ({
  server,
  device,
}) => {
  const [day, phone] = [await Day.stage(server), await device(PHONE)];
  await day.join(phone, { role: "referee" }, "hall.test");
  expect(await phone.evaluate(() => isSecureContext)).toBe(false);
  await start(phone);
  // The server gets these, and the phone never hears so.
  await phone.route("**/commands*", async (route) => {
    await route.fetch({
      url: route.request().url().replace("hall.test", "127.0.0.1"),
      headers: await route.request().allHeaders(),
    });
    await route.abort();
  });
  await points(phone, OTHER, 3);
  await phone.unrouteAll({ behavior: "ignoreErrors" });
  await server.stop("SIGKILL");
  await points(phone, ANA, 15);
  const address = phone.url();
  await expect(phone.reload()).rejects.toThrow();

  await server.start();
  await expect(async () => void (await phone.goto(address))).toPass();
  await hydrated(phone);
  await finish(phone);
  await expect(syncStrip(phone)).toContainText("Saved");
  await expectEachRallyOnce(day);
});

test("a second phone takes over, and the first is told at its next tap", async ({ server, device }) => {
  const [day, first, second] = [await Day.stage(server), await device(PHONE), await device(PHONE)];
  await day.join(first, { role: "referee", label: "Joan" });
  await day.join(second, { role: "referee", label: "Malik" });
  await start(first);
  await points(first, ANA, 3);
  await button(first, /^Undo/).click();
  await expect(second.getByText("2–0. Joan is scoring it.")).toBeVisible();
  await button(second, "Take over M1").click();
  await button(second, "Take over").click();
  await points(second, OTHER, 1);
  await expect(call(second)).toHaveText("Service over, 1–2");
  await expect(syncStrip(second)).toContainText("Saved");

  await points(first, ANA, 1);
  await expect(first.getByRole("main").getByRole("alert").first()).toContainText(
    "Malik is scoring M1 on another device",
  );
});

test("an offline phone and the desk give two results, and neither wins silently", async ({
  server,
  device,
}) => {
  const [day, phone, desk] = [await Day.stage(server), await device(PHONE), await device()];
  await day.join(phone, { role: "referee", label: "Joan" });
  await day.join(desk, { role: "organizer" });
  await phone.context().setOffline(true);
  await start(phone);
  await points(phone, ANA, 15);
  await finish(phone);
  await open(desk, "Results");
  await typeResult(desk, "M1", "15-4 15-4");
  await open(desk, "The desk");

  await phone.context().setOffline(false);
  await expect(phone.getByText("M1 was refused. This device has 15–0, 15–0.")).toBeVisible();
  const needs = desk.getByRole("region", { name: "Needs you" });
  await expect(needs).toContainText("15–4, 15–4");
  await button(needs, "Correct to: Ana Lim won, 15–0, 15–0…").click();
  await desk.getByLabel("Reason").fill("The referee had it");
  await button(desk, "Save correction").click();
  await expect(needs).not.toContainText("Two scores");
});

test("rallies that were refused while the desk moved the match are sent again", async ({
  server,
  device,
}) => {
  const [day, phone] = [await Day.stage(server), await device(PHONE)];
  await day.join(phone, { role: "referee" });
  await start(phone);
  await expect(syncStrip(phone)).toContainText("Saved");
  await phone.context().setOffline(true);
  await points(phone, ANA, 5);
  await day.send("court.recall", { match: (await day.events("match.taken"))[0]?.match });
  await phone.context().setOffline(false);
  await expect(phone.getByText("M1 was refused. This device has 5–0.")).toBeVisible();
  await button(phone, "Score M1").click();
  await expect(call(phone)).toHaveText("5–0");
  await expect(syncStrip(phone)).toContainText("Saved");
  expect(await day.events("match.tapped")).toHaveLength(6);
});
