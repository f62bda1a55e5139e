// A report's Markdown and numbered pictures, as one zip file.
import { zipSync } from "fflate";
import { withAddress } from "../parts/Picture";
import { requestFile } from "../server";
import { type Block, type Report, reportRoute } from "./report";

const MAP_WIDTH = 1600;

const bytesAt = async (route: string) => new Uint8Array(await (await requestFile(route)).arrayBuffer());

async function mapAsPng(address: string): Promise<Uint8Array> {
  const map = Object.assign(new Image(), { src: address });
  await map.decode();
  const height = Math.round((MAP_WIDTH * map.naturalHeight) / map.naturalWidth);
  const canvas = Object.assign(document.createElement("canvas"), { width: MAP_WIDTH, height });
  canvas.getContext("2d")?.drawImage(map, 0, 0, MAP_WIDTH, height);
  const png = await new Promise<Blob | null>((done) => canvas.toBlob(done, "image/png"));
  if (!png) throw new Error("This browser cannot turn a map into a PNG picture.");
  return new Uint8Array(await png.arrayBuffer());
}

/** As the Markdown names it. */
function fileOf({ number, kind }: Block): string {
  return `pictures/${String(number).padStart(2, "0")}.${kind === "map" ? "png" : "jpg"}`;
}

export async function bundle(report: Report, onPicture: (number: number) => void): Promise<Blob> {
  const files: Record<string, Uint8Array> = { "report.md": await bytesAt(reportRoute(report, "md")) };
  for (const block of report.blocks) {
    if (!block.number) continue;
    onPicture(block.number);
    const route = block.route ?? "";
    files[fileOf(block)] = await (block.kind === "map" ? withAddress(route, mapAsPng) : bytesAt(route));
  }
  // The pictures are compressed already.
  return new Blob([zipSync(files, { level: 0 }) as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}
