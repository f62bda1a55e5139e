// A game's photos, kept in step with the server. They are no steps, so they are fetched apart from the game.
import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { useFetch } from "../parts/hooks";
import { query, request } from "../server";
import type { Photo } from "../types";
import { scalePicture } from "./scalePicture";

const LONGEST_SIDE = 1600;
/** So that a photo taken with the tablet turns up on the computer. */
const LOOK_EVERY_MS = 5000;

export interface Album {
  photos: Photo[];
  routeOf(photo: Photo, size?: number): string;
  /** To one of a campaign's battles, by its number, or else to the latest step. */
  add(picture: Blob, caption: string, battle?: number): Promise<void>;
  caption(photo: Photo, caption: string): Promise<void>;
  remove(photo: Photo): Promise<void>;
}

/** The server scales whatever it is sent. Doing it first saves a slow upload, and takes in the browser's other formats. */
export async function preparePhoto(file: File): Promise<Blob> {
  const { jpeg } = await scalePicture(file, LONGEST_SIDE).catch((error) => {
    throw new Error(`${file.name}: ${error.message}`);
  });
  return jpeg;
}

export function useAlbumOf(game: string): Album {
  const route = `games/${game}/photos`;
  const { data, reload } = useFetch<{ photos: Photo[] }>(route, LOOK_EVERY_MS);
  const send = (method: string, rest: string, body?: object) =>
    request<void>(method, route + rest, body).finally(reload);
  return useMemo(
    () => ({
      photos: data?.photos ?? [],
      routeOf: ({ photo }, size) => `${route}/${photo}${query({ size })}`,
      add: (picture, caption, battle) => send("POST", query({ caption, battle }), picture),
      caption: ({ photo }, caption) => send("POST", `/${photo}`, { caption }),
      remove: ({ photo }) => send("DELETE", `/${photo}`),
    }),
    [route, JSON.stringify(data)],
  );
}

export const AlbumContext = createContext<Album | undefined>(undefined);

export function useAlbum(): Album {
  const album = useContext(AlbumContext);
  if (!album) throw new Error("Photos are shown only at a game's table.");
  return album;
}
