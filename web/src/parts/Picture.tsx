// What a route gives, for the browser to show: a picture, or a page in a frame.
import type { ImgHTMLAttributes } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { requestFile } from "../server";
import { way } from "../way";

/** For as long as `use` takes. */
export async function withAddress<T>(route: string, use: (address: string) => Promise<T>): Promise<T> {
  if (way.addressOf) return use(way.addressOf(route));
  const address = URL.createObjectURL(await requestFile(route));
  return use(address).finally(() => URL.revokeObjectURL(address));
}

/** There is none while it is being fetched, or if that fails. */
export function useAddressOf(route?: string): string | undefined {
  const [fetched, setFetched] = useState<{ route: string; address: string }>();
  useEffect(() => {
    if (route === undefined || way.addressOf) return;
    let done = () => {};
    const unwanted = new Promise<void>((resolve) => {
      done = resolve;
    });
    let wanted = true;
    withAddress(route, (address) => {
      if (wanted) setFetched({ route, address });
      return unwanted;
    }).catch(() => {});
    return () => {
      wanted = false;
      setFetched(undefined);
      done();
    };
  }, [route]);
  if (route === undefined) return undefined;
  return way.addressOf?.(route) ?? (fetched?.route === route ? fetched.address : undefined);
}

type Props = { route: string; alt: string; lazy?: boolean } & Pick<
  ImgHTMLAttributes<HTMLImageElement>,
  "class" | "width" | "height" | "draggable"
>;

/** A `lazy` one is not asked for until it is nearly in view. */
export function Picture({ route, alt, lazy = false, ...rest }: Props) {
  const image = useRef<HTMLImageElement>(null);
  const [near, setNear] = useState(!lazy || way.addressOf !== undefined);
  useEffect(() => {
    if (near || !image.current) return;
    // Every page scrolls within itself. A browser without scrollMargin waits until the picture is in view.
    const margins = { rootMargin: "600px", scrollMargin: "600px" };
    const observer = new IntersectionObserver(
      (seen) => seen.some((one) => one.isIntersecting) && setNear(true),
      margins,
    );
    observer.observe(image.current);
    return () => observer.disconnect();
  }, [near]);
  const address = useAddressOf(near ? route : undefined);
  return <img {...rest} ref={image} loading={lazy ? "lazy" : undefined} src={address} alt={alt} />;
}
