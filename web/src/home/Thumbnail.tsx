import { Picture } from "../parts/Picture";

/** A game with no board has an empty picture, and the backdrop shows through. */
export function Thumbnail({ route }: { route: string }) {
  return (
    <div class="thumbnail">
      <Picture route={route} alt="" lazy />
    </div>
  );
}
