import { Day } from "../support/day";
import { PHONE, expect, test } from "../support/fixtures";
import { button, open, typeResult } from "../support/steps";

const PAST = [
  "Date,Side 1,Side 2,Score",
  ...[1, 2].map(
    (day) => `${new Date(Date.now() - day * 864e5).toISOString().slice(0, 10)},Ana Lim,Bo Chen,21-18 21-19`,
  ),
];

test("past results start the ratings, and a match promotes its players", async ({ server, device }) => {
  const [day, desk, player] = [await Day.stage(server, { entries: 2 }), await device(), await device(PHONE)];
  await day.join(desk, { role: "organizer" });
  await day.join(player, { role: "player", person: day.people[0] });
  await open(desk, "Ratings");
  await expect(desk.getByRole("heading", { name: "Nobody is rated yet" })).toBeVisible();
  await desk
    .getByLabel("Choose a file")
    .setInputFiles({ name: "past.csv", mimeType: "text/csv", buffer: Buffer.from(PAST.join("\n")) });
  await button(desk, "Import 2 results").click();
  await expect(player.getByText(/^Win\schance\s(5\d%\sv\s4|6\d%\sv\s3)\d%$/)).toBeVisible();

  await open(desk, "Results");
  await typeResult(desk, "M1", "15-11 13-15 15-12");
  await expect(player.getByText("Promoted to Improving")).toHaveCount(2);
  await button(desk, "Ratings after M1").click();
  await expect(desk.getByText("Promoted to Improving")).toHaveCount(2);

  await open(desk, "Ratings");
  const first = button(desk, /^TEI Improving/).first();
  await first.hover();
  await expect(desk.getByRole("tooltip")).toContainText("from 3 matches");
  await button(desk, /^Ana Lim/).click();
  await expect(desk.getByRole("region", { name: "Profile" })).toContainText("Bo Chen3 won, 0 lost");
  await desk.reload();
  await expect(desk.getByRole("region", { name: "Profile" })).toContainText("Ana Lim");
  await button(desk, "Back to the ratings").click();
  await expect(button(desk, /^Ana Lim/)).toBeFocused();

  await open(player, "Ratings");
  await button(player, /^TEI Improving/)
    .first()
    .tap();
  await expect(player.getByRole("tooltip")).toContainText("The letter is confidence");
  await player.touchscreen.tap(10, 10);
  await expect(player.getByRole("tooltip")).toBeHidden();
});
