// A scenario's link, and all that may befall it in the post. These need no browser.
import { createHash } from "node:crypto";
import { deflateRawSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { addressOf, isPrivate, linkTo, readLink } from "../src/share/link";

const noise = (lines: number) =>
  Array.from({ length: lines }, (_, line) => `# ${createHash("sha256").update(`${line}`).digest("hex")}\n`).join("");
const text = `extends: pig\ntitle: Crécy\n${noise(20)}`;
const page = new URL("https://example.org/club/sandtable/?token=secret#/workshop");
const link = linkTo("crécy", text, page) ?? "";
const wrapped = (gap: string, width: number) => link.replace(new RegExp(`.{${width}}`, "g"), `$&${gap}`);

test("a link keeps its folder, drops any token, and outlives the post", async () => {
  expect(link).toMatch(/^https:\/\/example\.org\/club\/sandtable\/#\/shared\/[A-Za-z\d]+$/);
  for (const arrived of [
    link,
    `Try this: <${link}>. See you on Tuesday at 7.`,
    wrapped("\r\n> > ", 40),
    wrapped("=\n", 72),
    wrapped("%0D%0A%20", 72),
    wrapped("\u200b", 7),
    `https://scanner.example/?url=${encodeURIComponent(link)}&data=1`,
  ]) {
    const { name, content } = readLink(arrived);
    expect([name, await content.text()]).toEqual(["crécy", text]);
  }
});

test("a link that has been sent can still be read", async () => {
  const { name, content } = readLink(
    "#/shared/10231j9aw31y87MS0kt4kqtKEnNSym2UkhMz8xLzi8tKuEqTi0pycxLL7biUlAoT03Nji9IzUvMKam0UjDgAgA",
  );
  expect([name, await content.text()]).toEqual(["kinder", "extends: agincourt\nsettings:\n  week_penalty: 0\n"]);
});

test("a link that is harmed says how, and is never misread", () => {
  const start = link.indexOf("#/shared") + "#/shared".length;
  const faultOf = (arrived: string) => {
    try {
      return readLink(arrived).name;
    } catch (error) {
      return (error as Error).message;
    }
  };
  const places = Array.from({ length: link.length - start }, (_, index) => start + index);
  expect(places.filter((at) => !faultOf(link.slice(0, at)).includes("cut short"))).toEqual([]);
  const changed = (at: number) => `${link.slice(0, at)}${link[at] === "a" ? "b" : "a"}${link.slice(at + 1)}`;
  expect(places.slice(1).filter((at) => !/changed|cut short/.test(faultOf(changed(at))))).toEqual([]);
  expect(faultOf("https://example.org/")).toContain("not a link to a scenario");
  expect(faultOf(link.replace("shared/1", "shared/2"))).toContain("a later Sandtable");
  expect(faultOf(addressOf(deflateRawSync(Buffer.alloc(2 << 20))))).toContain("more than the 1 MB");
});

test("what is too long has no link, and a private address is known for one", () => {
  expect(linkTo("long", noise(200), page)).toBeUndefined();
  expect(linkTo("blank", " ".repeat(2 << 20), page)).toBeUndefined();
  const hosts = [
    "http://127.0.0.1:8080",
    "http://192.168.1.4",
    "https://localhost",
    "https://[::1]",
    "https://den.local",
  ];
  expect([...hosts, page.href].map((host) => isPrivate(new URL(host)))).toEqual([...hosts.map(() => true), false]);
});
