import { PHONE, expect, test } from "../support/fixtures";
import {
  button,
  invite,
  open,
  saveLink,
  scoreField,
  startClub,
  syncStrip,
  typeResult,
} from "../support/steps";

const PLAYERS = ["Ana Lim", "Bo Chen", "Søren Kjær", "Dev <b>Patel</b>", "林丹", "Ana Li"];

for (const host of ["127.0.0.1", "hall.test"]) {
  test(`from an empty server to a champion, on ${host}`, async ({ server, device }) => {
    const organizer = await device();
    await startClub(organizer, server.hostLink.replace("127.0.0.1", host));

    await organizer.getByLabel("Category name").fill("Open singles");
    await organizer.getByLabel("Groups, then knockout").check();
    await organizer.getByLabel("Through from each").fill("1");
    await button(organizer, "Add category").click();
    await organizer.getByRole("link", { name: "Add entries" }).click();
    await organizer.getByRole("combobox", { name: "Player" }).click();
    // Straight on, without waiting for the server. "Ana Li" must not be taken for Ana Lim.
    for (const name of PLAYERS) {
      await organizer.keyboard.type(name);
      await organizer.keyboard.press("Enter");
    }
    for (const name of PLAYERS)
      await expect(organizer.getByLabel(`Seed of ${name}`, { exact: true })).toBeVisible();
    await organizer.getByLabel("Seed of Ana Lim").fill("1");
    await organizer.getByLabel("Seed of Bo Chen").fill("2");
    await organizer.getByRole("link", { name: "Make the draw" }).click();
    await expect(organizer.getByText("6 entries make 7 matches.")).toBeVisible();
    await button(organizer, "Make the draw").click();
    await expect(organizer.getByRole("heading", { name: "Group B", exact: true })).toBeVisible();

    await open(organizer, "Settings");
    await button(organizer, "Publish").click();
    await expect(organizer.getByText("Published.")).toBeVisible();
    const code = await organizer.getByTestId("code").innerText();

    const spectator = await device(PHONE);
    await spectator.goto(server.url.replace("127.0.0.1", host));
    await spectator.getByLabel("Public code").fill(code.toLowerCase().replace("-", " "));
    await button(spectator, "Open").click();
    await expect(spectator.getByText("Groups · 0 of 7 played")).toBeVisible();
    await expect(spectator.getByText("Up to date")).toBeVisible();
    const fetched: string[] = [];
    spectator.on("request", (request) => fetched.push(request.resourceType()));

    const referee = await device(PHONE);
    await referee.goto(await invite(organizer, "Referee", "Joan"));
    await expect(referee.getByText("Ingrid Castellanos invites you to")).toBeVisible();
    await expect(organizer.getByText("Not yet accepted")).toBeVisible();
    await button(referee, "Accept").click();
    await saveLink(referee);
    await expect(organizer.getByText("Not yet accepted")).toBeHidden();

    await open(referee, "Results");
    await typeResult(referee, "M1", "15-14 15-9");
    await expect(referee.getByRole("alert")).toContainText("15–14 is not a finished game");
    await scoreField(referee, "M1").fill("16-14 15-9");
    await referee.keyboard.press("Enter");
    await expect(spectator.getByText("Groups · 1 of 7 played")).toBeVisible();

    // The referee's results arrive while the organizer is half-way through typing another.
    await open(organizer, "Results");
    await scoreField(organizer, "M6").pressSequentially("15-3 1");
    for (const match of ["M2", "M3", "M4", "M5"]) await typeResult(referee, match, "15 11 15 9");
    await expect(scoreField(organizer, "M5")).toBeHidden();
    await organizer.keyboard.type("5-4");
    await organizer.keyboard.press("Enter");
    await expect(organizer.getByRole("searchbox")).toBeFocused();
    await expect(spectator.getByText("Final · 6 of 7 played")).toBeVisible();

    await button(referee, "Unfinished… M7").click();
    await referee.getByLabel("Retired").check();
    await referee.getByRole("radio", { name: "Bo Chen" }).check();
    await scoreField(referee, "M7").fill("15-9 3-4");
    await button(referee, "Save").click();
    await expect(syncStrip(referee)).toContainText("Saved");

    await expect(spectator.getByRole("link", { name: /Open singles Champion: Bo Chen/i })).toBeVisible();
    expect(fetched.filter((kind) => kind !== "font")).toEqual([]);
    await open(organizer, "Draws");
    await expect(organizer.getByRole("heading", { name: "Champion · Open singles" })).toBeVisible();
    await expect(organizer.getByRole("rowheader", { name: "Dev <b>Patel</b>" })).toBeVisible();
  });
}
