/** Writes our licence, and that of each npm package that is built into the program.
 * Usage, from web/: node notices.mjs METAFILE OUTPUT [LICENCE]..., where METAFILE is esbuild's account of the client,
 * and each LICENCE is that of a library that is built in too. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const ICONS = `The icons are by Lorc, Delapouite and the other artists of https://game-icons.net/, recoloured.
They are under CC BY 3.0: https://creativecommons.org/licenses/by/3.0/

Agincourt's map uses town positions from https://www.geonames.org/, under CC BY 4.0:
https://creativecommons.org/licenses/by/4.0/`;

function noticeOf(folder: string): string {
  const { name, version, license }: Record<string, string> = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} has no licence file.`);
  return `${name} ${version}${license ? ` (${license})` : ""}\n\n${readFileSync(`${folder}/${file}`, "utf8").trim()}`;
}

const [metafile, output, ...libraries] = process.argv.slice(2);
if (!metafile || !output) throw new Error("Name esbuild's metafile, and the file to write.");
const { outputs }: { outputs: Record<string, { inputs: object }> } = JSON.parse(readFileSync(metafile, "utf8"));
const folders = Object.values(outputs)
  .flatMap(({ inputs }) => Object.keys(inputs))
  .flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
const notices = [
  readFileSync("../LICENSE", "utf8").trim(),
  ICONS,
  ...[...new Set(folders)].sort().map(noticeOf),
  ...libraries.map((file) => readFileSync(file, "utf8").trim()),
];
writeFileSync(output, `${notices.join(`\n\n${"-".repeat(79)}\n\n`)}\n`);
