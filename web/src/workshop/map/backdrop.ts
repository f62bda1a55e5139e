// Keeping a tracing as the picture that the scenario is played on.
import { fieldOf } from "../../board/geometry";
import { request } from "../../server";
import type { Chart } from "./kit";
import type { Tracing } from "./useTracing";

const LONGEST_SIDE = 2400;

/** Just the part that lies on the map, as it lies there. Gives the name that the server keeps it under. */
export async function keptForPlay(chart: Chart, { source, centre, width, shape, degrees }: Tracing): Promise<string> {
  const field = fieldOf(chart.picture.ground);
  const scale = LONGEST_SIDE / Math.max(...field);
  const image = Object.assign(new Image(), { src: source });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.round(field[0] * scale),
    height: Math.round(field[1] * scale),
  });
  const pen = canvas.getContext("2d");
  if (pen) {
    pen.fillStyle = "#f3ead3";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.scale(scale, scale);
    pen.translate(...centre);
    pen.rotate((degrees * Math.PI) / 180);
    pen.drawImage(image, -width / 2, (-width * shape) / 2, width, width * shape);
  }
  const jpeg = pen && (await new Promise<Blob | null>((done) => canvas.toBlob(done, "image/jpeg", 0.85)));
  if (!jpeg) throw new Error("This browser cannot keep that picture. Try a smaller copy.");
  return (await request<{ picture: string }>("PUT", "workshop/pictures", jpeg)).picture;
}
