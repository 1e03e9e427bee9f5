import { expect, test } from "../support/fixtures";
import { button, enterDemo, hydrated, invite, open, saveLink, startClub } from "../support/steps";

test.use({ failsRequests: true });

test("a claim is offered, survives a broken network, is granted, is then taken, and is revoked", async ({
  server,
  device,
}) => {
  const [organizer, referee, other] = [await device(), await device(), await device()];
  await startClub(organizer, server.hostLink);
  const invitation = await invite(organizer, "Referee", "Joan");

  await other.goto(invitation);
  await expect(button(other, "Accept")).toBeVisible();

  // The server accepts, and its answer never arrives.
  await referee.route("**/claims", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await referee.goto(invitation);
  await button(referee, "Accept").click();
  await expect(referee.getByRole("heading", { name: "The network broke" })).toBeVisible();
  await button(referee, "Try again").click();
  const personal = await saveLink(referee);

  await button(other, "Accept").click();
  await expect(other.getByRole("heading", { name: "Already taken" })).toBeVisible();
  await other.goto(personal);
  await button(other, "Sign in on this device").click();
  await expect(other.getByRole("heading", { name: "On court" })).toBeVisible();

  await button(organizer, "Revoke…").click();
  await button(organizer, "Revoke link").click();
  await expect(referee.getByRole("heading", { name: "You need a link" })).toBeVisible();
  await referee.goto(personal);
  await expect(referee.getByRole("heading", { name: "Revoked" })).toBeVisible();
});

test("the host lets back in an organizer who signed out and lost their link", async ({ server, device }) => {
  const organizer = await device();
  await startClub(organizer, server.hostLink);
  const home = organizer.url();
  await organizer.getByRole("button", { name: "Ingrid Castellanos" }).click();
  await button(organizer, "Sign out…").click();
  await button(organizer, "Sign out").click();
  await expect(organizer.getByRole("heading", { name: "Follow a tournament" })).toBeVisible();
  await organizer.goto(home);
  await expect(organizer.getByRole("heading", { name: "You need a link" })).toBeVisible();

  await organizer.goto(server.hostLink);
  await button(organizer, "New organizer link").click();
  await organizer.goto(await organizer.locator("code").innerText());
  await button(organizer, "Accept").click();
  await saveLink(organizer);
  expect(organizer.url()).toBe(home);
});

test("one device holds two roles, and each sees only its own screens", async ({ demo, device }) => {
  const page = await device();
  await enterDemo(page, demo.url, "Organizer");
  await open(page, "Players");
  expect(await page.content()).not.toContain("07700");
  await button(page, "Show contact of Amara Okonkwo").click();
  await expect(page.getByRole("link", { name: /07700/ })).toHaveCount(1);
  const players = page.url();

  await enterDemo(page, demo.url, "Referee");
  await expect(page.getByRole("link", { name: "Players" })).toHaveCount(0);
  await page.goto(players);
  await expect(page.getByText("That takes an organizer, a co-organizer or a treasurer.")).toBeVisible();

  await hydrated(page);
  await page.getByRole("button", { name: "Joan Whitlock" }).click();
  await page.getByRole("button", { name: "Ingrid Castellanos" }).click();
  await expect(page.getByRole("heading", { name: "The desk", level: 1 })).toBeVisible();
});
