import type { Page } from "@playwright/test";

/** The size of a PNG, and a hash of each frame, as the browser's own decoder gives them. */
export function decode(page: Page, file: Buffer): Promise<{ size: number[]; frames: string[] }> {
  return page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/png" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const found = { size: [0, 0], frames: [] as string[] };
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack!.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const pixels = new Uint8Array(image.allocationSize());
      await image.copyTo(pixels);
      found.size = [image.displayWidth, image.displayHeight];
      found.frames.push(new Uint32Array(await crypto.subtle.digest("SHA-256", pixels)).join());
      image.close();
    }
    return found;
  }, file.toString("base64"));
}
